/** The inbox beside a card table: a button in the bar, and a passing line over the bar. Neither hides a card. */

import { el, find } from "../dom.js";
import { openDialog } from "../table/dialog.js";
import { addTool } from "../table/toolbar.js";
import { NEWS_MS, watchInbox } from "./inbox.js";
import { headline, KINDS } from "./notices.js";

const BELL = "M6 17v-6a6 6 0 0 1 12 0v6l2 2H4zM10 22h4";

/** @type {HTMLDialogElement | null} */
let dialog = null;
/** Made when first needed, so that it comes to the left of the table's own tools. @type {HTMLElement | null} */
let tool = null;
let loaded = false;

/** @param {import("../dom.js").Child[]} words */
function announce(words) {
  const line = el("p", { class: "notice" }, words);
  find(".notices").append(line);
  setTimeout(() => line.remove(), NEWS_MS);
}

function open() {
  const playing = document.querySelector(".timer:not([hidden])");
  const warning =
    playing && el("p", { class: "hint" }, "If you go to another table, the clock here keeps running.");
  dialog = openDialog("Waiting for you", [list, warning], [{ label: "Not now" }]);
}

const list = watchInbox({
  onChange(notices, arrived) {
    // What was waiting before this page opened is no news: the button is enough.
    if (loaded && arrived.length) announce(headline(arrived[0]));
    loaded = true;
    if (!notices.length) {
      if (tool) tool.hidden = true;
      return dialog?.close();
    }
    tool ??= addTool("", BELL, open);
    tool.hidden = false;
    tool.classList.add("inbox-tool");
    find("span", HTMLElement, tool).textContent = KINDS[notices[0].kind].label;
  },
  onEnding: announce,
});
