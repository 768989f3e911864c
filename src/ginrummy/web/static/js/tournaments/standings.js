/** The standings, with all three figures, for the page, the wall and paper. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { entrant, tournament } from "./live.js";
import { marginFigure, nameOf, winsFigure } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Standing} from "./types.js" */

/** @param {string} id */
export function statusBadge(id) {
  const { status } = entrant(id);
  return status !== "in" && el("span", { class: "badge" }, t(`ui.tournament.entrant.${status}`));
}

/**
 * @param {object} [options]
 * @param {[from: number, to: number]} [options.range] Which rows.
 * @param {(id: string) => Child} [options.name]
 * @param {(id: string) => Child} [options.extra] A last column.
 */
export function standingsTable({ range = [0, Infinity], name = nameOf, extra } = {}) {
  const { standings, format, you, fee } = tournament;
  // A ladder's places come from its challenges, and not from the figures.
  const byFigures = format !== "ladder";
  /** @param {string} label */
  const column = (label) => el("th", { scope: "col", class: "number" }, label);
  const rows = standings.slice(...range).map((row, offset) => {
    const neighbours = [-1, 1].flatMap((step) => standings[range[0] + offset + step] ?? []);
    const level = byFigures ? standings.filter(({ wins }) => wins === row.wins) : [];
    const shared = neighbours.some(({ place }) => place === row.place);
    const prize = fee?.paid[row.id];
    return el(
      "tr",
      { class: row.id === you.entrant ? "mine" : null, "data-key": row.id },
      el("td", { class: "place" }, row.place, shared && "="),
      el(
        "th",
        { scope: "row" },
        name(row.id),
        statusBadge(row.id),
        prize ? el("span", { class: "badge prize" }, formatMoney(prize)) : null,
      ),
      el("td", { class: "number wins" }, winsFigure(row.wins)),
      byFigures &&
        figure(
          marginFigure(row.margin),
          level.some(({ margin }) => margin !== row.margin),
        ),
      byFigures &&
        figure(
          winsFigure(row.opponents_wins),
          level.some((other) => other.margin === row.margin && other.opponents_wins !== row.opponents_wins),
        ),
      extra && el("td", { class: "number" }, extra(row.id)),
    );
  });
  const heading = el(
    "tr",
    {},
    el(
      "th",
      { scope: "col", class: "place" },
      el("span", { class: "visually-hidden" }, t("ui.tournament.standings.place")),
    ),
    el("th", { scope: "col" }, t("ui.tournament.standings.player")),
    column(t("ui.tournament.standings.wins")),
    byFigures && column(t("ui.tournament.standings.margin")),
    byFigures && column(t("ui.tournament.standings.opponents")),
    extra && el("td"),
  );
  return el("table", { class: "standings" }, el("thead", {}, heading), el("tbody", {}, rows));
}

/** @param {string} text @param {boolean} decides Whether it parts this player from another with as many wins. */
const figure = (text, decides) => el("td", { class: "number" }, decides ? el("mark", {}, text) : text);

export const standingsKey = () =>
  el(
    "p",
    { class: "hint" },
    tournament.format === "ladder"
      ? t("ui.tournament.standings.ladder-key")
      : t("ui.tournament.standings.key"),
  );

/** @returns {Standing | undefined} */
export const myStanding = () => tournament.standings.find(({ id }) => id === tournament.you.entrant);
