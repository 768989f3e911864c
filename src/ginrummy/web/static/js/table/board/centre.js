/** What takes the piles' place in the middle of the table: the cut, and the showdown's sum. */

import { cardElement } from "../../cards.js";
import { el } from "../../dom.js";
import { gamesWords } from "../../hollywood-sheet.js";
import { rules } from "../../rules.js";
import { drawn, named, phrase } from "../phrase.js";
import { counted, does, farSeat, nearSeat, who, whose } from "../seats.js";

/** @import {Phrase} from "../phrase.js" */
/** @import {Showdown, Table} from "../types.js" */

/** @type {Record<string, string>} */
export const OUTCOME_NAMES = {
  knock: "Knock",
  undercut: "Undercut",
  gin: "Gin",
  "big-gin": "Big Gin",
  void: "Void",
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
      el("figcaption", {}, seat === table.view.dealer ? does(table, seat, "deal") : who(table, seat)),
    ),
  );
  const ties = rounds
    .slice(0, -1)
    .map((tie) => el("p", {}, drawn(phrase`${named(...tie)} tied, so cut again.`)));
  return [
    el("div", { class: "cut" }, sides),
    ...ties,
    el("p", { class: "hint" }, "Both cards go back for the shuffle."),
  ];
}

/** @param {Table} table @param {Showdown} showdown */
function call(table, { outcome, knocker }) {
  const deed = outcome === "gin" || outcome === "big-gin" ? `went ${OUTCOME_NAMES[outcome]}` : "knocked";
  return `${who(table, knocker)} ${deed}`;
}

/** @param {Table} table @param {Showdown} showdown @param {number} laid @returns {Phrase} */
function layoffWords(table, { hands, knocker }, laid) {
  const cards = hands[1 - knocker].layoffs.slice(0, laid).map(({ card }) => card);
  return cards.length ? phrase` ${who(table, 1 - knocker)} laid off ${named(...cards)}.` : [];
}

/** @param {Table} table @param {Showdown} showdown */
function headline(table, { outcome, winner, points }) {
  const cry = outcome === "knock" ? "" : `${OUTCOME_NAMES[outcome]}! `;
  if (!points) return `${cry}${does(table, winner, "win")} the hand, for no points`;
  return `${cry}${does(table, winner, "score")} ${counted(points, "point")}`;
}

/** Which games the points went into, which that ended, and any extra boxes. @param {Table} table @param {Showdown} showdown */
function sheetWords(table, { winner, extra_boxes }) {
  const { columns, deal } = table;
  const games = [...columns.keys()].filter((game) => columns[game].entries.at(-1)?.deal === deal?.index);
  const won = games.filter((game) => columns[game].winner !== null);
  const boxes = extra_boxes === 1 ? "1 extra box" : `${extra_boxes} extra boxes`;
  const sentences = [
    games.length && `Written in ${gamesWords(games)}.`,
    extra_boxes && (games.length > 1 ? `${boxes} in each.` : `It earns ${boxes}.`),
    won.length && `${does(table, winner, "win")} ${gamesWords(won)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Each term of the sum: its sign, its number, and its name. @param {Table} table @param {Showdown} showdown */
function terms({ view }, { knocker, winner, hands, bonus, doubled, points }) {
  /** @param {number} seat */
  const count = (seat) => {
    if (view.seat === null) return seat === knocker ? "Knocker" : "Defender";
    return seat === view.seat ? "Your count" : "Their count";
  };
  return [
    [doubled ? "(" : "", hands[1 - winner].deadwood, count(1 - winner)],
    ["−", hands[winner].deadwood, count(winner)],
    ...(bonus ? [["+", bonus, "Bonus"]] : []),
    ...(doubled ? [[") ×", rules().doublingFactor, "Spade"]] : []),
    ["=", points, "Points"],
  ];
}

/** @param {Table} table @param {Showdown} showdown @param {number | null} laid Null once it has all been told. */
export function sumElement(table, showdown, laid) {
  const story = phrase`${call(table, showdown)}.${layoffWords(table, showdown, laid ?? Infinity)}`;
  const sum = terms(table, showdown).map(([sign, value, name]) => [
    sign && el("span", { class: "sign" }, ` ${sign} `),
    el("span", { class: "term" }, el("b", {}, value), " ", el("small", {}, name)),
  ]);
  const written = sheetWords(table, showdown);
  return el(
    "div",
    { class: `sum paper ${laid === null ? "told" : "telling"}` },
    el("h2", {}, laid === null ? headline(table, showdown) : `${call(table, showdown)}!`),
    el("p", { class: "story" }, drawn(story)),
    el("p", { class: "working" }, sum.flat()),
    written ? el("p", { class: "written" }, written) : null,
  );
}

/** The whole showdown, for a screen reader. @param {Table} table @param {Showdown} showdown */
export function showdownWords(table, showdown) {
  const counts = showdown.hands.map(({ deadwood }, seat) => `${whose(table, seat)} deadwood is ${deadwood}.`);
  const layoffs = layoffWords(table, showdown, Infinity);
  const scored = `${headline(table, showdown)}. ${sheetWords(table, showdown)}`.trim();
  return phrase`${call(table, showdown)}.${layoffs} ${counts.join(" ")} ${scored}`;
}
