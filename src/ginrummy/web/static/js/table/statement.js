/** The statement of where the money went. The server has done every sum, in pence. */

import { el } from "../dom.js";
import {
  display,
  formatMoney,
  formatRate,
  formatSterling,
  roundingOf,
  signedMoney,
  signedSum,
} from "../money.js";
import { counted, does } from "./seats.js";
import { twoColumns } from "./sheets.js";

/** @import {Settlement, Stakes, Table} from "./types.js" */
/** @typedef {[label: string, penceBySeat: number[]]} Change */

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
  const totals = `${result.totals[winner]} − ${result.totals[1 - winner]}`;
  const lines = [
    line(`Difference, ${totals}`, [counted(difference, "point")]),
    line(`At ${formatRate(view.terms.stake, [difference])} a point`, [formatMoney(owed)]),
    line(`Stop loss of ${formatMoney(bring)}${paid < owed ? "" : ", not reached"}`, [formatMoney(paid)]),
  ];
  return el("table", { class: "pad" }, el("tbody", {}, lines));
}

/** What each hand paid, and its rake, in a game that pays each deal. @param {Table} table @param {Stakes} stakes */
function handPayments(table, { payments }) {
  if (!payments.length) return null;
  const numbers = table.sheet.flatMap(({ winner }, index) => (winner === null ? [] : [index + 1]));
  const points = payments.map(({ difference }) => difference ?? 0);
  const lines = payments.map(({ winner, owed, paid, rake }, index) => {
    const won = `${numbers[index]}. ${does(table, winner, "win")} ${points[index]}`;
    return line(paid < owed ? `${won}, and the whole purse` : won, [formatMoney(paid), formatMoney(rake)]);
  });
  const headings = [
    el("th", { scope: "col" }, `Points, at ${formatRate(table.view.terms.stake, points)} each`),
    ...["Paid", "Rake"].map((heading) => el("th", { scope: "col", class: "number" }, heading)),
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
    ["Won or lost", bySeat(({ paid }, won) => (won ? paid : -paid))],
    [`Rake, ${rake_percent}%`, bySeat(({ rake }, won) => (won ? -rake : 0))],
  ];
}

/** From what each player brought to what they take home. @param {Table} table @param {Stakes} stakes @param {number[]} payout */
function accounts(table, stakes, payout) {
  const moved = changes(stakes);
  const rounding = [0, 1].map((seat) => roundingOf([stakes.bring, ...moved.map(([, pence]) => pence[seat])]));
  /** @type {[string, string[]][]} */
  const rows = [[table.view.terms.buy_in ? "Buy-in" : "Stake", [0, 1].map(() => formatMoney(stakes.bring))]];
  for (const [label, pence] of moved) rows.push([label, pence.map((sum) => (sum ? signedMoney(sum) : "–"))]);
  if (rounding.some(Boolean)) rows.push(["Rounding", rounding.map((sum) => (sum ? signedSum(sum) : "–"))]);
  return twoColumns(table, "Statement", rows, ["Take home", payout.map((pence) => formatMoney(pence))]);
}

/** @param {Table} table @param {number[]} payout */
function inSterling({ view }, payout) {
  if (display.currency === "GBP") return null;
  const books = "The books are in pounds, and rake is rounded to a penny.";
  const exact = view.seat === null ? "" : ` In pounds, you take home ${formatSterling(payout[view.seat])}.`;
  return el("p", { class: "hint" }, books + exact);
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
