/** Answering a rematch, from whatever page it is seen on, and saying what became of it. */

import { request } from "./api.js";
import { el } from "./dom.js";
import { formatMoney } from "./money.js";

/** @import {Child} from "./dom.js" */
/** @import {Offer, Table} from "./table/types.js" */

/** Only a lesson's table has no offer. @param {Table} table */
export const offerOf = (table) => /** @type {Offer} */ (table.offer);

/** A button's words, with what pressing it puts at stake. @param {string} label @param {{ bring: number } | null} stakes */
export const priced = (label, stakes) => (stakes ? `${label} for ${formatMoney(stakes.bring)}` : label);

/** @param {string} offerId */
export const decline = (offerId) => request("POST", `/tables/${offerId}/decline`);

/** Leaves the offer alone if it has just been accepted. @param {string} offerId */
export async function withdraw(offerId) {
  const { status, seq } = await request("GET", `/tables/${offerId}`);
  if (status === "waiting") await request("POST", `/tables/${offerId}/moves`, { seq, move: "leave" });
}

/**
 * Why a rematch closed before anybody sat down to it. Empty if that is not what happened.
 * @param {Table} table
 * @returns {Child[]}
 */
export function rematchEnding(table) {
  const { seats, view } = table;
  const offer = offerOf(table);
  const mine = view.seat === 0;
  const other = el("bdi", {}, mine ? offer.to?.name : seats[0]?.name);
  switch (offer.outcome) {
    case "declined":
      return mine ? [other, " declined the rematch."] : ["You declined the rematch."];
    case "withdrawn":
      return mine ? ["You withdrew the rematch."] : [other, " withdrew the rematch."];
    case "expired":
      return mine
        ? [other, " did not answer your rematch in time."]
        : ["The rematch from ", other, " has run out."];
    case "moved":
      return mine
        ? ["Your rematch was withdrawn, since you have another game."]
        : [other, " has started another game, so the rematch is off."];
    default:
      return [];
  }
}

/** Why a table has just gone from a list. @param {string} offerId @param {(table: Table) => Child[]} [ending] */
export function whyGone(offerId, ending = rematchEnding) {
  return request("GET", `/tables/${offerId}`).then(ending, () => ["That game is no longer on offer."]);
}
