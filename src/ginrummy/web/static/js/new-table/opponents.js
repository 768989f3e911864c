/** The room's bots, as choices in the form. */

import { messageOf, request } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { emblem } from "../players/emblem.js";
import { botTitle } from "../terms.js";

/** @typedef {{ name: string, character: string, strength: string, emblem: string }} Bot */

/** @param {HTMLElement} list @param {() => void} onShown */
export async function showBots(list, onShown) {
  try {
    /** @type {{ bots: Bot[] }} */
    const { bots } = await request("GET", "/bots");
    fill(list, bots.map(botChoice));
    onShown();
  } catch (error) {
    const retry = el(
      "button",
      { type: "button", onclick: () => showBots(list, onShown) },
      t("ui.new-table.try-again"),
    );
    const words = el("p", {}, t("ui.new-table.no-bots"), " ", messageOf(error));
    fill(list, el("div", { class: "notice error", role: "alert" }, words, retry));
  }
}

/** @param {Bot} bot @param {number} index Weakest first. @param {Bot[]} bots */
function botChoice(bot, index, bots) {
  const { name, character, strength } = bot;
  const hint = [t("ui.new-table.is-a-bot", { name: botTitle(name) }), character, strength].join(" ");
  const level = {
    class: "level",
    role: "img",
    "aria-label": t("ui.new-table.level", { level: index + 1, levels: bots.length }),
  };
  const pips = bots.map((_, pip) => el("i", { class: pip <= index ? "lit" : null }));
  return el(
    "label",
    { class: "choice" },
    el("input", { type: "radio", name: "opponent", value: `bot:${name}`, "data-hint": hint }),
    emblem(bot),
    el("strong", {}, botTitle(name)),
    el("span", { class: "visually-hidden" }, " ", t("ui.lobby.bot"), " "),
    el("span", level, pips),
  );
}
