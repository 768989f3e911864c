/** Talk between two people at a table, with mute and block. */

import { messageOf, request } from "../../api.js";
import { el, fill, find } from "../../dom.js";
import { rules } from "../../rules.js";
import { openDialog } from "../dialog.js";
import { farSeat, isSeated, playerName, who } from "../seats.js";
import { playSound } from "../sound.js";
import { addTool, ICONS } from "../toolbar.js";
import { memory, onTable, tableId, toast } from "./page.js";

/** @import {Table} from "../types.js" */

const PHRASES = ["Good luck!", "Well played", "Thanks"];

/** @type {Table | null} */
let table = null;
let drawnLines = "";

const log = el("div", { class: "chat-log", role: "log", "aria-label": "Messages", tabindex: 0 });
const trouble = el("p", { class: "notice error", role: "alert" });
const input = el("input", {
  "aria-label": "Message",
  placeholder: "Message",
  maxlength: rules().maxChatLength,
  autocomplete: "off",
});
const muted = el("input", {
  type: "checkbox",
  checked: memory.get("muted", false),
});
muted.addEventListener("change", () => mute(muted.checked));
const chat = el(
  "div",
  { class: "chat" },
  log,
  el(
    "div",
    { class: "phrases" },
    PHRASES.map((text) => el("button", { type: "button", onclick: () => say(text) }, text)),
  ),
  el("form", { onsubmit: submit }, input, el("button", {}, "Send")),
  trouble,
  el(
    "div",
    { class: "chat-guard" },
    el("label", { class: "check" }, muted, "Mute"),
    el("button", { type: "button", class: "quiet", onclick: confirmBlock }, "Block player"),
  ),
);
const home = find("#chat");
const tool = addTool("Chat", ICONS.chat, () => {
  tool.classList.remove("unread");
  openDialog("Chat", [chat]).addEventListener("close", () => home.append(chat));
  log.scrollTop = log.scrollHeight;
});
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
    fill(trouble, messageOf(error));
    return false;
  }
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

function confirmBlock() {
  if (!table) return;
  const [name, player] = [playerName(table, farSeat(table)), table.seats[farSeat(table)]];
  const run = () =>
    request("PUT", `/blocks/${player?.id}`).then(
      () => {
        mute(true);
        toast("chat", `${name} is blocked.`);
      },
      (error) => fill(trouble, messageOf(error)),
    );
  const effect = "You will not see their messages, and they cannot sit at your tables. This game goes on.";
  openDialog(
    `Block ${name}?`,
    [el("p", {}, effect)],
    [{ label: "Cancel" }, { label: "Block", style: "danger", run }],
  );
}

/** @param {Table} now */
const audible = (now) => now.chat.filter(({ seat }) => !muted.checked || seat === now.view.seat);

/** @param {Table} now */
function drawLog(now) {
  const lines = audible(now);
  const ids = lines.map(({ id }) => id).join();
  if (ids === drawnLines) return;
  drawnLines = ids;
  // Old lines stay as they are, or a screen reader would read them all again.
  const elements = lines.map(
    ({ id, seat, text }) =>
      log.querySelector(`[data-id="${id}"]`) ??
      el(
        "p",
        { "data-id": id, class: seat === now.view.seat ? "mine" : null },
        el("b", {}, who(now, seat)),
        " ",
        el("bdi", {}, text),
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
  home.hidden = tool.hidden = !betweenPeople;
  drawLog(now);
  const line = audible(now).at(-1);
  if (!before || !line || line.seat === now.view.seat || before.chat.some(({ id }) => id === line.id)) return;
  playSound("chat");
  if (log.offsetParent) return;
  tool.classList.add("unread");
  toast("chat", `${playerName(now, line.seat)}: ${line.text}`);
});
