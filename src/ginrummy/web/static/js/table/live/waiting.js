/** Before the game: the invitation, the empty seat, and the wait for a player who is away. */

import { currentPlayer, ensurePlayer, request } from "../../api.js";
import { el } from "../../dom.js";
import { decline, offerOf, priced } from "../../offers.js";
import { emblem } from "../../players/emblem.js";
import { accountLink, actionButton } from "../../sit-down.js";
import { farSeat, isSeated } from "../seats.js";
import { playSound } from "../sound.js";
import { closedView, isInvited, playBot, STAND_IN } from "./closed.js";
import { invitation } from "./invitation.js";
import { connection, cover, onTable, tableId } from "./page.js";
import { termsList } from "./terms.js";

/** @import {Child} from "../../dom.js" */
/** @import {Table} from "../types.js" */

const trouble = el("p", { class: "notice error", role: "alert" });

/** @param {string} label @param {string} style @param {() => Promise<unknown>} act */
const button = (label, style, act) => actionButton(label, style, act, trouble);

/** @param {Table["seats"][number] | undefined} player @param {(name: Child) => Child[]} words */
function headingAbout(player, words) {
  const text = el("span", {}, words(el("bdi", {}, player?.name)));
  return el("h2", { class: "with-emblem" }, player && emblem(player), text);
}

/** @param {HTMLElement[]} actions */
const foot = (actions) =>
  el("div", { class: "waiting-foot" }, trouble, el("div", { class: "actions" }, actions));

/** @param {Table} table */
function invitationView({ options, view }) {
  const listed = options.private ? "" : "Your table is in the lobby, and you can invite somebody too. ";
  const account = options.rated ? "" : " They need no account.";
  return [
    el("h2", {}, options.private ? "Invite a friend" : "Waiting for an opponent"),
    el("p", {}, `${listed}Send the link, or let them scan the code.${account}`),
    invitation(view.terms),
  ];
}

/** @param {Table} table */
function waysOut(table) {
  const leave = () => request("POST", `/tables/${tableId}/moves`, { seq: table.seq, move: "leave" });
  const offering = offerOf(table).kind === "rematch" && table.status === "waiting";
  const close = offering ? "Withdraw rematch" : "Close the table";
  return foot([
    button(`Play the bot ${STAND_IN} instead`, "", () => leave().then(() => playBot(table))),
    button(close, "quiet", () => leave().then(() => location.replace("/lobby"))),
  ]);
}

/** @param {Table} table */
function awaitingView(table) {
  const free = table.stakes ? "Leaving is free: you get your stake back." : "Leaving is free.";
  return [
    headingAbout(table.seats[farSeat(table)], (name) => ["Waiting for ", name]),
    el("p", {}, `They are not at the table just now. No card is dealt until you are both here. ${free}`),
    termsList(table),
    waysOut(table),
  ];
}

/** @param {Table} table */
function hostView(table) {
  const { kind, to } = offerOf(table);
  if (kind !== "quick" && !to) return [...invitationView(table), termsList(table), waysOut(table)];
  const [heading, note] = to
    ? [
        ["Waiting for ", el("bdi", {}, to.name), " to accept the rematch"],
        "They see your offer on any page of this room.",
      ]
    : [
        ["Waiting for an opponent"],
        "You will play the next person who asks for this game, or who joins from the lobby.",
      ];
  return [el("h2", {}, heading), el("p", {}, note), termsList(table), waysOut(table)];
}

async function sit() {
  await ensurePlayer();
  // The socket must be the new player's first, or a private table would shut it out as a stranger's.
  connection.reconnect();
  await request("POST", `/tables/${tableId}/join`);
}

/** What a visitor is told, and can press. @param {Table} table @returns {[string, ...HTMLElement[]]} */
function waysIn(table) {
  const notNow = el("a", { href: "/lobby" }, "Not now");
  if (isInvited(table)) {
    const accept = button(priced("Accept", table.stakes), "primary", sit);
    return ["", accept, button("Decline", "", () => decline(tableId))];
  }
  const guest = currentPlayer()?.guest ?? true;
  if (!(guest && table.options.rated)) {
    return [
      guest ? "You need no account." : "",
      button(priced("Sit down", table.stakes), "primary large", sit),
      notNow,
    ];
  }
  return [
    "A rated game is for registered players. Register, and you come straight back here.",
    accountLink("/register", "Register to play", "button primary"),
    accountLink("/sign-in", "Sign in", "button"),
  ];
}

/** @param {Table} table */
function visitorView(table) {
  const [note, ...actions] = waysIn(table);
  const offers = isInvited(table) ? " would like a rematch" : " has a seat for you";
  return [
    headingAbout(table.seats[0], (name) => [name, offers]),
    note ? el("p", {}, note) : null,
    termsList(table),
    foot(actions),
  ];
}

/** @param {Table} table */
function viewFor(table) {
  if (table.status === "waiting") return isSeated(table) ? hostView : visitorView;
  if (table.deal) return null;
  if (table.status === "finished") return closedView;
  return isSeated(table) && !table.seats[farSeat(table)]?.online ? awaitingView : null;
}

/** Somebody who was waiting here follows their seat. An old link to this table only says where it went. @param {Table} table @param {Table | null} before */
const followsSeat = (table, before) =>
  offerOf(table).kind === "quick" || (before?.status === "waiting" && !document.hidden);

onTable((table, before) => {
  const { moved_to } = offerOf(table);
  if (moved_to && followsSeat(table, before)) return location.replace(`/table/${moved_to}`);
  const view = viewFor(table);
  if (before && viewFor(before) === view) return;
  cover(...(view?.(table) ?? []));
  if (before && !view) playSound("chat");
});
