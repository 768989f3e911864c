/** Each kind of thing that can wait for a player: what it says, and what can be done about it. */

import { el } from "../dom.js";
import { briefTerms, opponentAt } from "../lobby/rows.js";
import { decline, priced, rematchEnding, withdraw } from "../offers.js";
import { actionButton, goToSeat } from "../sit-down.js";

/** @import {Child} from "../dom.js" */
/** @import {Listing} from "../lobby/rows.js" */
/**
 * @typedef {{ kind: string, table: Listing }} Notice
 * @typedef {object} Kind
 * @property {string} label One word, for a table's bar.
 * @property {boolean} isRematch Whether the old game's own page shows it.
 * @property {(table: import("../table/types.js").Table) => Child[]} ending Why it went, if that needs saying.
 * @property {(name: Child) => Child[]} words
 * @property {(table: Listing, trouble: HTMLElement) => HTMLElement[]} actions
 */

/** By the inbox's own keys, most pressing first. @type {Record<string, Kind>} */
export const KINDS = {
  starting: {
    label: "Game",
    isRematch: false,
    ending: ({ status, deal }) =>
      status === "finished" && !deal ? ["That table closed before the deal, so nothing was lost."] : [],
    words: (name) => ["Your game with ", name, " is ready to start."],
    actions: ({ id }) => [el("a", { class: "button primary", href: `/table/${id}` }, "Go to the table")],
  },
  challenges: {
    label: "Rematch",
    isRematch: true,
    ending: rematchEnding,
    words: (name) => [name, " would like a rematch."],
    actions: ({ id, stakes }, trouble) => [
      actionButton(priced("Accept", stakes), "primary", () => goToSeat(`/tables/${id}/join`), trouble),
      actionButton("Decline", "", () => decline(id), trouble),
    ],
  },
  sent: {
    label: "Rematch",
    isRematch: true,
    ending: rematchEnding,
    words: (name) => ["Waiting for ", name, " to accept your rematch."],
    actions: ({ id }, trouble) => [actionButton("Withdraw", "", () => withdraw(id), trouble)],
  },
};

/** @param {Notice} notice */
export function headline({ kind, table }) {
  return KINDS[kind].words(el("bdi", {}, (opponentAt(table) ?? table.to)?.name));
}

/** @param {Notice} notice */
export function noticeRow(notice) {
  const trouble = el("p", { class: "notice error", role: "alert" });
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, headline(notice)), briefTerms(notice.table)),
    el("div", { class: "actions" }, KINDS[notice.kind].actions(notice.table, trouble)),
    trouble,
  );
}
