/** A table that closed before any card was dealt: what happened, and the way to another game. */

import { currentPlayer } from "../../api.js";
import { el } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { offerEnding, offerOf } from "../../offers.js";
import { plainName } from "../../players/name.js";
import { actionButton, goToSeat, USUAL_OPPONENT } from "../../sit-down.js";
import { botTitle, stakeWords, termsTitle } from "../../terms.js";
import { farSeat, isSeated } from "../seats.js";

/** @import {Child} from "../../dom.js" */
/** @import {Table} from "../types.js" */

export const STAND_IN = botTitle(USUAL_OPPONENT.slice("bot:".length));

/** @type {Record<string, string>} */
const HEADINGS = { rematch: "ui.closed.rematch-heading", challenge: "ui.closed.challenge-heading" };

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
  const ending = isSeated(table) || isInvited(table) ? offerEnding(table) : [];
  if (ending.length) return ending;
  if (!isSeated(table)) return [t("ui.closed.gone")];
  const name = plainName(table.seats[farSeat(table)]);
  const mine = end?.seat === view.seat;
  switch (offer.outcome) {
    case "no-show":
      return tParts(mine ? "ui.closed.no-show.you" : "ui.closed.no-show.other", { name });
    case "left":
      return tParts(mine ? "ui.closed.left.you" : "ui.closed.left.other", { name });
    case "moved":
      return [t("ui.closed.moved")];
    case "closed":
      return [t("ui.closed.by-organiser")];
    case "expired":
      return [t("ui.closed.expired")];
    default:
      return [t("ui.closed.withdrawn")];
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
    return [
      el("a", { class: "button primary", href: `/table/${offer.moved_to}` }, t("ui.closed.go-to-game")),
    ];
  if (offer.kind === "bot" || table.seats[1]?.bot)
    return [main(t("ui.closed.start-again"), `/tables/${table.id}/rematch`, {})];
  const bot = actionButton(t("ui.closed.play-bot", { name: STAND_IN }), "", () => playBot(table), trouble);
  if (offer.kind === "challenge")
    return [el("a", { class: "button primary", href: "/friends" }, t("ui.closed.to-friends")), bot];
  return [
    offer.kind === "invite" && view.seat === 0
      ? main(t("ui.closed.invite-again"), "/tables", { terms, clock, rated, help, opponent: "invite" })
      : main(t("ui.closed.find-another"), "/quick-match", { terms, clock, rated }),
    bot,
  ];
}

/** @param {Table} table */
export function closedView(table) {
  const seated = isSeated(table);
  const { terms } = table.view;
  const trouble = el("p", { class: "notice error", role: "alert" });
  const harmless = table.stakes ? t("ui.closed.stake-back") : t("ui.closed.no-game");
  const sameTerms = t("ui.closed.same-terms", {
    title: termsTitle(terms),
    stake: stakeWords(terms, formatMoney),
  });
  const lobby = el(
    "a",
    { class: seated ? null : "button primary", href: "/lobby" },
    t("ui.table.go-to-lobby"),
  );
  return [
    el("h2", {}, t(HEADINGS[offerOf(table).kind] ?? "ui.closed.heading")),
    el("p", { role: "status" }, whatHappened(table), seated && ` ${harmless}`),
    seated && !offerOf(table).moved_to && el("p", { class: "muted small" }, sameTerms),
    trouble,
    el("div", { class: "actions" }, seated && anotherGame(table, trouble), lobby),
  ];
}
