/** What takes the piles' place in the middle of the table: the cut, and the showdown's sum. */

import { cardElement } from "../../cards.js";
import { el } from "../../dom.js";
import { sentences } from "../../format.js";
import { gameNumbers } from "../../hollywood-sheet.js";
import { t } from "../../i18n.js";
import { rules } from "../../rules.js";
import { drawn, named, paragraph, phrase, seatPhrase } from "../phrase.js";
import { farSeat, nearSeat, seatLabel, tSeat } from "../seats.js";

/** @import {Phrase} from "../phrase.js" */
/** @import {Showdown, Table} from "../types.js" */

/** What the knocker did, as it is called out and as it is told afterwards. @type {Record<string, Record<"called" | "told", [string, string]>>} */
const CALLS = {
  knock: {
    called: ["ui.showdown.called.knock.you", "ui.showdown.called.knock.other"],
    told: ["ui.showdown.told.knock.you", "ui.showdown.told.knock.other"],
  },
  gin: {
    called: ["ui.showdown.called.gin.you", "ui.showdown.called.gin.other"],
    told: ["ui.showdown.told.gin.you", "ui.showdown.told.gin.other"],
  },
  "big-gin": {
    called: ["ui.showdown.called.big-gin.you", "ui.showdown.called.big-gin.other"],
    told: ["ui.showdown.told.big-gin.you", "ui.showdown.told.big-gin.other"],
  },
};

/** @param {Table} table */
export function cutElements(table) {
  const rounds = table.deal?.cut ?? [];
  const cards = rounds.at(-1) ?? [];
  const sides = [nearSeat(table), farSeat(table)].map((seat) =>
    el(
      "figure",
      { class: seat === table.view.dealer ? "deals" : null },
      cardElement(cards[seat]),
      el(
        "figcaption",
        {},
        seat === table.view.dealer
          ? tSeat(table, seat, "ui.cut.deals.you", "ui.cut.deals.other")
          : seatLabel(table, seat),
      ),
    ),
  );
  const ties = rounds
    .slice(0, -1)
    .map((tie) => el("p", {}, drawn(phrase("ui.cut.tied", { cards: named(...tie) }))));
  return [el("div", { class: "cut" }, sides), ...ties, el("p", { class: "hint" }, t("ui.cut.cards-go-back"))];
}

/** @param {Table} table @param {Showdown} showdown @param {"called" | "told"} how */
const call = (table, { outcome, knocker }, how) =>
  tSeat(table, knocker, ...(CALLS[outcome] ?? CALLS.knock)[how]);

/** The knock, and the lay-offs so far. @param {Table} table @param {Showdown} showdown @param {number} laid */
function story(table, showdown, laid) {
  const defender = 1 - showdown.knocker;
  const cards = named(...showdown.hands[defender].layoffs.slice(0, laid).map(({ card }) => card));
  return paragraph(
    call(table, showdown, "told"),
    cards.length > 0 &&
      seatPhrase(table, defender, "ui.showdown.laid-off.you", "ui.showdown.laid-off.other", { cards }),
  );
}

/** @param {Table} table @param {Showdown} showdown */
function headline(table, { outcome, winner, points }) {
  const scored = points
    ? tSeat(table, winner, "ui.showdown.scores.you", "ui.showdown.scores.other", { count: points })
    : tSeat(table, winner, "ui.showdown.scores-nothing.you", "ui.showdown.scores-nothing.other");
  return sentences(outcome !== "knock" && t(`ui.showdown.cry.${outcome}`), scored);
}

/** Which games the points went into, which that ended, and any extra boxes. @param {Table} table @param {Showdown} showdown */
function sheetWords(table, { winner, extra_boxes }) {
  const { columns, deal } = table;
  const games = [...columns.keys()].filter((game) => columns[game].entries.at(-1)?.deal === deal?.index);
  const won = games.filter((game) => columns[game].winner !== null);
  const boxes = games.length > 1 ? "ui.showdown.boxes-in-each" : "ui.showdown.boxes";
  return sentences(
    games.length && t("ui.showdown.written-in", gameNumbers(games)),
    extra_boxes && t(boxes, { count: extra_boxes }),
    won.length &&
      tSeat(table, winner, "ui.showdown.wins-games.you", "ui.showdown.wins-games.other", gameNumbers(won)),
  );
}

/** Each term of the sum: its sign, its number, and its name. @param {Table} table @param {Showdown} showdown */
function terms({ view }, { knocker, winner, hands, bonus, doubled, points }) {
  /** @param {number} seat */
  const count = (seat) => {
    if (view.seat === null) return seat === knocker ? t("ui.sum.knocker") : t("ui.sum.defender");
    return seat === view.seat ? t("ui.sum.your-count") : t("ui.sum.their-count");
  };
  return [
    [doubled ? "(" : "", hands[1 - winner].deadwood, count(1 - winner)],
    ["−", hands[winner].deadwood, count(winner)],
    ...(bonus ? [["+", bonus, t("ui.sum.bonus")]] : []),
    ...(doubled ? [[") ×", rules().doublingFactor, t("ui.sum.spade")]] : []),
    ["=", points, t("ui.sum.points")],
  ];
}

/** @param {Table} table @param {Showdown} showdown @param {number | null} laid Null once it has all been told. */
export function sumElement(table, showdown, laid) {
  const sum = terms(table, showdown).map(([sign, value, name]) => [
    sign && el("span", { class: "sign" }, ` ${sign} `),
    el("span", { class: "term" }, el("b", {}, value), " ", el("small", {}, name)),
  ]);
  const written = sheetWords(table, showdown);
  return el(
    "div",
    { class: `sum paper ${laid === null ? "told" : "telling"}` },
    el("h2", {}, laid === null ? headline(table, showdown) : call(table, showdown, "called")),
    el("p", { class: "story" }, drawn(story(table, showdown, laid ?? Infinity))),
    el("p", { class: "working" }, sum.flat()),
    written ? el("p", { class: "written" }, written) : null,
  );
}

/** The whole showdown, for a screen reader. @param {Table} table @param {Showdown} showdown */
export function showdownWords(table, showdown) {
  const counts = showdown.hands.map(({ deadwood }, seat) =>
    tSeat(table, seat, "ui.showdown.deadwood.you", "ui.showdown.deadwood.other", { deadwood }),
  );
  // The full stop makes the voice pause after the heading.
  return paragraph(
    story(table, showdown, Infinity),
    ...counts,
    `${headline(table, showdown)}.`,
    sheetWords(table, showdown),
  );
}
