/** The room's bots, as choices in the form. */

import { messageOf, request } from "../api.js";
import { el, fill } from "../dom.js";
import { botTitle } from "../terms.js";

/** @typedef {{ name: string, character: string, strength: string }} Bot */

/** @param {HTMLElement} list @param {() => void} onShown */
export async function showBots(list, onShown) {
  try {
    /** @type {{ bots: Bot[] }} */
    const { bots } = await request("GET", "/bots");
    fill(list, bots.map(botChoice));
    onShown();
  } catch (error) {
    const retry = el("button", { type: "button", onclick: () => showBots(list, onShown) }, "Try again");
    const words = el("p", {}, `The list of bots did not load. ${messageOf(error)}`);
    fill(list, el("div", { class: "notice error", role: "alert" }, words, retry));
  }
}

/** @param {Bot} bot @param {number} index Weakest first. @param {Bot[]} bots */
function botChoice({ name, character, strength }, index, bots) {
  const hint = `${botTitle(name)} is a bot. ${character} ${strength}`;
  const level = { class: "level", role: "img", "aria-label": `level ${index + 1} of ${bots.length}` };
  const pips = bots.map((_, pip) => el("i", { class: pip <= index ? "lit" : null }));
  return el(
    "label",
    { class: "choice" },
    el("input", { type: "radio", name: "opponent", value: `bot:${name}`, "data-hint": hint }),
    el(
      "span",
      {},
      el("strong", {}, botTitle(name)),
      " ",
      el("span", { class: "hint" }, "Bot ", el("span", level, pips)),
    ),
  );
}
