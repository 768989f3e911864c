/** How far each player is from the game's target. */

import { el } from "../dom.js";
import { gameType } from "../rules.js";
import { farSeat, nearSeat, who } from "./seats.js";

/** @import {Table} from "./types.js" */

/** The score that ends the game, if a score does. @param {Table} table */
export const targetOf = ({ view: { terms } }) => (gameType(terms).hasTarget ? terms.target : null);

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
      el("bdi", {}, who(table, seat)),
      " ",
      el("span", {}, el("b", {}, scores[seat]), ` of ${target}`),
      progressBar(scores[seat], target),
    ),
  );
  return el("div", { class: "race" }, lanes);
}
