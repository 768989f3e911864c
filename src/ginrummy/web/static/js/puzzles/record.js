/** The player's rating, and a button for each theme with how they have done in it. */

import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";

/** @import {Progress} from "./types.js" */

/** @param {Progress["mistakes"]} mistakes */
function mistakeWords({ due, later }) {
  if (due) return t("ui.puzzle.mistakes.due", { count: due });
  return later ? t("ui.puzzle.mistakes.later", { count: later }) : t("ui.puzzle.mistakes.none");
}

/** @param {Progress} you @param {string | null} chosen @param {(theme: string | null) => void} choose */
export function recordPanel({ rating, themes, mistakes }, chosen, choose) {
  /** @param {string | null} theme @param {string} label @param {Progress["themes"][string][]} counts */
  const button = (theme, label, counts) => {
    const tried = counts.reduce((sum, each) => sum + each.tried, 0);
    const solved = counts.reduce((sum, each) => sum + each.solved, 0);
    return el(
      "button",
      { type: "button", "aria-pressed": theme === chosen, onclick: () => choose(theme) },
      el("span", {}, label),
      " ",
      tried > 0 && el("small", {}, t("ui.puzzle.solved", { solved, tried })),
    );
  };
  return [
    el("p", { class: "puzzle-rating" }, tParts("ui.puzzle.rating", { rating: el("b", {}, rating) })),
    el(
      "div",
      { class: "themes", role: "group", "aria-label": t("ui.puzzle.themes") },
      button(null, t("ui.puzzle.all-themes"), Object.values(themes)),
      Object.entries(themes).map(([theme, count]) => button(theme, t(`ui.puzzle.theme.${theme}`), [count])),
    ),
    el("p", { class: "hint" }, mistakeWords(mistakes)),
  ];
}
