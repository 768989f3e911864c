/** What the analysis page says of a position. */

import { cardElement, cardSymbol, RANKS } from "../cards.js";
import { el } from "../dom.js";
import { decimal } from "../format.js";
import { t, tParts } from "../i18n.js";
import { rules } from "../rules.js";
import { adviceLine, moveWords, roughPercent, withCards } from "./words.js";

/** @import {Analysis, RankedMove} from "./types.js" */

/** @param {string[]} cards */
const byRank = (cards) => cards.toSorted((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));

/** @param {string[]} cards */
const named = (cards) => withCards(byRank(cards).map(cardSymbol).join(" "));

/** @param {string[]} cards @param {string} caption */
const group = (cards, caption) =>
  el(
    "figure",
    {},
    el("span", { class: "cards" }, byRank(cards).map(cardElement)),
    el("figcaption", {}, caption),
  );

/** @param {RankedMove[]} moves */
function ranking(moves) {
  const discarding = moves.some((each) => each.deadwood !== null);
  const headings = [
    t("ui.analysis.loss"),
    ...(discarding ? [t("ui.analysis.count"), t("ui.analysis.outs"), t("ui.analysis.risk")] : []),
  ];
  const rows = moves.map(({ move, loss, deadwood, outs, risk }, index) => {
    const more = discarding ? [deadwood, outs.length, risk === null ? "–" : roughPercent(risk)] : [];
    const cells = [index ? decimal(loss) : t("ui.grade.best"), ...more].map((text) =>
      el("td", { class: "number" }, text),
    );
    return el("tr", {}, el("th", { scope: "row" }, moveWords(move)), cells);
  });
  const head = el(
    "tr",
    {},
    el("th", {}, t("ui.analysis.move")),
    headings.map((heading) => el("th", { class: "number" }, heading)),
  );
  const key = t("ui.analysis.key");
  return [
    el("table", { class: "ranking" }, el("thead", {}, head), el("tbody", {}, rows)),
    discarding && el("p", { class: "hint" }, key),
  ];
}

/** The best move, or else the count, in a few words. @param {Analysis} analysis */
export const glanceAt = ({ hint, layout }) =>
  el("b", {}, hint ? moveWords(hint.move) : t("ui.hand.deadwood-count", { deadwood: layout.deadwood }));

/** @param {Analysis} analysis */
export function findings({ hand, layout, outs, assumed, stock, hint, moves }) {
  const groups = [
    ...layout.melds.map((meld) =>
      group(meld, meld[0][0] === meld[1][0] ? t("ui.hand.set") : t("ui.hand.run")),
    ),
    layout.unmatched.length > 0 &&
      group(layout.unmatched, t("ui.hand.deadwood-count", { deadwood: layout.deadwood })),
  ];
  const standIns = assumed.length > 0 && [" ", ...tParts("ui.analysis.stand-ins", { cards: named(assumed) })];
  const advice = hint
    ? [
        el("h2", {}, t("ui.analysis.moves")),
        ...ranking(moves),
        el("p", { class: "hint" }, t("ui.analysis.stock", { count: stock ?? 0 }), standIns),
      ]
    : [el("p", { class: "hint" }, t("ui.analysis.incomplete"))];
  const best = hint
    ? [
        el("h2", {}, t("ui.analysis.best-move")),
        el("p", { class: "coach-says" }, withCards(hint.text)),
        adviceLine(hint.advice),
      ]
    : [];
  return [
    ...best,
    el("h2", {}, t("ui.analysis.melds")),
    el("div", { class: "felt groups" }, groups),
    el("h2", {}, hand.length > rules().handSize ? t("ui.analysis.outs-after") : t("ui.analysis.live-outs")),
    el("p", { class: "outs" }, outs.length ? named(outs) : t("ui.analysis.no-outs")),
    ...advice,
  ];
}
