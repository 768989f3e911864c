/** The coach's figures on the knock sheet, for whichever layout is chosen. */

import { askCoach, messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { roughPercent, signed } from "./words.js";

/** @import {Prospects} from "./types.js" */

/** @param {string} figure @param {string} key */
const tile = (figure, key) => el("p", { class: "prospect" }, tParts(key, { figure: el("b", {}, figure) }));

/** @param {Prospects} prospects */
function tiles({ undercut, knock, play_on, win, win_playing_on }) {
  if (win !== null && win_playing_on !== null) {
    return [
      tile(roughPercent(win), "ui.prospect.win-knocking"),
      tile(roughPercent(win_playing_on), "ui.prospect.win-playing-on"),
    ];
  }
  return [
    tile(roughPercent(undercut), "ui.prospect.undercut"),
    tile(signed(knock, 1), "ui.prospect.points-knocking"),
    play_on !== null && tile(signed(play_on, 1), "ui.prospect.points-playing-on"),
  ];
}

/** @param {string} tableId @param {string} card @param {HTMLDialogElement} dialog */
export function showProspects(tableId, card, dialog) {
  const figures = el("div", { class: "prospects", role: "status" });
  const seen = el("p", { class: "prospects-seen", role: "status" });
  find(".sheet-body", HTMLElement, dialog).append(figures, seen);
  let newest = 0;

  /** @param {Prospects} prospects */
  function shown(prospects) {
    if (!seen.textContent) fill(seen, prospects.seen);
    return tiles(prospects);
  }

  /** @param {string} melds Empty for the automatic layout. */
  async function ask(melds) {
    const call = ++newest;
    const query = new URLSearchParams(melds ? { card, melds } : { card });
    fill(figures, t("ui.coach.thinking"));
    const answer = await askCoach("GET", `/tables/${tableId}/knock?${query}`).then(shown, messageOf);
    if (call === newest) fill(figures, answer);
  }

  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "layout") void ask(target.value);
  });
  void ask("");
}
