/** Each kind of thing that can wait for a player: what it says, and what can be done about it. */

import { el } from "../dom.js";
import { locale, t, tParts } from "../i18n.js";
import { briefTerms, opponentAt } from "../lobby/rows.js";
import { formatMoney } from "../money.js";
import { decline, offerEnding, withdraw } from "../offers.js";
import { plainName, playerLink } from "../players/name.js";
import { actionButton, takeSeat } from "../sit-down.js";
import { houseRuleCount } from "../terms.js";

/** @import {Listing} from "../lobby/rows.js" */
/**
 * @typedef {object} Summons What a tournament wants of a player.
 * @property {string} kind
 * @property {{ id: string, name: string }} tournament
 * @property {number | null} round
 * @property {{ name: string } | null} opponent
 * @property {string | null} table
 * @property {number | null} table_number
 * @property {number | null} [at]
 * @property {string} url
 *
 * @typedef {Record<"challenges" | "sent" | "turns" | "starting", Listing[]> & { tournaments?: Summons[] }} Inbox
 *
 * @typedef {object} Notice
 * @property {string} kind
 * @property {string} key The same for as long as this one thing waits.
 * @property {string} href The page that deals with it.
 * @property {Listing} [table]
 * @property {Summons} [summons]
 *
 * @typedef {object} Kind Its sentence is `ui.inbox.says.KIND` in the catalogue.
 * @property {string} tool Its word in a table's bar, under `ui.inbox.tool.`.
 * @property {string} [link] The words of its one button, under `ui.inbox.link.`;
 * @property {(table: Listing, trouble: HTMLElement) => HTMLElement[]} [actions] or else its buttons.
 * @property {typeof offerEnding} [ending] Why it went, if that needs saying.
 * @property {boolean} [calls] It interrupts whatever the player is doing.
 * @property {boolean} [idle] It asks nothing of the player, so it is neither counted nor sounded.
 */

const WHEN = new Intl.DateTimeFormat(locale, { weekday: "long", hour: "numeric", minute: "2-digit" });

/** @type {typeof offerEnding} */
const closedUndealt = ({ status, deal }) =>
  status === "finished" && !deal ? [t("ui.inbox.closed-undealt")] : [];

/** @param {Listing} table @param {HTMLElement} trouble */
function answers({ id, kind, stakes, terms }, trouble) {
  const label = stakes ? t("ui.inbox.accept-for", { sum: formatMoney(stakes.bring) }) : t("ui.inbox.accept");
  // The table's own page says what is at risk, and spells out each house rule.
  const needsReading = kind === "challenge" && (stakes || houseRuleCount(terms) > 0);
  return [
    needsReading
      ? el("a", { class: "button primary", href: `/table/${id}` }, t("ui.inbox.see-terms"))
      : actionButton(label, "primary", () => takeSeat(id), trouble),
    actionButton(t("ui.inbox.decline"), "", () => decline(id), trouble),
  ];
}

/** The most pressing first. @type {Record<string, Kind>} */
export const KINDS = {
  table: { tool: "round", link: "table", calls: true, ending: closedUndealt },
  pairing: { tool: "round", link: "tournament", calls: true },
  starting: { tool: "game", link: "table", ending: closedUndealt },
  confirm: { tool: "round", link: "score" },
  absent: { tool: "round", link: "tournament" },
  rematch: { tool: "rematch", actions: answers, ending: offerEnding },
  challenge: { tool: "challenge", actions: answers, ending: offerEnding },
  ladder: { tool: "challenge", link: "tournament" },
  turn: { tool: "turn", link: "play" },
  "ladder-game": { tool: "game", link: "tournament" },
  "next-round": { tool: "round", link: "tournament", idle: true },
  sent: {
    tool: "rematch",
    actions: ({ id }, trouble) => [actionButton(t("ui.inbox.withdraw"), "", () => withdraw(id), trouble)],
    ending: offerEnding,
    idle: true,
  },
};

/** @param {string} kind @param {Listing} table @returns {Notice} */
const about = (kind, table) => ({ kind, key: `${kind} ${table.id}`, href: `/table/${table.id}`, table });

/** A tournament's score sheet tells its players about its own game. @param {Summons} summons */
function isOnThisSheet({ kind, tournament, round }) {
  const sheet = document.querySelector("script#tournament[data-round]");
  return (
    ["pairing", "confirm"].includes(kind) &&
    sheet?.getAttribute("data-id") === tournament.id &&
    Number(sheet.getAttribute("data-round")) === (round ?? 0)
  );
}

/** A game has one notice at most. A bot is never kept waiting, so its games have none. @param {Inbox} inbox */
export function noticesIn({ challenges, sent, turns, starting, tournaments = [] }) {
  /** @param {Listing} table @returns {Notice} */
  function aboutGame(table) {
    if (!starting.some(({ id }) => id === table.id)) return about("turn", table);
    const summons = tournaments.find((each) => each.kind === "table" && each.table === table.id);
    return summons ? { ...about("table", table), summons } : about("starting", table);
  }
  /** @param {Summons} summons @returns {Notice} */
  function aboutTournament(summons) {
    const { tournament, round, opponent, url } = summons;
    // A ladder has no rounds: its players meet when they like.
    const kind = summons.kind === "pairing" && !round ? "ladder-game" : summons.kind;
    return { kind, key: [kind, tournament.id, round, opponent?.name].join(" "), href: url, summons };
  }
  const notices = [
    ...challenges.map((table) => about(table.kind === "rematch" ? "rematch" : "challenge", table)),
    ...sent.filter(({ kind }) => kind === "rematch").map((table) => about("sent", table)),
    ...turns.filter((table) => !opponentAt(table)?.bot).map(aboutGame),
    ...tournaments.filter((each) => each.kind !== "table" && !isOnThisSheet(each)).map(aboutTournament),
  ];
  return Object.keys(KINDS).flatMap((kind) => notices.filter((notice) => notice.kind === kind));
}

/** Those that ask something of the player. @param {Notice[]} notices */
export const pressing = (notices) => notices.filter(({ kind }) => !KINDS[kind].idle);

/** @param {Notice} notice @param {typeof playerLink} [drawName] */
export function headline({ kind, table, summons }, drawName = plainName) {
  const opponent = table ? (opponentAt(table) ?? table.to) : summons?.opponent;
  return tParts(`ui.inbox.says.${kind}`, {
    name: opponent ? drawName(opponent) : "",
    number: summons?.table_number ?? "",
    time: summons?.at ? WHEN.format(summons.at) : "",
  });
}

/** Which tournament it is, or else the game's terms. @param {Notice} notice */
export function details({ table, summons }) {
  if (!summons) return table && briefTerms(table);
  const { round } = summons;
  const tournament = el("bdi", {}, summons.tournament.name);
  return el("p", { class: "hint" }, round ? tParts("ui.inbox.round", { tournament, round }) : tournament);
}

/** @param {Notice} notice */
export const linkTo = ({ kind, href }) =>
  el(
    "a",
    { class: KINDS[kind].idle ? "button" : "button primary", href },
    t(`ui.inbox.link.${KINDS[kind].link}`),
  );

/** @param {Notice} notice */
export function noticeRow(notice) {
  const trouble = el("p", { class: "notice error", role: "alert" });
  const actions = notice.table && KINDS[notice.kind].actions?.(notice.table, trouble);
  return el(
    "li",
    {},
    el("div", {}, el("strong", {}, headline(notice, playerLink)), details(notice)),
    el("div", { class: "actions" }, actions ?? linkTo(notice)),
    trouble,
  );
}
