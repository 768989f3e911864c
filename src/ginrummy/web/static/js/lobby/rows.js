/** Tables and people as the lobby lists them. */

import { currentPlayer } from "../api.js";
import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { formatMoney } from "../money.js";
import { rakeWords } from "../new-table/risk.js";
import { emblem } from "../players/emblem.js";
import { playerLink } from "../players/name.js";
import { botTitle, houseWords, optionWords, stakeWords, termsTitle } from "../terms.js";

/**
 * @typedef {{ id: string, name: string, emblem: string, guest: boolean, bot?: string | null, bot_account?: boolean, rating: number | null }} Person
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} status
 * @property {string} kind How it was offered, as in a table's `offer`.
 * @property {string | null} rematch_of
 * @property {{ id: string, name: string } | null} to Whom its empty seat is kept for.
 * @property {import("../terms.js").Terms} terms
 * @property {import("../terms.js").Options} options
 * @property {import("../new-table/risk.js").Stakes | null} stakes
 * @property {(Person | null)[]} seats
 * @typedef {{ open: Listing[], playing: Listing[], mine: Listing[], online: { count: number, players: Person[] } }} Lobby
 */

/** @param {Person} person */
export function nameplate(person) {
  const { bot, rating } = person;
  const badge = bot ? t("ui.lobby.bot") : rating && Math.round(rating);
  const name = el("strong", {}, bot ? el("bdi", {}, botTitle(bot)) : playerLink(person));
  return el(
    "span",
    { class: "who" },
    emblem(person),
    el("span", {}, name, badge ? [" ", el("span", { class: "badge" }, badge)] : null),
  );
}

/** Joining shows them all, as sentences. */
const MAX_RULES_IN_A_ROW = 3;

/** @param {Listing} table */
function briefRules({ terms }) {
  const phrases = houseWords(terms);
  if (phrases.length <= MAX_RULES_IN_A_ROW) return phrases;
  const shown = phrases.slice(0, MAX_RULES_IN_A_ROW - 1);
  return [...shown, t("ui.lobby.more-rules", { count: phrases.length - shown.length })];
}

/**
 * The game, its stake and its options.
 * @param {Listing} table
 * @param {string[]} [more] Phrases to follow the options.
 */
export function termsLines({ terms, options, stakes }, more = []) {
  const stake = el("span", { class: stakes && "staked" }, stakeWords(terms, formatMoney));
  return [
    el("p", {}, termsTitle(terms), " · ", stake),
    el("p", { class: "hint" }, [...optionWords(options), ...more].join(" · ")),
  ];
}

/**
 * @param {Listing} table
 * @param {(table: Listing) => void} join
 */
export function openRow(table, join) {
  const { stakes, seats } = table;
  const risk =
    stakes &&
    t("ui.lobby.risk", {
      won: formatMoney(stakes.most_won),
      rake: rakeWords(stakes),
      lost: formatMoney(stakes.most_lost),
    });
  return row(
    [
      seats[0] && nameplate(seats[0]),
      ...termsLines(table, briefRules(table)),
      risk && el("p", { class: "hint" }, risk),
    ],
    el("button", { class: "primary", type: "button", onclick: () => join(table) }, t("ui.lobby.join")),
  );
}

/** @param {Listing} table */
export function playingRow(table) {
  const {
    id,
    seats: [first, second],
  } = table;
  return row(
    [
      ...tParts("ui.lobby.pair", { first: first && nameplate(first), second: second && nameplate(second) }),
      briefTerms(table),
    ],
    el("a", { class: "button", href: `/table/${id}` }, t("ui.lobby.watch")),
  );
}

/** @param {Listing} table */
export const opponentAt = ({ seats }) => seats.find((seat) => seat && seat.id !== currentPlayer()?.id);

/** @param {Listing} table */
export function ownRow(table) {
  const { id, options, to } = table;
  const opponent = opponentAt(table);
  const anyone = options.private ? t("ui.lobby.waiting-for-friend") : t("ui.lobby.waiting-for-anyone");
  const waiting = el("strong", {}, to ? tParts("ui.lobby.waiting-for", { name: playerLink(to) }) : anyone);
  return row(
    [
      ...(opponent ? tParts("ui.lobby.against", { name: nameplate(opponent) }) : [waiting]),
      briefTerms(table),
    ],
    el(
      "a",
      { class: "button primary", href: `/table/${id}` },
      opponent ? t("ui.lobby.resume") : t("ui.lobby.return"),
    ),
  );
}

/** @param {Person} person */
export function personRow(person) {
  const name = nameplate(person);
  return el("li", {}, person.id === currentPlayer()?.id ? tParts("ui.lobby.you", { name }) : name);
}

/** @param {Listing} table */
export function briefTerms({ terms, options }) {
  const [clock, rated] = optionWords(options);
  const parts = [termsTitle(terms), stakeWords(terms, formatMoney), clock, ...(options.rated ? [rated] : [])];
  return el("p", { class: "hint" }, parts.join(" · "));
}

let rowsMade = 0;

/**
 * @param {import("../dom.js").Child[]} details
 * @param {HTMLElement} action
 */
function row(details, action) {
  const id = `row-${rowsMade++}`;
  action.setAttribute("aria-describedby", id);
  return el("li", { class: "table-row" }, el("div", { id }, details), action);
}
