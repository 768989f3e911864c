/** A table that closed before any card was dealt: what happened, and the way to another game. */

import { currentPlayer } from "../../api.js";
import { el } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { offerOf, rematchEnding } from "../../offers.js";
import { actionButton, goToSeat, USUAL_OPPONENT } from "../../sit-down.js";
import { botTitle, stakeWords, termsTitle } from "../../terms.js";
import { farSeat, isSeated } from "../seats.js";

/** @import {Child} from "../../dom.js" */
/** @import {Table} from "../types.js" */

export const STAND_IN = botTitle(USUAL_OPPONENT.slice("bot:".length));

/** @param {string} path @param {object} offer */
const goTo = (path, offer) => goToSeat(path, offer, { replace: true });

/** @param {Table} table */
export const playBot = ({ view }) => goTo("/tables", { terms: view.terms, opponent: USUAL_OPPONENT });

/** Whether the table is kept for the player who is looking at it. @param {Table} table */
export const isInvited = (table) => offerOf(table).to?.id === (currentPlayer()?.id ?? "");

/** @param {Table} table @returns {Child[]} */
function whatHappened(table) {
  const { end, view } = table;
  const offer = offerOf(table);
  const ending =
    offer.kind === "rematch" && (isSeated(table) || isInvited(table)) ? rematchEnding(table) : [];
  if (ending.length) return ending;
  if (!isSeated(table)) return ["It is no longer on offer."];
  const other = el("bdi", {}, table.seats[farSeat(table)]?.name);
  const mine = end?.seat === view.seat;
  switch (offer.outcome) {
    case "no-show":
      return mine ? ["You were not here for the deal."] : [other, " was not there for the deal."];
    case "left":
      return mine ? ["You left before the deal."] : [other, " left, and was not there for the deal."];
    case "moved":
      return ["It was withdrawn, since you have another game."];
    case "expired":
      return ["Nobody sat down in time."];
    default:
      return ["It was withdrawn."];
  }
}

/** @param {Table} table @param {HTMLElement} trouble */
function anotherGame(table, trouble) {
  const { view } = table;
  const offer = offerOf(table);
  const { clock, rated, help } = table.options;
  const { terms } = view;
  /** @param {string} label @param {string} path @param {object} body */
  const main = (label, path, body) => actionButton(label, "primary", () => goTo(path, body), trouble);
  if (offer.moved_to)
    return [el("a", { class: "button primary", href: `/table/${offer.moved_to}` }, "Go to that game")];
  if (offer.kind === "bot" || table.seats[1]?.bot)
    return [main("Start again", `/tables/${table.id}/rematch`, {})];
  return [
    offer.kind === "invite" && view.seat === 0
      ? main("Make a new invitation", "/tables", { terms, clock, rated, help, opponent: "invite" })
      : main("Find another opponent", "/quick-match", { terms, clock, rated }),
    actionButton(`Play the bot ${STAND_IN}`, "", () => playBot(table), trouble),
  ];
}

/** @param {Table} table */
export function closedView(table) {
  const seated = isSeated(table);
  const { terms } = table.view;
  const trouble = el("p", { class: "notice error", role: "alert" });
  const harmless = table.stakes
    ? "No cards were dealt, and your stake is back in your wallet."
    : "No cards were dealt, so it does not count as a game.";
  const sameTerms = `Another game is on the same terms: ${termsTitle(terms)} · ${stakeWords(terms, formatMoney)}`;
  const lobby = el("a", { class: seated ? null : "button primary", href: "/lobby" }, "Go to the lobby");
  return [
    el("h2", {}, offerOf(table).kind === "rematch" ? "The rematch is off" : "This table has closed"),
    el("p", { role: "status" }, whatHappened(table), seated && ` ${harmless}`),
    seated && !offerOf(table).moved_to && el("p", { class: "muted small" }, sameTerms),
    trouble,
    el("div", { class: "actions" }, seated && anotherGame(table, trouble), lobby),
  ];
}
