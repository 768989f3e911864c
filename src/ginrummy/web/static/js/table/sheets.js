/** The score sheets, and the statement of where the money went. The server has done every sum. */

import { el } from "../dom.js";
import { display, formatMoney, formatSterling, signedMoney } from "../money.js";
import { gameType } from "../rules.js";
import { OUTCOME_NAMES } from "./board/centre.js";
import { counted, farSeat, nearSeat, who } from "./seats.js";

/** @import {Settlement, Stakes, Table} from "./types.js" */
/** @typedef {[label: string, bySeat: (string | number)[]]} Row */

/** A column for each player, the viewer's first. @param {Table} table @param {string} heading @param {Row[]} rows @param {Row} total */
export function twoColumns(table, heading, rows, total) {
  const seats = [nearSeat(table), farSeat(table)];
  /** @param {Row} row */
  const line = ([label, values]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      seats.map((seat) => el("td", { class: "number" }, values[seat])),
    );
  const names = seats.map((seat) =>
    el("th", { scope: "col", class: "player" }, el("span", {}, who(table, seat))),
  );
  return el(
    "table",
    { class: "pad" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, heading), names)),
    el("tbody", {}, rows.map(line)),
    el("tfoot", {}, line(total)),
  );
}

/** A line for each hand played. @param {Table} table */
export function runningSheet(table) {
  const rows = table.sheet.map(({ outcome, winner, points }, index) => {
    const scored = [0, 1].map((seat) => (seat === winner ? points : "–"));
    return /** @type {Row} */ ([`${index + 1}. ${OUTCOME_NAMES[outcome] ?? "Unfinished"}`, scored]);
  });
  return twoColumns(table, "Hand", rows, ["Score", table.view.score]);
}

/** The game points and each bonus of the game type, on a line of its own. @param {Table} table */
export function totalsSheet(table) {
  const rows = table.lines.map(({ label, points }) => /** @type {Row} */ ([label, points]));
  const totals = [0, 1].map((seat) => table.lines.reduce((sum, { points }) => sum + points[seat], 0));
  return twoColumns(table, table.result ? "Final score" : "As it stands", rows, [
    "Total",
    table.result?.totals ?? totals,
  ]);
}

/** From points to what the loser pays. @param {Table} table @param {Stakes} stakes @param {Settlement} settlement */
function pointsToMoney({ result, view }, stakes, { winner, difference, owed, paid }) {
  if (difference === null || !result) return null;
  const rows = [
    [`Difference, ${result.totals[winner]} − ${result.totals[1 - winner]}`, counted(difference, "point")],
    [`At ${formatMoney(view.terms.stake)} a point`, formatMoney(owed)],
    [`Stop loss of ${formatMoney(stakes.bring)}${paid < owed ? "" : ", not reached"}`, formatMoney(paid)],
  ];
  const lines = rows.map(([label, value]) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", { class: "number" }, value)),
  );
  return el("table", { class: "pad" }, el("tbody", {}, lines));
}

/** Converted sums are rounded and may not add up, so give the exact payout in pounds too. @param {Table} table */
function inSterling({ result, view }) {
  if (display.currency === "GBP" || !result || view.seat === null) return null;
  const text = `The books are in pounds: you take home ${formatSterling(result.payout[view.seat])}.`;
  return el("p", { class: "hint" }, text);
}

/** @param {Table} table */
export function statement(table) {
  const { stakes, result, view } = table;
  if (!stakes || !result) return [];
  /** @type {Row[]} */
  const rows = [[view.terms.buy_in ? "Buy-in" : "Stake", [0, 1].map(() => formatMoney(stakes.bring))]];
  /** @type {Row} */
  const takeHome = ["Take home", result.payout.map((pence) => formatMoney(pence))];
  if (gameType(view.terms).paysEachDeal) {
    rows.push(["Won or lost", result.payout.map((pence) => signedMoney(pence - stakes.bring))]);
    const note = `That is after rake of ${stakes.rake_percent}% on each win: ${formatMoney(result.rake)} in all.`;
    return [
      twoColumns(table, "Statement", rows, takeHome),
      el("p", { class: "hint" }, note),
      inSterling(table),
    ];
  }
  const { settlement } = stakes;
  if (settlement) {
    const { winner, paid, rake } = settlement;
    rows.push(
      ["Won or lost", [0, 1].map((seat) => signedMoney(seat === winner ? paid : -paid))],
      [`Rake, ${stakes.rake_percent}%`, [0, 1].map((seat) => (seat === winner ? signedMoney(-rake) : "–"))],
    );
  }
  return [
    settlement && pointsToMoney(table, stakes, settlement),
    twoColumns(table, "Statement", rows, takeHome),
    inSterling(table),
  ];
}
