/** Before the game: the invitation, the empty seat, the wait for a player who is away, and a closed table. */

import { ensurePlayer, request } from "../../api.js";
import { el, fill } from "../../dom.js";
import { whyNoSeat } from "../../sit-down.js";
import { botTitle } from "../../terms.js";
import { farSeat, isSeated } from "../seats.js";
import { playSound } from "../sound.js";
import { invitation } from "./invitation.js";
import { connection, cover, memory, onTable, tableId } from "./page.js";
import { termsList } from "./terms.js";

/** @import {Table} from "../types.js" */

const STAND_IN_BOT = "club";

const trouble = el("p", { class: "notice error", role: "alert" });

/** @param {string} label @param {string} style @param {() => Promise<unknown>} act */
function button(label, style, act) {
  const onclick = async () => {
    element.disabled = true;
    fill(trouble);
    await act().catch((error) => fill(trouble, whyNoSeat(error)));
    element.disabled = false;
  };
  const element = el("button", { type: "button", class: style, onclick }, label);
  return element;
}

/** @param {Table} table */
function invitationView({ options }) {
  const listed = options.private ? "" : "Your table is in the lobby, and you can invite somebody too. ";
  const account = options.rated ? "" : " They need no account.";
  return [
    el("h2", {}, options.private ? "Invite a friend" : "Waiting for an opponent"),
    el("p", {}, `${listed}Send the link, or let them scan the code.${account}`),
    invitation(),
  ];
}

/** @param {string} path A route that answers with a table. @param {object} [body] */
async function goTo(path, body) {
  location.replace(`/table/${(await request("POST", path, body)).id}`);
}

/** @param {Table} table */
const playBot = ({ view }) => goTo("/tables", { terms: view.terms, opponent: `bot:${STAND_IN_BOT}` });

/** @param {Table} table */
function waysOut(table) {
  const leave = () => request("POST", `/tables/${tableId}/moves`, { seq: table.seq, move: "leave" });
  return el(
    "div",
    { class: "actions" },
    button(`Play the bot ${botTitle(STAND_IN_BOT)} instead`, "", () => leave().then(() => playBot(table))),
    button("Close the table", "quiet", () => leave().then(() => location.assign("/lobby"))),
  );
}

/** @param {Table} table */
const opponentName = (table) => el("bdi", {}, table.seats[farSeat(table)]?.name);

/** @param {Table} table */
function awaitingView(table) {
  const free = table.stakes ? "Leaving is free: you get your stake back." : "Leaving is free.";
  return [
    el("h2", {}, "Waiting for ", opponentName(table)),
    el("p", {}, `They are not at the table just now. No card is dealt until you are both here. ${free}`),
    termsList(table),
    trouble,
    waysOut(table),
  ];
}

/** @param {Table} table */
function hostView(table) {
  const opponent = memory.get("rematchWith", "");
  return [
    ...(opponent ? [el("h2", {}, `Waiting for ${opponent} to accept the rematch`)] : invitationView(table)),
    termsList(table),
    trouble,
    waysOut(table),
  ];
}

/** @param {Table} table */
function visitorView(table) {
  const host = table.seats.find(Boolean);
  const sit = async () => {
    await ensurePlayer();
    // The socket must be the new player's first, or a private table would shut it out as a stranger's.
    connection.reconnect();
    await request("POST", `/tables/${tableId}/join`);
  };
  return [
    el("h2", {}, el("bdi", {}, host?.name), " has a seat for you"),
    termsList(table),
    table.options.rated
      ? el(
          "p",
          {},
          "A rated game is for ",
          el("a", { href: `/sign-in?next=/table/${tableId}` }, "registered players"),
          ".",
        )
      : el("p", {}, "You need no account."),
    trouble,
    el(
      "div",
      { class: "actions" },
      button("Sit down", "primary large", sit),
      el("a", { href: "/lobby" }, "Not now"),
    ),
  ];
}

/** @param {Table} table */
function anotherGame(table) {
  const { terms } = table.view;
  const { clock, rated, help } = table.options;
  const invite = () => goTo("/tables", { terms, clock, rated, help, opponent: "invite" });
  const match = () => goTo("/quick-match", { terms, clock, rated });
  const bot = table.seats[1]?.bot;
  if (bot) return [button("Start again", "primary", () => goTo(`/tables/${tableId}/rematch`))];
  return [
    table.options.private
      ? button("Make a new invitation", "primary", invite)
      : button("Find another opponent", "primary", match),
    button(`Play the bot ${botTitle(STAND_IN_BOT)}`, "", () => playBot(table)),
  ];
}

/** @param {Table} table */
function closedView(table) {
  const stoodUp = isSeated(table) && table.end?.seat !== table.view.seat;
  const lobby = el(
    "a",
    { class: isSeated(table) ? null : "button primary", href: "/lobby" },
    "Go to the lobby",
  );
  return [
    el("h2", {}, "This table has closed"),
    stoodUp && el("p", {}, opponentName(table), " was not there for the deal."),
    el("p", {}, "No cards were dealt, nothing was rated, and any stake has been returned."),
    trouble,
    el("div", { class: "actions" }, isSeated(table) && anotherGame(table), lobby),
  ];
}

/** @param {Table} table */
function viewFor(table) {
  if (table.status === "waiting") return isSeated(table) ? hostView : visitorView;
  if (table.deal) return null;
  if (table.status === "finished") return closedView;
  return isSeated(table) && !table.seats[farSeat(table)]?.online ? awaitingView : null;
}

onTable((table, before) => {
  const view = viewFor(table);
  if (before && viewFor(before) === view) return;
  cover(...(view?.(table) ?? []));
  if (before && !view) playSound("chat");
});
