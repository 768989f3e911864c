/** Before the game: the invitation for whoever opened the table, and the empty seat for a visitor. */

import { ensurePlayer, request } from "../../api.js";
import { el, fill } from "../../dom.js";
import { whyNoSeat } from "../../sit-down.js";
import { botTitle } from "../../terms.js";
import { isSeated } from "../seats.js";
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

/** @param {Table} table */
function hostView(table) {
  const leave = () => request("POST", `/tables/${tableId}/moves`, { seq: table.seq, move: "resign" });
  const playBot = async () => {
    await leave();
    const next = await request("POST", "/tables", {
      terms: table.view.terms,
      opponent: `bot:${STAND_IN_BOT}`,
    });
    location.replace(`/table/${next.id}`);
  };
  const opponent = memory.get("rematchWith", "");
  return [
    ...(opponent ? [el("h2", {}, `Waiting for ${opponent} to accept the rematch`)] : invitationView(table)),
    termsList(table),
    trouble,
    el(
      "div",
      { class: "actions" },
      button(`Play the bot ${botTitle(STAND_IN_BOT)} instead`, "", playBot),
      button("Close the table", "quiet", () => leave().then(() => location.assign("/lobby"))),
    ),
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

function closedView() {
  return [
    el("h2", {}, "This table has closed"),
    el("p", {}, "No cards were dealt, and any stake has been returned."),
    trouble,
    el("a", { class: "button primary", href: "/lobby" }, "Go to the lobby"),
  ];
}

/** @param {Table} table */
function viewFor(table) {
  if (table.status === "waiting") return isSeated(table) ? hostView : visitorView;
  return table.status === "finished" && !table.deal ? closedView : null;
}

onTable((table, before) => {
  const view = viewFor(table);
  if (before && viewFor(before) === view) return;
  cover(...(view?.(table) ?? []));
  if (before && !view) playSound("chat");
});
