/** A sheet's hands, sums and running record, in words. The room has done every sum. */

import { isolate, sentences } from "../format.js";
import { locale, t } from "../i18n.js";
import { display } from "../money.js";
import { rules } from "../rules.js";
import { termsTitle } from "../terms.js";

/** @import {Counts, Debt, Heading, Score} from "./types.js" */
/** @typedef {Pick<Heading, "names">} Named */

/** Isolated, so that a name in Hebrew or Arabic does not reorder the sentence. @param {Named} pad @param {number} seat */
export const nameOf = ({ names }, seat) => isolate(names[seat]);

/** `Ada and Bo` @param {Named} pad */
export const pairName = (pad) => t("ui.pad.pair", { first: nameOf(pad, 0), second: nameOf(pad, 1) });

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
export const formatDay = (atMs) => new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format(atMs);

/** @param {string} amount @param {string} currency */
export const rateWords = (amount, currency) => t("ui.pad.rate", { rate: formatAmount(amount, currency) });

/** `Gin · Hollywood to 100 · £0.05 a point` @param {Heading} pad */
export function rulesLine({ terms, stake }) {
  const title = termsTitle(terms);
  return stake ? `${title} · ${rateWords(stake.per_point, stake.currency)}` : title;
}

/** What was entered, which needs no sums. @param {Named} pad @param {Counts} counts */
export function entryWords(pad, { knocker, knocker_count, defender_count, big_gin }) {
  if (knocker === null) return t("ui.pad.entry.void");
  const values = { name: nameOf(pad, knocker), knocker: knocker_count, defender: defender_count };
  if (big_gin) return t("ui.pad.entry.big-gin", values);
  return t(knocker_count ? "ui.pad.entry.knock" : "ui.pad.entry.gin", values);
}

/** @param {Named} pad @param {Score} score */
export function resultWords(pad, { outcome, winner, points }) {
  if (winner === null) return t("ui.pad.result.void");
  const scores = t("ui.pad.result.scores", { name: nameOf(pad, winner), points });
  return sentences(outcome !== "knock" && t(`ui.showdown.cry.${outcome}`), scores);
}

/** `(7 − 4 + 25 bonus) × 2` @param {Score} score */
export function workingWords({ counts, bonus, winner }) {
  if (winner === null) return "";
  const [low, high] = [counts.knocker_count, counts.defender_count].sort((one, another) => one - another);
  const difference = counts.knocker_count ? `${high} − ${low}` : `${high}`;
  const sum = bonus ? t("ui.pad.working-bonus", { difference, bonus }) : difference;
  return counts.spade_upcard ? `(${sum}) × ${rules().doublingFactor}` : sum;
}

/** @param {Named} pad @param {Debt} debt */
export const debtWords = (pad, { to, amount, currency }, isSoFar = false) =>
  t(isSoFar ? "ui.pad.owes-so-far" : "ui.pad.owes", {
    loser: nameOf(pad, 1 - to),
    winner: nameOf(pad, to),
    sum: formatAmount(amount, currency),
  });

/** Empty before their first finished game. @param {Heading} pad */
export function recordWords(pad) {
  const { games, wins, owed } = pad.record;
  if (!games) return "";
  const ahead = Number(wins[1] > wins[0]);
  const tally = `${wins[ahead]}–${wins[1 - ahead]}`;
  const lead = t(wins[0] === wins[1] ? "ui.pad.record.level" : "ui.pad.record.leads", {
    name: nameOf(pad, ahead),
    tally,
  });
  const sums = owed.map(({ to, amount, currency }) =>
    t("ui.pad.record.up", { name: nameOf(pad, to), sum: formatAmount(amount, currency) }),
  );
  return sentences(lead, ...sums);
}
