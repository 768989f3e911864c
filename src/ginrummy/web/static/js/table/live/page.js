/**
 * What the parts of the table's page share: the board, the connection, and the newest table. This alone can show
 * and play a hand, so on a slow link the parts may arrive after the first table.
 */

import { request } from "../../api.js";
import { el, fill, find } from "../../dom.js";
import { t } from "../../i18n.js";
import { getPref } from "../../prefs.js";
import { Board } from "../board/board.js";
import { Witness } from "../fair/witness.js";
import { Memory } from "../memory.js";
import { Connection } from "./connection.js";
import { SeatKeeper } from "./signed-out.js";

/** @import {Table} from "../types.js" */
/** @typedef {(table: Table, before: Table | null) => void} Listener */

const TOAST_MS = 6000;
/** @type {Record<string, string>} */
const LINK_TROUBLE = {
  reconnecting: t("ui.table.reconnecting"),
  retrying: t("ui.table.resending"),
};
/** Refusals after which the right table follows by itself. */
const SELF_MENDING = ["stale-seq", "bad-token"];

export const tableId = find("[data-table-id]").dataset.tableId ?? "";
export const memory = new Memory(tableId);
export const witness = new Witness(memory);
export const board = new Board(find("#felt"), { send, memory });

export const applyCounting = () =>
  board.hide({ melds: !getPref("groupMelds", true), count: !getPref("liveCount", true) });

applyCounting();

/** @type {Listener[]} */
const listeners = [];
/** @type {Table | null} */
let newest = null;
let lastRefusal = { code: "", message: "" };
const seatKeeper = new SeatKeeper(memory);
let signedOut = false;
let isShutOut = false;
let isBoardHeld = false;

/** Hears each table as it arrives. The board may still be showing the moves before it. @param {Listener} listener */
export function onTable(listener) {
  listeners.push(listener);
  // Later, once the rest of the part's module has run.
  if (newest) queueMicrotask(() => newest && !signedOut && !isShutOut && listener(newest, null));
}

/** @param {string} move @param {Table | null} [seen] The table that the player was looking at. */
export function send(move, seen = newest) {
  if (!seen || !newest || signedOut) return;
  if (move !== "ready") connection.send(move, seen.seq);
  else if (newest.view.legal.includes("ready"))
    connection.send(`ready ${witness.contribute(newest)}`, newest.seq);
}

/** The board may be showing an earlier one. */
export const newestTable = () => newest;

/** Keeps new tables off the board, while it shows an earlier position. */
export function holdBoard() {
  isBoardHeld = true;
}

export function releaseBoard() {
  isBoardHeld = false;
  if (newest) void board.show(newest);
}

/** A notice that stays until it is set to "". @param {string} name @param {string} text */
function banner(name, text) {
  const notices = find(".notices");
  const shown = notices.querySelector(`[data-name="${name}"]`);
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text) notices.append(el("p", { class: "notice", "data-name": name }, text));
}

/** @type {Map<string, number>} */
const toastTimers = new Map();

/** A notice that goes by itself. @param {string} name @param {string} text */
export function toast(name, text) {
  banner(name, text);
  clearTimeout(toastTimers.get(name));
  toastTimers.set(
    name,
    setTimeout(() => banner(name, ""), TOAST_MS),
  );
}

/** Covers the felt with a sheet of paper, or with no content uncovers it. @param {...Parameters<typeof fill>[1]} content */
export function cover(...content) {
  fill(find(".cover .panel"), ...content);
  find(".cover").hidden = content.length === 0;
  find("#felt").hidden = content.length > 0;
}

/** @param {boolean} canWatch */
function showSignedOut(canWatch) {
  if (signedOut) return;
  signedOut = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find(".tools").hidden = true;
  document.title = t("ui.signed-out.tab-title");
  cover(...seatKeeper.notice(tableId, canWatch));
}

/** The player may have signed in again in another tab. */
async function returnIfSignedIn() {
  if (!signedOut || document.hidden) return;
  const me = await request("GET", "/me").catch(() => null);
  if (me && me.id === seatKeeper.sitter?.id) location.reload();
}

function showShutOut() {
  isShutOut = true;
  const lobby = el("a", { class: "button primary", href: "/lobby" }, t("ui.table.go-to-lobby"));
  const signIn = el("a", { href: `/sign-in?next=/table/${tableId}` }, t("ui.table.sign-in"));
  cover(
    el("h2", {}, t("ui.table.shut-out")),
    el("p", {}, lastRefusal.message),
    el("p", { class: "actions" }, lobby, signIn),
  );
}

/** Only a page that somebody is looking at says the first `ready`, so that nobody loses a game unseen. */
function greetFirstDeal() {
  const undealt = newest?.status === "playing" && !newest.deal;
  connection.setAway(undealt && document.hidden);
  if (undealt && !document.hidden) send("ready");
}

document.addEventListener("visibilitychange", greetFirstDeal);
document.addEventListener("visibilitychange", returnIfSignedIn);

export const connection = new Connection(tableId, {
  onTable(table) {
    if (seatKeeper.isLost(table)) return showSignedOut(true);
    if (signedOut) return location.reload();
    // A repeated move is answered late, and must not take the table back in time.
    if (newest && table.seq < newest.seq) return;
    const before = newest;
    newest = table;
    witness.observe(table);
    // `waiting.js` does this too, once it has arrived.
    if (table.deal && !before?.deal) cover();
    for (const listener of listeners) listener(table, before);
    if (!isBoardHeld) void board.show(table);
    greetFirstDeal();
    if (table.deal || table.status !== "playing") void import("./main.js");
  },
  onSending: (move) => board.showSending(move),
  onAccepted(move) {
    if (move.startsWith("ready ")) witness.accepted(move.slice("ready ".length));
  },
  onRefused({ code, message }) {
    lastRefusal = { code, message };
    if (signedOut) return;
    if (!board.isDrawn) fill(find(".cover .panel"), el("p", {}, message));
    else if (!SELF_MENDING.includes(code)) board.say([message]);
  },
  onState(state) {
    banner("link", LINK_TROUBLE[state] ?? "");
    if (state !== "closed") return;
    if (seatKeeper.sitter && lastRefusal.code === "private-table") showSignedOut(false);
    else showShutOut();
  },
});
