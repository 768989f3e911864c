/** Who sits where, and what they have done, from the point of view of whoever is looking. */

/** @import {Table} from "./types.js" */
/** @typedef {{seat: number, verb: string, card: string | null}} PublicMove */

/** The seat shown at the bottom: the player's own, or the first for a spectator. @param {Table} table */
export const nearSeat = (table) => table.view.seat ?? 0;

/** @param {Table} table */
export const farSeat = (table) => 1 - nearSeat(table);

/** @param {Table} table */
export const isSeated = (table) => table.view.seat !== null;

/** @param {Table} table */
export const dealInPlay = (table) => table.status === "playing" && table.deal !== null && !table.deal.over;

/** @param {Table} table @param {number} seat */
export function playerName(table, seat) {
  // The marks keep a right-to-left name from reordering the sentence around it.
  const name = table.seats[seat]?.name ?? "Opponent";
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** "You", or the player's name. @param {Table} table @param {number} seat */
export const who = (table, seat) => (seat === table.view.seat ? "You" : playerName(table, seat));

/** "Your", or the player's name with its apostrophe. @param {Table} table @param {number} seat */
export const whose = (table, seat) => (seat === table.view.seat ? "Your" : `${playerName(table, seat)}’s`);

/** "You win" or "Ada wins". @param {Table} table @param {number} seat @param {string} verb */
export const does = (table, seat, verb) =>
  `${who(table, seat)} ${verb}${seat === table.view.seat ? "" : "s"}`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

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
