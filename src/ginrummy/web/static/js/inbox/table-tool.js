/** The inbox beside a card table: a button in the bar, and a passing line over the bar. Neither hides a card. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { LiveList } from "../lobby/live-list.js";
import { openDialog } from "../table/dialog.js";
import { addTool } from "../table/toolbar.js";
import "./alerts.js";
import { NEWS_MS, onEnding, onInbox } from "./inbox.js";
import { headline, KINDS, noticeRow } from "./notices.js";

const BELL = "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zM10 22h4";

const rows = el("ul", { class: "inbox-list" });
const list = new LiveList(rows, noticeRow);
/** @type {HTMLDialogElement | null} */
let dialog = null;
/** Made when first needed, so that it comes to the left of the table's own tools. @type {HTMLElement | null} */
let tool = null;

/** @param {import("../dom.js").Child[]} words */
function announce(words) {
  const line = el("p", { class: "notice" }, words);
  find(".notices").append(line);
  setTimeout(() => line.remove(), NEWS_MS);
}

function open() {
  const playing = document.querySelector(".timer:not([hidden])");
  const warning = playing && el("p", { class: "hint" }, t("ui.inbox.clock-keeps-running"));
  dialog = openDialog(t("ui.inbox.heading"), [rows, warning], [{ label: t("ui.inbox.not-now") }]);
}

onInbox((notices, arrived) => {
  list.show(notices);
  if (arrived.length && !KINDS[arrived[0].kind].calls) announce(headline(arrived[0]));
  if (!notices.length) {
    if (tool) tool.hidden = true;
    return dialog?.close();
  }
  tool ??= addTool("", BELL, open);
  tool.hidden = false;
  tool.classList.add("inbox-tool");
  find("span", HTMLElement, tool).textContent = t(`ui.inbox.tool.${KINDS[notices[0].kind].tool}`);
});
onEnding(announce);
