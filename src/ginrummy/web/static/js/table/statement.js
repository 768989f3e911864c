/** The statement of where the money went. The server has done every sum, in pence. */

import { el } from "../dom.js";
import { percent, sentences } from "../format.js";
import { t } from "../i18n.js";
import {
  display,
  formatMoney,
  formatRate,
  formatSterling,
  roundingOf,
  signedMoney,
  signedSum,
} from "../money.js";
import { tSeat } from "./seats.js";
import { twoColumns } from "./sheets.js";

/** @import {Settlement, Stakes, Table} from "./types.js" */
/** @typedef {[label: string, penceBySeat: number[]]} Change */

/** A rake as the room gives it, such as "7.5", with every decimal. @param {string} text */
export const rakePercent = (text) => percent(Number(text) / 100, 10);

/** @param {string} label @param {string[]} cells */
const line = (label, cells) =>
  el(
    "tr",
    {},
    el("th", { scope: "row" }, label),
    cells.map((cell) => el("td", { class: "number" }, cell)),
  );

/** From points to what the loser pays. @param {Table} table @param {Stakes} stakes */
function pointsToMoney({ result, view }, { settlement, bring, payments }) {
  if (!result || !settlement || settlement.difference === null || payments.length) return null;
  const { winner, difference, owed, paid } = settlement;
  const totals = { winner: result.totals[winner], loser: result.totals[1 - winner] };
  const stopLoss = paid < owed ? "ui.statement.stop-loss" : "ui.statement.stop-loss-not-reached";
  const lines = [
    line(t("ui.statement.difference", totals), [t("ui.statement.points", { count: difference })]),
    line(t("ui.statement.at-rate", { rate: formatRate(view.terms.stake, [difference]) }), [
      formatMoney(owed),
    ]),
    line(t(stopLoss, { sum: formatMoney(bring) }), [formatMoney(paid)]),
  ];
  return el("table", { class: "pad" }, el("tbody", {}, lines));
}

/** What each hand paid, and its rake, in a game that pays each deal. @param {Table} table @param {Stakes} stakes */
function handPayments(table, { payments }) {
  if (!payments.length) return null;
  const numbers = table.sheet.flatMap(({ winner }, index) => (winner === null ? [] : [index + 1]));
  const points = payments.map(({ difference }) => difference ?? 0);
  const lines = payments.map(({ winner, owed, paid, rake }, index) => {
    const values = { points: points[index] };
    const won =
      paid < owed
        ? tSeat(table, winner, "ui.statement.wins-purse.you", "ui.statement.wins-purse.other", values)
        : tSeat(table, winner, "ui.statement.wins.you", "ui.statement.wins.other", values);
    return line(`${numbers[index]}. ${won}`, [formatMoney(paid), formatMoney(rake)]);
  });
  const headings = [
    el(
      "th",
      { scope: "col" },
      t("ui.statement.points-at-rate", { rate: formatRate(table.view.terms.stake, points) }),
    ),
    ...[t("ui.statement.paid"), t("ui.statement.rake")].map((heading) =>
      el("th", { scope: "col", class: "number" }, heading),
    ),
  ];
  return el("table", { class: "pad" }, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, lines));
}

/** @param {Stakes} stakes @returns {Change[]} */
function changes({ payments, settlement, rake_percent }) {
  const all = payments.length || !settlement ? payments : [settlement];
  if (!all.length) return [];
  /** @param {(payment: Settlement, won: boolean) => number} part */
  const bySeat = (part) =>
    [0, 1].map((seat) => all.reduce((sum, payment) => sum + part(payment, payment.winner === seat), 0));
  return [
    [t("ui.statement.won-or-lost"), bySeat(({ paid }, won) => (won ? paid : -paid))],
    [
      t("ui.statement.rake-at", { percent: rakePercent(rake_percent) }),
      bySeat(({ rake }, won) => (won ? -rake : 0)),
    ],
  ];
}

/** From what each player brought to what they take home. @param {Table} table @param {Stakes} stakes @param {number[]} payout */
function accounts(table, stakes, payout) {
  const moved = changes(stakes);
  const rounding = [0, 1].map((seat) => roundingOf([stakes.bring, ...moved.map(([, pence]) => pence[seat])]));
  /** @type {[string, string[]][]} */
  const rows = [
    [
      table.view.terms.buy_in ? t("ui.statement.buy-in") : t("ui.statement.stake"),
      [0, 1].map(() => formatMoney(stakes.bring)),
    ],
  ];
  for (const [label, pence] of moved) rows.push([label, pence.map((sum) => (sum ? signedMoney(sum) : "–"))]);
  if (rounding.some(Boolean))
    rows.push([t("ui.statement.rounding"), rounding.map((sum) => (sum ? signedSum(sum) : "–"))]);
  return twoColumns(table, t("ui.statement.heading"), rows, [
    t("ui.statement.take-home"),
    payout.map((pence) => formatMoney(pence)),
  ]);
}

/** @param {Table} table @param {number[]} payout */
function inSterling({ view }, payout) {
  if (display.currency === "GBP") return null;
  const books = t("ui.statement.books-in-pounds");
  const exact =
    view.seat !== null && t("ui.statement.take-home-in-pounds", { sum: formatSterling(payout[view.seat]) });
  return el("p", { class: "hint" }, sentences(books, exact));
}

/** @param {Table} table */
export function statement(table) {
  const { stakes, result } = table;
  if (!stakes || !result) return [];
  return [
    pointsToMoney(table, stakes),
    accounts(table, stakes, result.payout),
    inSterling(table, result.payout),
    handPayments(table, stakes),
  ];
}
