/** The room's bots, as choices in the form. */

import { request } from "../api.js";
import { el, fill } from "../dom.js";
import { botTitle } from "../terms.js";

/** @typedef {{ name: string, character: string, strength: string }} Bot */

/** @param {HTMLElement} list */
export async function showBots(list) {
  /** @type {{ bots: Bot[] }} */
  const { bots } = await request("GET", "/bots");
  fill(list, bots.map(botChoice));
}

/** @param {Bot} bot */
function botChoice({ name, character, strength }) {
  return el(
    "label",
    { class: "choice" },
    el("input", { type: "radio", name: "opponent", value: `bot:${name}` }),
    el(
      "span",
      {},
      el("strong", {}, botTitle(name)),
      " ",
      el("span", { class: "badge" }, "Bot"),
      el("span", { class: "hint" }, character),
      el("span", { class: "hint strength" }, strength),
    ),
  );
}
