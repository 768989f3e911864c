/** The wallet's history, as a list and as a chart. */

import { lineChart, shortDate } from "../chart.js";
import { el } from "../dom.js";
import { locale, t } from "../i18n.js";
import { display, formatMoney, formatRoundSum, signedMoney } from "../money.js";

/**
 * @typedef {object} Entry
 * @property {number} at
 * @property {number} amount
 * @property {number} balance
 * @property {string} what
 * @property {string} details
 * @property {{ id: string, outcome: string | null } | null} table
 */

/** @type {Record<string, string>} */
const OUTCOMES = {
  won: t("ui.wallet.outcome.won"),
  lost: t("ui.wallet.outcome.lost"),
  tied: t("ui.wallet.outcome.tied"),
  closed: t("ui.wallet.outcome.closed"),
  open: t("ui.wallet.outcome.open"),
};

/** @param {number} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Entry} entry */
export function entryRow({ at, amount, balance, what, details, table }) {
  return el(
    "li",
    {},
    el("strong", {}, what),
    el("strong", { class: amount > 0 ? "number good" : "number" }, signedMoney(amount)),
    details && el("p", {}, table ? el("a", { href: `/table/${table.id}` }, details) : details),
    el(
      "p",
      { class: "hint" },
      el("span", {}, table && `${OUTCOMES[table.outcome ?? "open"]} · `, dateAndTime(at)),
      el("span", { class: "number" }, t("ui.wallet.balance-after", { sum: formatMoney(balance) })),
    ),
  );
}

/**
 * Entries are evenly spaced: by the clock, an evening's games would be one upright line.
 * @param {Entry[]} newestFirst
 */
export function balanceChart(newestFirst) {
  const entries = [...newestFirst].reverse();
  return lineChart({
    label: t("ui.wallet.balance"),
    // In the player's currency, so that the grid falls on round sums of it.
    points: entries.map(({ balance }, x) => ({ x, y: (balance * display.perPound) / 100 })),
    formatX: (x) => shortDate(entries[x].at),
    formatY: formatRoundSum,
    steps: true,
  });
}
