/** What the analysis page says of a position. */

import { cardElement, cardSymbol, RANKS } from "../cards.js";
import { el } from "../dom.js";
import { rules } from "../rules.js";
import { adviceLine, moveWords, percent, withCards } from "./words.js";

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
  const headings = ["Loss", ...(discarding ? ["Count", "Outs", "Risk"] : [])];
  const rows = moves.map(({ move, loss, deadwood, outs, risk }, index) => {
    const more = discarding ? [deadwood, outs.length, risk === null ? "–" : percent(risk)] : [];
    const cells = [index ? loss.toFixed(1) : "Best", ...more].map((text) =>
      el("td", { class: "number" }, text),
    );
    return el("tr", {}, el("th", { scope: "row" }, moveWords(move)), cells);
  });
  const head = el(
    "tr",
    {},
    el("th", {}, "Move"),
    headings.map((heading) => el("th", { class: "number" }, heading)),
  );
  const key =
    "Loss is in expected points, and count is the deadwood left. Risk is the chance that the card melds for your opponent.";
  return [
    el("table", { class: "ranking" }, el("thead", {}, head), el("tbody", {}, rows)),
    discarding && el("p", { class: "hint" }, key),
  ];
}

/** The best move, or else the count, in a few words. @param {Analysis} analysis */
export const glanceAt = ({ hint, layout }) =>
  el("b", {}, hint ? moveWords(hint.move) : `Deadwood ${layout.deadwood}`);

/** @param {Analysis} analysis */
export function findings({ hand, layout, outs, assumed, stock, hint, moves }) {
  const groups = [
    ...layout.melds.map((meld) => group(meld, meld[0][0] === meld[1][0] ? "Set" : "Run")),
    layout.unmatched.length > 0 && group(layout.unmatched, `Deadwood ${layout.deadwood}`),
  ];
  const standIns = assumed.length > 0 && [
    " The pile cannot be so short, so it is taken to start with ",
    ...named(assumed),
    ".",
  ];
  const advice = hint
    ? [
        el("h2", {}, "Moves"),
        ...ranking(moves),
        el("p", { class: "hint" }, `The stock has ${stock} cards.`, standIns),
      ]
    : [
        el(
          "p",
          { class: "hint" },
          "Set out eleven cards to rank the discards, or ten and a pile to choose a draw.",
        ),
      ];
  const best = hint
    ? [
        el("h2", {}, "The best move"),
        el("p", { class: "coach-says" }, withCards(hint.text)),
        adviceLine(hint.advice),
      ]
    : [];
  return [
    ...best,
    el("h2", {}, "Melds"),
    el("div", { class: "felt groups" }, groups),
    el("h2", {}, hand.length > rules().handSize ? "Live outs after the best move" : "Live outs"),
    el("p", { class: "outs" }, outs.length ? named(outs) : "None."),
    ...advice,
  ];
}
