/** Answering a challenge or a rematch, from whatever page it is seen on, and saying what became of it. */

import { request } from "./api.js";
import { t, tParts } from "./i18n.js";
import { plainName } from "./players/name.js";

/** @import {Child} from "./dom.js" */
/** @import {Offer, Table} from "./table/types.js" */

/** Only a lesson's table has no offer. @param {Table} table */
export const offerOf = (table) => /** @type {Offer} */ (table.offer);

/** @param {string} offerId */
export const decline = (offerId) => request("POST", `/tables/${offerId}/decline`);

/** Leaves the offer alone if it has just been accepted. @param {string} offerId */
export async function withdraw(offerId) {
  const { status, seq } = await request("GET", `/tables/${offerId}`);
  if (status === "waiting") await request("POST", `/tables/${offerId}/moves`, { seq, move: "leave" });
}

const ENDINGS = ["declined", "withdrawn", "expired", "moved"];

/**
 * Why a challenge or a rematch closed before anybody sat down to it. Empty if that is not what happened.
 * @param {Table} table
 * @returns {Child[]}
 */
export function offerEnding(table) {
  const { kind, outcome, to } = offerOf(table);
  if (!to || !ENDINGS.includes(outcome ?? "")) return [];
  const mine = table.view.seat === 0;
  const name = plainName(mine ? to : table.seats[0]);
  return tParts(`ui.offer.${kind}.${outcome}.${mine ? "sent" : "received"}`, { name });
}

/** Why a table has just gone from a list. @param {string} offerId @param {(table: Table) => Child[]} [ending] */
export function whyGone(offerId, ending = offerEnding) {
  return request("GET", `/tables/${offerId}`).then(ending, () => [t("ui.offer.gone")]);
}
