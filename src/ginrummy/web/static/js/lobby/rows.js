/** Tables and people as the lobby lists them. */

import { currentPlayer } from "../api.js";
import { el } from "../dom.js";
import { formatMoney } from "../money.js";
import { emblem } from "../players/emblem.js";
import { botTitle, houseWords, optionWords, stakeWords, termsTitle } from "../terms.js";

/**
 * @typedef {{ id: string, name: string, emblem: string, guest: boolean, bot?: string | null, rating: number | null }} Person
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
export function nameplate(person, note = "") {
  const { name, bot, rating } = person;
  return el(
    "span",
    { class: "who" },
    emblem(person),
    el(
      "span",
      {},
      el("strong", {}, el("bdi", {}, bot ? botTitle(bot) : name)),
      (bot || rating) && [" ", el("span", { class: "badge" }, bot ? "Bot" : Math.round(rating ?? 0))],
      note,
    ),
  );
}

/** Joining shows them all, as sentences. */
const MAX_RULES_IN_A_ROW = 3;

/** @param {Listing} table */
function briefRules({ terms }) {
  const phrases = houseWords(terms);
  if (phrases.length <= MAX_RULES_IN_A_ROW) return phrases;
  const shown = phrases.slice(0, MAX_RULES_IN_A_ROW - 1);
  return [...shown, `${phrases.length - shown.length} more house rules`];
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
    `Win up to ${formatMoney(stakes.most_won)} after ${stakes.rake_percent}% rake. ` +
      `Lose up to ${formatMoney(stakes.most_lost)}.`;
  return row(
    [
      seats[0] && nameplate(seats[0]),
      ...termsLines(table, briefRules(table)),
      risk && el("p", { class: "hint" }, risk),
    ],
    el("button", { class: "primary", type: "button", onclick: () => join(table) }, "Join"),
  );
}

/** @param {Listing} table */
export function playingRow(table) {
  const {
    id,
    seats: [first, second],
  } = table;
  return row(
    [first && nameplate(first), " and ", second && nameplate(second), briefTerms(table)],
    el("a", { class: "button", href: `/table/${id}` }, "Watch"),
  );
}

/** @param {Listing} table */
export const opponentAt = ({ seats }) => seats.find((seat) => seat && seat.id !== currentPlayer()?.id);

/** @param {Listing} table */
export function ownRow(table) {
  const { id, options, to } = table;
  const opponent = opponentAt(table);
  const anyone = options.private ? "Waiting for your friend" : "Waiting for an opponent";
  const waiting = el("strong", {}, to ? ["Waiting for ", el("bdi", {}, to.name)] : anyone);
  return row(
    [...(opponent ? ["Against ", nameplate(opponent)] : [waiting]), briefTerms(table)],
    el("a", { class: "button primary", href: `/table/${id}` }, opponent ? "Resume" : "Return"),
  );
}

/** @param {Person} person */
export function personRow(person) {
  return el("li", {}, nameplate(person, person.id === currentPlayer()?.id ? " (you)" : ""));
}

/** @param {Listing} table */
export function briefTerms({ terms, options }) {
  const parts = [termsTitle(terms), stakeWords(terms, formatMoney), ...(options.rated ? ["Rated"] : [])];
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
