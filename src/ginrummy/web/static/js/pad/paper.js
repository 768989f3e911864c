/** The sheet itself: a line for each hand, then the totals. */

import { el } from "../dom.js";
import { wordsUnseen } from "../format.js";
import { gameNumbers, hollywoodSheet } from "../hollywood-sheet.js";
import { t } from "../i18n.js";
import { debtWords, workingWords } from "./words.js";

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
  const number = el("span", { class: "hand-number" }, pad.deals.indexOf(deal) + 1);
  const words = el(
    "span",
    {},
    el("b", {}, t(`ui.outcome.${deal.outcome}`)),
    el("small", {}, workingWords(deal)),
    deal.games.length > 0 && el("small", {}, t("ui.pad.in-games", gameNumbers(deal.games))),
  );
  const heading = correct
    ? el("button", { type: "button", class: "hand" }, wordsUnseen("ui.pad.correct.title", number), words)
    : el("span", { class: "hand" }, number, words);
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
  const rows = earned.map(({ key, points }) => line(t(`score-line.${key}`), points));
  return el(
    "table",
    { class: "pad-table pad-totals" },
    head(pad, pad.finished ? t("ui.sheet.final-score") : t("ui.sheet.so-far")),
    el("tbody", {}, rows),
    el("tfoot", {}, line(t("ui.sheet.total"), pad.totals)),
  );
}

/** @param {Pad} pad @param {Correct} correct */
export function paper(pad, correct) {
  const counted = pad.deals.filter(({ score }) => score);
  const surplus = pad.deals.filter(({ score }) => !score);
  if (!counted.length) return [el("p", { class: "pad-blank" }, t("ui.pad.blank"))];
  const written = [
    hands(pad, counted, t("ui.sheet.hand"), correct),
    correct && el("p", { class: "hint on-screen" }, t("ui.pad.tap-to-correct")),
    surplus.length > 0 &&
      el("div", { class: "pad-surplus" }, hands(pad, surplus, t("ui.pad.not-counted"), correct)),
  ];
  const owed = pad.owed && el("p", { class: "pad-debt" }, debtWords(pad, pad.owed, !pad.finished));
  if (pad.games.length) {
    const sums = pad.finished ? pad.totals : null;
    return [hollywoodSheet({ columns: pad.games, names: pad.names, totals: sums }), owed, ...written];
  }
  const showsTotals = pad.finished || pad.lines.length > 1 || pad.stake !== null;
  return [...written, showsTotals && totals(pad), owed];
}
