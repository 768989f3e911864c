/** Where the coach speaks at a table: in the rail of a wide screen, and otherwise above the felt. */

import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";

const WIDE = matchMedia("(width >= 1100px) and (height >= 520px)");

const dock = el("section", { class: "coach-dock paper", "aria-label": t("ui.coach.label"), hidden: true });

function place() {
  find(WIDE.matches ? ".rail" : ".room > main").prepend(dock);
}

/** With no content, the dock goes away. @param {...Parameters<typeof fill>[1]} content */
export function showInDock(...content) {
  fill(dock, ...content);
  dock.hidden = !dock.hasChildNodes();
}

/** @param {string} label @param {() => void} onclick */
export const closeButton = (label, onclick) =>
  el("button", { type: "button", class: "quiet coach-close", "aria-label": label, onclick }, "×");

WIDE.addEventListener("change", place);
place();
