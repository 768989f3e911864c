/** A sheet's hands, sums and running record, in words. The room has done every sum. */

import { display } from "../money.js";
import { rules } from "../rules.js";
import { termsTitle } from "../terms.js";

/** @import {Counts, Debt, Heading, Score} from "./types.js" */
/** @typedef {Pick<Heading, "names">} Named */

export const OUTCOMES = {
  knock: "Knock",
  undercut: "Undercut",
  gin: "Gin",
  "big-gin": "Big Gin",
  void: "Void",
};

/** Isolated, so that a name in Hebrew or Arabic does not reorder the sentence. @param {Named} pad @param {number} seat */
export const nameOf = ({ names }, seat) =>
  /[\u0590-\u08ff]/.test(names[seat]) ? `\u2068${names[seat]}\u2069` : names[seat];

/** A sheet's money stays in its own currency. @param {string | number} amount @param {string} currency */
export function formatAmount(amount, currency) {
  const format = new Intl.NumberFormat(display.locale, {
    style: "currency",
    currency,
    maximumFractionDigits: 4,
  });
  return format.format(Number(amount));
}

/** @param {number} atMs */
export const formatDay = (atMs) =>
  new Intl.DateTimeFormat(display.locale, { dateStyle: "medium" }).format(atMs);

/** `Gin · Hollywood to 100 · £0.05 a point` @param {Heading} pad */
export function rulesLine({ terms, stake }) {
  const title = termsTitle(terms);
  return stake ? `${title} · ${formatAmount(stake.per_point, stake.currency)} a point` : title;
}

/** What was entered, which needs no sums. @param {Named} pad @param {Counts} counts */
export function entryWords(pad, { knocker, knocker_count, defender_count, big_gin }) {
  if (knocker === null) return "Nobody knocked.";
  const name = nameOf(pad, knocker);
  if (big_gin) return `${name} went Big Gin against ${defender_count}.`;
  if (!knocker_count) return `${name} went gin against ${defender_count}.`;
  return `${name} knocked with ${knocker_count} against ${defender_count}.`;
}

/** @param {Named} pad @param {Score} score */
export function resultWords(pad, { outcome, winner, points }) {
  if (winner === null) return "Void hand: no score.";
  const scores = `${nameOf(pad, winner)} scores ${points}.`;
  return outcome === "knock" ? scores : `${OUTCOMES[outcome]}! ${scores}`;
}

/** `(7 − 4 + 25 bonus) × 2` @param {Score} score */
export function workingWords({ counts, bonus, winner }) {
  if (winner === null) return "";
  const [low, high] = [counts.knocker_count, counts.defender_count].sort((one, another) => one - another);
  const difference = counts.knocker_count ? `${high} − ${low}` : `${high}`;
  const sum = bonus ? `${difference} + ${bonus} bonus` : difference;
  return counts.spade_upcard ? `(${sum}) × ${rules().doublingFactor}` : sum;
}

/** @param {Named} pad @param {Debt} debt */
export const debtWords = (pad, { to, amount, currency }) =>
  `${nameOf(pad, 1 - to)} owes ${nameOf(pad, to)} ${formatAmount(amount, currency)}.`;

/** Empty before their first finished game. @param {Heading} pad */
export function recordWords(pad) {
  const { games, wins, owed } = pad.record;
  if (!games) return "";
  const ahead = Number(wins[1] > wins[0]);
  const tally = `${wins[ahead]}–${wins[1 - ahead]}`;
  const lead =
    wins[0] === wins[1] ? `Level at ${tally} in games.` : `${nameOf(pad, ahead)} leads ${tally} in games.`;
  const sums = owed.map(
    (debt) => `${nameOf(pad, debt.to)} is ${formatAmount(debt.amount, debt.currency)} up.`,
  );
  return [lead, ...sums].join(" ");
}
