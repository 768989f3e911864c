/** The sheet that ends a game. Its result and links stay in view, and only the working scrolls. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { signedMoney } from "../money.js";
import { emblem } from "../players/emblem.js";
import { ending, verdict } from "./board/words.js";
import { cup } from "./celebration.js";
import { openDialog } from "./dialog.js";
import { farSeat, isSeated, nearSeat, seatLabel } from "./seats.js";
import { runningSheet, seriesSheet, totalsSheet } from "./sheets.js";
import { statement } from "./statement.js";

/** @import {Child} from "../dom.js" */
/** @import {Table} from "./types.js" */

/** @param {Table} table */
export const hasWon = (table) => isSeated(table) && table.result?.winner === table.view.seat;

/** Each player's total, and what they won or lost. @param {Table} table */
function scoreboard(table) {
  const { result, stakes } = table;
  if (!result) return null;
  const sides = [nearSeat(table), farSeat(table)].map((seat) => {
    const player = table.seats[seat];
    return el(
      "p",
      { class: seat === result.winner ? "winner" : null },
      el("span", { class: "player" }, player && emblem(player), el("bdi", {}, seatLabel(table, seat))),
      " ",
      el("b", {}, result.totals[seat]),
      " ",
      stakes && el("span", {}, signedMoney(result.payout[seat] - stakes.bring)),
    );
  });
  return el("div", { class: "scoreboard" }, sides);
}

/** How the totals and the money came about. @param {Table} table */
function working(table) {
  const hands = table.sheet.length ? runningSheet(table) : el("p", {}, t("ui.sheet.no-hands"));
  if (table.lines.length < 2)
    return [table.sheet.length > 0 && seriesSheet(table), hands, ...statement(table)];
  const folded = el("details", {}, el("summary", {}, t("ui.sheet.hand-by-hand")), hands);
  return [seriesSheet(table) ?? totalsSheet(table), ...statement(table), folded];
}

/** @param {Table} table @param {{note: Child, links: Child[], controls: Child}} parts */
export function openFinalSheet(table, { note, links, controls }) {
  const dialog = openDialog(verdict(table), [...working(table), note]);
  const [heading, body, actions] = ["h2", ".sheet-body", ".actions"].map((part) =>
    find(part, HTMLElement, dialog),
  );
  const cause = table.end && el("p", { class: "cause" }, ending(table));
  dialog.prepend(el("div", { class: "result" }, hasWon(table) && cup(), heading, cause, scoreboard(table)));
  body.after(el("p", { class: "after-links" }, links));
  if (controls instanceof Node) actions.append(controls);
  dialog.classList.add("final");
  dialog.classList.toggle("won", hasWon(table));
  // Not a button, which a second Enter would press before the sheet was read.
  body.focus();
  return dialog;
}
