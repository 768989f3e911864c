/** Games side by side, as Hollywood is written on paper. The server has done every sum. */

import { el } from "./dom.js";
import { listOf, wordsUnseen } from "./format.js";
import { t, tParts } from "./i18n.js";

/** @import {Column} from "./table/types.js" */

/**
 * @typedef {object} Series
 * @property {Column[]} columns
 * @property {string[]} names By seat.
 * @property {string[] | null} [shortNames] For the narrow columns, where there are any that fit.
 * @property {number[]} [seats] From left to right.
 * @property {number[] | null} [totals] The sum of the games, by seat, once all have ended.
 * @property {boolean} [bonuses] False where the series was abandoned, and earned none.
 */

const FOUR_DIGITS = 1000;

/** The values of a message about several games, such as “games 1 and 2”. @param {number[]} games Counted from 0. */
export const gameNumbers = (games) => ({
  count: games.length,
  games: listOf(games.map((game) => String(game + 1))),
});

/** @param {Required<Series>} series */
function head({ columns, names, shortNames, seats }) {
  const games = columns.map((_, game) =>
    el("th", { scope: "colgroup", colspan: 2 }, t("ui.sheet.game-number", { number: game + 1 })),
  );
  const players = columns.flatMap(() =>
    seats.map((seat) =>
      el("th", { scope: "col", title: names[seat] }, el("bdi", {}, (shortNames ?? names)[seat])),
    ),
  );
  const corner = el("th", { scope: "col", rowspan: 2 }, t("ui.sheet.hand"));
  return el("thead", {}, el("tr", {}, corner, games), el("tr", { class: "players" }, players));
}

/** @param {Column} column @param {number} seat @param {number} deal */
function entryCell({ entries, winner }, seat, deal) {
  const entry = entries.find((each) => each.deal === deal && each.seat === seat);
  const lastDeal = winner === null ? Infinity : (entries.at(-1)?.deal ?? 0);
  if (deal > lastDeal) return el("td", { class: "closed" });
  if (deal < lastDeal) return el("td", {}, entry?.score);
  return el(
    "td",
    { class: "ruled-off" },
    entry && wordsUnseen("ui.sheet.wins-the-game", el("b", {}, entry.score)),
  );
}

/** A row for each scored hand, with the winner's running total in each game that it went into. @param {Required<Series>} series */
function entryRows({ columns, seats }) {
  const deals = new Set(columns.flatMap(({ entries }) => entries.map(({ deal }) => deal)));
  return [...deals]
    .sort((a, b) => a - b)
    .map((deal) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, wordsUnseen("ui.sheet.hand-number", el("span", {}, deal + 1))),
        columns.flatMap((column) => seats.map((seat) => entryCell(column, seat, deal))),
      ),
    );
}

/** The parts and the total of each game that has ended. A bonus that nobody earned is left out. @param {Required<Series>} series */
function totalRows({ columns, seats }) {
  /** @param {string} label @param {(column: Column) => number[]} points @param {boolean} [isTotal] */
  const row = (label, points, isTotal = false) => {
    const values = columns.flatMap((column) =>
      seats.map((seat) => (column.winner === null ? null : points(column)[seat])),
    );
    if (!isTotal && !values.some(Boolean)) return null;
    const cells = values.map((value) => el("td", {}, value === 0 && !isTotal ? "–" : value));
    return el("tr", { class: isTotal && "game-totals" }, el("th", { scope: "row" }, label), cells);
  };
  return [
    ...columns[0].lines.map(({ key }, index) =>
      row(t(`score-line.${key}`), ({ lines }) => lines[index].points),
    ),
    row(t("ui.sheet.total"), ({ totals }) => totals, true),
  ];
}

/** @param {Required<Series>} series @param {number[]} totals */
function sum({ columns, names, seats }, totals) {
  const lines = seats.map((seat) =>
    el(
      "p",
      {},
      el("bdi", {}, names[seat]),
      " ",
      el(
        "span",
        {},
        `${columns.map((column) => column.totals[seat]).join(" + ")} = `,
        el("b", {}, totals[seat]),
      ),
    ),
  );
  return el("div", { class: "series-sum" }, lines);
}

/** It needs hollywood-sheet.css. @param {Series} given */
export function hollywoodSheet(given) {
  const series = { shortNames: null, seats: [0, 1], totals: null, bonuses: true, ...given };
  const { columns, names, shortNames, seats, totals, bonuses } = series;
  const [left, right] = seats.map((seat) => el("bdi", {}, names[seat]));
  const sides = tParts("ui.sheet.running-totals-sides", { left, right });
  const isCrowded = columns.some((column) => Math.max(...column.totals) >= FOUR_DIGITS);
  const hasTotals = bonuses && columns.some(({ winner }) => winner !== null);
  const table = el(
    "table",
    { class: isCrowded && "crowded" },
    // A narrow column has room for only the start of a name.
    el("caption", {}, shortNames ? t("ui.sheet.running-totals") : sides),
    el("colgroup", { class: "labels" }),
    columns.map(() => el("colgroup", { span: 2 })),
    head(series),
    el("tbody", { class: "entries" }, entryRows(series)),
    hasTotals && el("tbody", { class: "bonuses" }, totalRows(series)),
  );
  return el("div", { class: "side-by-side" }, table, bonuses && totals && sum(series, totals));
}
