/** Drawing the player's attention to the inbox: a count in the tab's title, a sound, and a tournament's call. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { playAlert } from "../table/sound.js";
import { onInbox } from "./inbox.js";
import { details, headline, KINDS, linkTo, pressing } from "./notices.js";

/** @import {Notice} from "./notices.js" */

/** A player who misses an on-screen game loses it, so its call comes back after this long. */
const CALL_AGAIN_MS = 60_000;

let prefix = "";

/** @param {number} count */
function countInTitle(count) {
  const own = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = count ? `(${count}) ` : "";
  document.title = prefix + own;
}

// A page may set its own title at any time.
new MutationObserver(() => {
  if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
}).observe(find("title"), { childList: true });

// Only the tab that was looked at last makes a sound. If that is a table's, it knows its own turns already.
const thisTab = Math.random();
const speaksForAll = () => getPref("lastTab", thisTab) === thisTab;
const noteLook = () => document.hidden || setPref("lastTab", thisTab);
document.addEventListener("visibilitychange", noteLook);
window.addEventListener("focus", noteLook);
window.addEventListener("pagehide", () => speaksForAll() && setPref("lastTab", null));
noteLook();

/** @type {{ key: string, dialog: HTMLDialogElement, timer?: number } | null} */
let call = null;

/** @param {Notice} notice */
function callDialog(notice) {
  const clockRuns = document.querySelector(".timer:not([hidden])");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "call", role: "alertdialog", "aria-labelledby": "call-heading" },
    // Focus goes to the words, so that a key meant for a card presses no button.
    el("h2", { id: "call-heading", tabindex: -1, autofocus: true }, t("ui.inbox.call")),
    el("p", {}, el("strong", {}, headline(notice))),
    details(notice),
    clockRuns && el("p", { class: "hint" }, t("ui.inbox.clock-keeps-running")),
    el(
      "div",
      { class: "actions" },
      linkTo(notice),
      el("button", { type: "button", onclick: () => dialog.close() }, t("ui.inbox.not-now")),
    ),
  );
  return document.body.appendChild(dialog);
}

/** A pairing with real cards is told once. @param {Notice | undefined} notice */
function showCall(notice) {
  if (notice?.key === call?.key) return;
  clearTimeout(call?.timer);
  call?.dialog.remove();
  call = null;
  if (!notice || getPref("pairingSeen", "") === notice.key) return;
  const dialog = callDialog(notice);
  const seen = () => notice.table || setPref("pairingSeen", notice.key);
  find("a", HTMLElement, dialog).addEventListener("click", seen);
  dialog.addEventListener("close", () => {
    seen();
    if (notice.table && call) call.timer = setTimeout(() => dialog.showModal(), CALL_AGAIN_MS);
  });
  call = { key: notice.key, dialog };
  dialog.showModal();
}

onInbox((notices, arrived) => {
  countInTitle(pressing(notices).length);
  showCall(notices.find(({ kind }) => KINDS[kind].calls));
  const [first] = pressing(arrived);
  if (first && speaksForAll()) void playAlert(KINDS[first.kind].calls ? "call" : "chat");
});
