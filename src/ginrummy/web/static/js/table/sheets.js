/** The score sheets. The server has done every sum. */

import { el } from "../dom.js";
import { hollywoodSheet } from "../hollywood-sheet.js";
import { t } from "../i18n.js";
import { farSeat, isSeated, nearSeat, seatLabel } from "./seats.js";

/** @import {Table} from "./types.js" */
/** @typedef {[label: string, bySeat: (string | number)[]]} Row */

const OUTCOMES = ["knock", "undercut", "gin", "big-gin", "void"];

/** A column for each player, the viewer's first. @param {Table} table @param {string} heading @param {Row[]} rows @param {Row | null} total */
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
    el("th", { scope: "col", class: "player" }, el("span", {}, seatLabel(table, seat))),
  );
  return el(
    "table",
    { class: "pad" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, heading), names)),
    el("tbody", {}, rows.map(line)),
    total && el("tfoot", {}, line(total)),
  );
}

/** How a hand ended, in a word. @param {string | undefined} outcome */
export const outcomeName = (outcome = "") =>
  OUTCOMES.includes(outcome) ? t(`ui.outcome.${outcome}`) : t("ui.outcome.unfinished");

/** A line for each hand played. @param {Table} table */
export function runningSheet(table) {
  const rows = table.sheet.map(({ outcome, winner, points }, index) => {
    const scored = [0, 1].map((seat) => (seat === winner ? points : "–"));
    return /** @type {Row} */ ([`${index + 1}. ${outcomeName(outcome)}`, scored]);
  });
  // Hands that go into several games add up to no score, unless the series was abandoned.
  if (!table.columns.length)
    return twoColumns(table, t("ui.sheet.hand"), rows, [t("ui.sheet.score"), table.view.score]);
  return twoColumns(
    table,
    t("ui.sheet.hand"),
    rows,
    table.end && table.result && [t("ui.sheet.points-won"), table.result.totals],
  );
}

/** Hollywood's games side by side; null in a game type that has just the one. @param {Table} table */
export function seriesSheet(table) {
  if (!table.columns.length) return null;
  return hollywoodSheet({
    columns: table.columns,
    names: [0, 1].map((seat) => seatLabel(table, seat)),
    shortNames: isSeated(table)
      ? [0, 1].map((seat) => (seat === table.view.seat ? t("ui.seat.you") : t("ui.seat.them")))
      : null,
    seats: [nearSeat(table), farSeat(table)],
    totals: table.result?.totals,
    bonuses: !table.end,
  });
}

/** The game points and each bonus of the game type, on a line of its own. @param {Table} table */
export function totalsSheet(table) {
  const rows = table.lines.map(({ key, points }) => /** @type {Row} */ ([t(`score-line.${key}`), points]));
  const totals = [0, 1].map((seat) => table.lines.reduce((sum, { points }) => sum + points[seat], 0));
  return table.result
    ? twoColumns(table, t("ui.sheet.final-score"), rows, [t("ui.sheet.total"), table.result.totals])
    : twoColumns(table, t("ui.sheet.so-far"), rows, [t("ui.sheet.with-bonuses"), totals]);
}
