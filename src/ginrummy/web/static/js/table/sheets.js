/** The score sheets. The server has done every sum. */

import { el } from "../dom.js";
import { OUTCOME_NAMES } from "./board/centre.js";
import { farSeat, nearSeat, who } from "./seats.js";

/** @import {Table} from "./types.js" */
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
  return table.result
    ? twoColumns(table, "Final score", rows, ["Total", table.result.totals])
    : twoColumns(table, "So far", rows, ["With bonuses", totals]);
}
