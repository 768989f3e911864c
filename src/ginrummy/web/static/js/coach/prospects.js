/** The coach's figures on the knock sheet, for whichever layout is chosen. */

import { askCoach, messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";
import { percent, signed } from "./words.js";

/** @import {Prospects} from "./types.js" */

/** @param {string} figure @param {string} label */
const tile = (figure, label) => el("p", { class: "prospect" }, el("b", {}, figure), ` ${label}`);

/** @param {Prospects} prospects */
function tiles({ undercut, knock, play_on, win, win_playing_on }) {
  if (win !== null && win_playing_on !== null) {
    return [
      tile(percent(win), "chance to win the game if you knock"),
      tile(percent(win_playing_on), "chance to win the game if you play on"),
    ];
  }
  return [
    tile(percent(undercut), "chance of an undercut"),
    tile(signed(knock, 1), "expected points if you knock"),
    play_on !== null && tile(signed(play_on, 1), "expected points if you play on"),
  ];
}

/** @param {string} tableId @param {string} card @param {HTMLDialogElement} dialog */
export function showProspects(tableId, card, dialog) {
  const figures = el("div", { class: "prospects", role: "status" });
  find(".sheet-body", HTMLElement, dialog).append(figures);
  let newest = 0;

  /** @param {string} melds Empty for the automatic layout. */
  async function ask(melds) {
    const call = ++newest;
    const query = new URLSearchParams(melds ? { card, melds } : { card });
    fill(figures, "The coach is thinking…");
    const answer = await askCoach("GET", `/tables/${tableId}/knock?${query}`).then(tiles, messageOf);
    if (call === newest) fill(figures, answer);
  }

  dialog.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "layout") void ask(target.value);
  });
  void ask("");
}
