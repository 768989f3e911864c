/** The sheet itself: a line for each hand, then the totals. */

import { el } from "../dom.js";
import { gamesWords, hollywoodSheet } from "../hollywood-sheet.js";
import { debtWords, OUTCOMES, workingWords } from "./words.js";

/** @import {Entry, Pad} from "./types.js" */
/** @typedef {((deal: Entry) => void) | null} Correct Null where the reader cannot. */

const SEATS = [0, 1];

/** @param {Pad} pad @param {string} heading */
function head(pad, heading) {
  const names = pad.names.map((name) => el("th", { scope: "col", class: "number" }, el("bdi", {}, name)));
  return el("thead", {}, el("tr", {}, el("th", { scope: "col" }, heading), names));
}

/** @param {string} label @param {number[]} points */
const line = (label, points) =>
  el(
    "tr",
    {},
    el("th", { scope: "row" }, label),
    points.map((each) => el("td", { class: "number" }, each)),
  );

/** @param {Pad} pad @param {Entry} deal @param {Correct} correct */
function handRow(pad, deal, correct) {
  const number = pad.deals.indexOf(deal) + 1;
  const words = [
    el("span", { class: "hand-number" }, number),
    el(
      "span",
      {},
      el("b", {}, OUTCOMES[deal.outcome]),
      el("small", {}, workingWords(deal)),
      deal.games.length > 0 && el("small", {}, `In ${gamesWords(deal.games)}`),
    ),
  ];
  const purpose = el("span", { class: "visually-hidden" }, "Correct hand ");
  const heading = correct
    ? el("button", { type: "button", class: "hand" }, purpose, words)
    : el("span", { class: "hand" }, words);
  const cells = SEATS.map((seat) => {
    // Each of several games has a running score of its own, on the sheet above.
    const running = pad.games.length ? null : deal.score?.[seat];
    const isRunning = running !== null && running !== undefined;
    const points = isRunning
      ? [el("small", {}, `+${deal.points}`), " ", el("b", {}, running)]
      : el("b", {}, deal.points);
    return el("td", { class: "number" }, seat === deal.winner ? points : null);
  });
  return el("tr", { onclick: correct && (() => correct(deal)) }, el("th", { scope: "row" }, heading), cells);
}

/** @param {Pad} pad @param {Entry[]} deals @param {string} heading @param {Correct} correct */
function hands(pad, deals, heading, correct) {
  const rows = deals.map((deal) => handRow(pad, deal, correct));
  const classes = pad.games.length ? "pad-table pad-hands several-games" : "pad-table pad-hands";
  return el("table", { class: classes }, head(pad, heading), el("tbody", {}, rows));
}

/** @param {Pad} pad */
function totals(pad) {
  const earned = pad.lines.length > 1 ? pad.lines.filter(({ points }) => points.some(Boolean)) : [];
  const rows = earned.map(({ label, points }) => line(label, points));
  return el(
    "table",
    { class: "pad-table pad-totals" },
    head(pad, pad.finished ? "Final score" : "So far"),
    el("tbody", {}, rows),
    el("tfoot", {}, line("Total", pad.totals)),
  );
}

/** @param {Pad} pad @param {Correct} correct */
export function paper(pad, correct) {
  const counted = pad.deals.filter(({ score }) => score);
  const surplus = pad.deals.filter(({ score }) => !score);
  if (!counted.length) return [el("p", { class: "pad-blank" }, "Each hand will be written here.")];
  const written = [
    hands(pad, counted, "Hand", correct),
    correct && el("p", { class: "hint on-screen" }, "Tap a hand to correct or remove it."),
    surplus.length > 0 && el("div", { class: "pad-surplus" }, hands(pad, surplus, "Not counted", correct)),
  ];
  const owed =
    pad.owed && el("p", { class: "pad-debt" }, !pad.finished && "So far: ", debtWords(pad, pad.owed));
  if (pad.games.length) {
    const sums = pad.finished ? pad.totals : null;
    return [hollywoodSheet({ columns: pad.games, names: pad.names, totals: sums }), owed, ...written];
  }
  const showsTotals = pad.finished || pad.lines.length > 1 || pad.stake !== null;
  return [...written, showsTotals && totals(pad), owed];
}
