/** Talk between two people at a table, with mute and block. */

import { ApiError, messageOf, request } from "../../api.js";
import { openReport } from "../../club/report.js";
import { el, fill, find } from "../../dom.js";
import { isolate } from "../../format.js";
import { t } from "../../i18n.js";
import { rules } from "../../rules.js";
import { openDialog } from "../dialog.js";
import { farSeat, isSeated, playerName, seatLabel } from "../seats.js";
import { playSound } from "../sound.js";
import { addTool, ICONS } from "../toolbar.js";
import { memory, onTable, tableId, toast } from "./page.js";

/** @import {Table} from "../types.js" */

// Not words: a ready-made line is sent in English, and each player reads it in their own language.
const SENT = ["Good luck!", "Well played", "Thanks"];
const SHOWN = [t("ui.chat.good-luck"), t("ui.chat.well-played"), t("ui.chat.thanks")];

/** @param {string} text */
const worded = (text) => SHOWN[SENT.indexOf(text)] ?? text;

/** @type {Table | null} */
let table = null;
let drawnLines = "";
/** Whether the opponent is on the player's block list. The room keeps that list, and other pages change it. */
let blocked = false;

const log = el("div", { class: "chat-log", role: "log", "aria-label": t("ui.chat.log"), tabindex: 0 });
const trouble = el("p", { class: "notice error", role: "alert" });
const input = el("input", {
  "aria-label": t("ui.chat.field"),
  placeholder: t("ui.chat.field"),
  maxlength: rules().maxChatLength,
  autocomplete: "off",
});
input.addEventListener("input", () => fill(trouble));
const blocker = el(
  "button",
  { type: "button", class: "quiet", onclick: toggleBlock },
  t("ui.chat.block-player"),
);
const reporter = el("button", { type: "button", class: "quiet", onclick: report }, t("ui.report.open"));
const muted = el("input", {
  type: "checkbox",
  checked: memory.get("muted", false),
});
muted.addEventListener("change", () => mute(muted.checked));
const phrases = el(
  "div",
  { class: "phrases" },
  SENT.map((text) => el("button", { type: "button", onclick: () => say(text) }, worded(text))),
);
const form = el("form", { onsubmit: submit }, input, el("button", {}, t("ui.chat.send")));
const closure = el("p", { class: "hint", tabindex: -1, hidden: true });
const chat = el(
  "div",
  { class: "chat" },
  log,
  phrases,
  form,
  closure,
  trouble,
  el(
    "div",
    { class: "chat-guard" },
    el("label", { class: "check" }, muted, t("ui.chat.mute")),
    reporter,
    blocker,
  ),
);
const home = find("#chat");
const tool = addTool(t("ui.chat.title"), ICONS.chat, () => {
  openDialog(t("ui.chat.title"), [chat]).addEventListener("close", () => home.append(chat));
  log.scrollTop = log.scrollHeight;
  if (table) markUnread(table);
  void askIfBlocked();
});
const unread = el("span", { class: "unread", "aria-hidden": true, hidden: true });
tool.append(unread);
tool.classList.add("in-rail");
tool.hidden = true;
home.append(chat);

/** @param {string} text @returns {Promise<boolean>} Whether it was sent. */
async function say(text) {
  fill(trouble);
  try {
    await request("POST", `/tables/${tableId}/chat`, { text });
    return true;
  } catch (error) {
    // The room tells nobody that they are blocked, so only a refusal shows it.
    if (error instanceof ApiError && error.code === "chat-closed") {
      setClosed(true);
      closure.focus();
    } else fill(trouble, messageOf(error));
    return false;
  }
}

/** @param {boolean} closed Whether either player has blocked the other. */
function setClosed(closed) {
  phrases.hidden = form.hidden = closed;
  closure.hidden = !closed;
  fill(closure, closed && t("ui.chat.closed"));
}

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text && !(await say(text))) input.value ||= text;
}

/** @param {boolean} on */
function mute(on) {
  muted.checked = on;
  memory.set("muted", on);
  if (table) drawLog(table);
}

/** @param {{blocked: {id: string}[]}} list */
function noteBlocks(list) {
  if (!table) return;
  const opponent = table.seats[farSeat(table)];
  blocked = list.blocked.some(({ id }) => id === opponent?.id);
  fill(blocker, blocked ? t("ui.chat.unblock-player") : t("ui.chat.block-player"));
  setClosed(blocked);
  drawLog(table);
}

/** If the room does not answer, what we knew stands. */
const askIfBlocked = () => request("GET", "/blocks").then(noteBlocks, () => {});

function report() {
  const opponent = table?.seats[farSeat(table)];
  if (opponent) openReport(opponent, tableId);
}

function toggleBlock() {
  if (!table) return;
  const [name, player] = [playerName(table, farSeat(table)), table.seats[farSeat(table)]];
  /** @param {string} method @param {string} done */
  const change = (method, done) =>
    request(method, `/blocks/${player?.id}`).then(
      (list) => {
        fill(trouble);
        noteBlocks(list);
        toast("chat", done);
      },
      (error) => fill(trouble, messageOf(error)),
    );
  if (blocked) return void change("DELETE", t("ui.chat.unblocked", { name }));
  const run = () => change("PUT", t("ui.chat.blocked", { name }));
  const effect = t("ui.chat.block-effect");
  openDialog(
    t("ui.chat.block-title", { name }),
    [el("p", {}, effect)],
    [{ label: t("ui.dialog.cancel") }, { label: t("ui.chat.block"), style: "danger", run }],
  );
}

/** @param {Table} now */
const audible = (now) => now.chat.filter(({ seat }) => seat === now.view.seat || !(muted.checked || blocked));

/** @param {Table} now */
const heard = (now) => audible(now).filter(({ seat }) => seat !== now.view.seat);

/** Counts the lines that came while the log was out of sight, across reloads too. @param {Table} now */
function markUnread(now) {
  const newest = now.chat.at(-1)?.id ?? 0;
  if (log.offsetParent && newest > memory.get("chatRead", 0)) memory.set("chatRead", newest);
  const lastRead = memory.get("chatRead", 0);
  const count = heard(now).filter(({ id }) => id > lastRead).length;
  unread.hidden = count === 0;
  fill(unread, count);
  tool.setAttribute("aria-label", count ? t("ui.chat.unread", { count }) : t("ui.chat.title"));
}

/** @param {Table} now */
function drawLog(now) {
  const lines = audible(now);
  const ids = lines.map(({ id }) => id).join();
  if (ids === drawnLines) return;
  drawnLines = ids;
  markUnread(now);
  // Old lines stay as they are, or a screen reader would read them all again.
  const elements = lines.map(
    ({ id, seat, text }) =>
      log.querySelector(`[data-id="${id}"]`) ??
      el(
        "p",
        { "data-id": id, class: seat === now.view.seat ? "mine" : null },
        el("b", {}, seatLabel(now, seat)),
        " ",
        el("bdi", {}, worded(text)),
      ),
  );
  for (const old of [...log.children]) if (!elements.includes(old)) old.remove();
  elements.forEach((line, index) => {
    if (log.children[index] !== line) log.insertBefore(line, log.children[index] ?? null);
  });
  log.scrollTop = log.scrollHeight;
}

onTable((now, before) => {
  table = now;
  const betweenPeople = isSeated(now) && now.seats.every((player) => player && !player.bot);
  const isOpening = betweenPeople && tool.hidden;
  home.hidden = tool.hidden = !betweenPeople;
  const line = now.chat.findLast(({ seat }) => seat !== now.view.seat);
  const isNew = before && line && !before.chat.some(({ id }) => id === line.id);
  // The room carries no line from a blocked player, so a new one means that the block is gone.
  if (isNew && form.hidden) noteBlocks({ blocked: [] });
  if (isOpening) void askIfBlocked();
  drawLog(now);
  if (!isNew || muted.checked) return;
  playSound("chat");
  if (!log.offsetParent)
    toast("chat", t("ui.chat.line", { name: playerName(now, line.seat), text: isolate(worded(line.text)) }));
});
