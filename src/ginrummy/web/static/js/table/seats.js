/** Who sits where, and what they have done, from the point of view of whoever is looking. */

import { isolate } from "../format.js";
import { t } from "../i18n.js";
import { nameOf } from "../players/name.js";

/** @import {Table} from "./types.js" */
/** @typedef {{seat: number, verb: string, card: string | null}} PublicMove */

/** The seat shown at the bottom: the player's own, or the first for a spectator. @param {Table} table */
export const nearSeat = (table) => table.view.seat ?? 0;

/** @param {Table} table */
export const farSeat = (table) => 1 - nearSeat(table);

/** @param {Table} table */
export const isSeated = (table) => table.view.seat !== null;

/** @param {Pick<Table, "options">} table */
export const isByDays = (table) => table.options.clock === "days";

/** @param {Table} table */
export const isPaused = ({ pause }) => pause !== undefined && pause.status !== "offered";

/** @param {Table} table */
export const dealInPlay = (table) => table.status === "playing" && table.deal !== null && !table.deal.over;

/** @param {Table} table @param {number} seat */
export function playerName(table, seat) {
  const player = table.seats[seat];
  if (!player) return t("ui.seat.opponent");
  return isolate(nameOf(player));
}

/** "You", or the player's name. It stands by itself, and never in a sentence. @param {Table} table @param {number} seat */
export const seatLabel = (table, seat) =>
  seat === table.view.seat ? t("ui.seat.you") : playerName(table, seat);

/**
 * One message if the seat is the reader's, and another, which is given `name`, if it is not.
 * @param {Table} table @param {number} seat @param {string} youKey @param {string} otherKey
 * @param {Record<string, string | number>} [values]
 */
export const tSeat = (table, seat, youKey, otherKey, values) =>
  t(seat === table.view.seat ? youKey : otherKey, { name: playerName(table, seat), ...values });

/**
 * A deal's history, with the card that each take lifted from the open pile.
 * @param {{upcard: string | null, moves: string[]}} view
 * @returns {PublicMove[]}
 */
export function history({ upcard, moves }) {
  const pile = [upcard];
  return moves.map((text) => {
    const [seat, verb, named] = text.split(/[ :]+/);
    if (verb === "discard") pile.push(named);
    return { seat: Number(seat), verb, card: (verb === "take" ? pile.pop() : named) ?? null };
  });
}
