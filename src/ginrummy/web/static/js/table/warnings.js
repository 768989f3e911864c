/** Lines that stay above the felt for as long as they are true. Unlike a toast, they cover nothing. */

import { el, find } from "../dom.js";

const warnings = el("div", { class: "warnings", role: "alert" });
find("#felt").before(warnings);

/** Shows a warning, or with no text removes it. @param {string} name @param {string} text */
export function warn(name, text) {
  const shown = warnings.querySelector(`[data-name="${name}"]`);
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text) warnings.append(el("p", { "data-name": name }, text));
}
