/** How far each player is from the game's target. */

import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { gameType } from "../rules.js";
import { farSeat, nearSeat, seatLabel } from "./seats.js";

/** @import {Table} from "./types.js" */

/** The score that ends the game, if a score does. @param {Table} table */
export const targetOf = ({ view: { terms } }) => (gameType(terms).hasTarget ? terms.target : null);

/** The game that `view.score` belongs to, counted from 0, where there are several. @param {Table} table */
export function openGame({ columns }) {
  const game = columns.findIndex(({ winner }) => winner === null);
  return columns.length ? (game < 0 ? columns.length - 1 : game) : null;
}

/**
 * The score on a player's plate. A showdown that ends one of several games still shows that game's.
 * @param {Table} table @param {number} seat @param {boolean} untold Leaves out the showdown's points.
 * @returns {{score: number, game: number | null}}
 */
export function plateScore({ view, deal, showdown, columns }, seat, untold) {
  const pending = untold && showdown?.winner === seat ? showdown.points : 0;
  const game = columns.findIndex(
    ({ winner, entries }) => winner === null || entries.at(-1)?.deal === deal?.index,
  );
  if (game < 0) return { score: view.score[seat] - pending, game: null };
  return { score: columns[game].score[seat] - pending, game };
}

/** For the eye only: the figures are always beside it. @param {number} score @param {number} target */
export function progressBar(score, target) {
  const bar = el("span", { class: "progress-bar", "aria-hidden": true });
  bar.style.setProperty("--share", String(Math.min(1, score / target)));
  return bar;
}

/** Both players' way to the target. @param {Table} table @param {number[]} scores By seat. */
export function raceToTarget(table, scores) {
  const target = targetOf(table);
  if (target === null) return null;
  const lanes = [nearSeat(table), farSeat(table)].map((seat) =>
    el(
      "p",
      { class: "lane" },
      el("bdi", {}, seatLabel(table, seat)),
      " ",
      el("span", {}, tParts("ui.sheet.score-of-target", { score: el("b", {}, scores[seat]), target })),
      progressBar(scores[seat], target),
    ),
  );
  const game = openGame(table);
  return el(
    "div",
    { class: "race" },
    game !== null && el("h3", {}, t("ui.sheet.game-number", { number: game + 1 })),
    lanes,
  );
}
