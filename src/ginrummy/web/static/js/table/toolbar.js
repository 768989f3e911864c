/** The title and the buttons in the bar above the felt. */

import { el, fill, find, svg } from "../dom.js";
import { tParts } from "../i18n.js";
import { gameType, variantOf } from "../rules.js";

/** Outlines on a grid of 24. */
export const ICONS = {
  score: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  shield: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
  tick: "M9 12l2 2.5 4-5",
  cross: "M9.5 9.5l5 5M14.5 9.5l-5 5",
  menu: "M4 7h16M4 12h16M4 17h16",
};

/** @param {string} outline */
export const icon = (outline) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: outline }));

/** Each new tool goes to the left of the others. @param {string} label @param {string} outline @param {() => void} onclick */
export function addTool(label, outline, onclick) {
  const button = el(
    "button",
    { type: "button", class: "tool", onclick },
    icon(outline),
    el("span", {}, label),
  );
  find(".tools").prepend(button);
  return button;
}

/** In parts, so that a narrow bar can leave out the game type. @param {import("../terms.js").Terms} terms */
export function showTitle(terms) {
  const { label, hasTarget } = gameType(terms);
  const game = el("span", { class: hasTarget && "inessential" }, label);
  fill(
    find("h1"),
    el("span", {}, variantOf(terms).label),
    el("span", { class: "inessential" }, " · "),
    hasTarget ? el("span", {}, tParts("ui.terms.game-to-target", { game, target: terms.target })) : game,
  );
}
