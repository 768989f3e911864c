/** The board with a guide above it. The address ends in the step's number, so a reload keeps the place. */

import { withCards } from "../coach/words.js";
import { el, fill, find } from "../dom.js";
import { Board } from "../table/board/board.js";
import { drawn } from "../table/phrase.js";

/** @import {Child} from "../dom.js" */
/** @import {Action} from "../table/board/state.js" */

const panel = find(".guide");
const words = find("[aria-live]", HTMLElement, panel);
const progress = find("progress", HTMLProgressElement, panel);

/** @type {any[]} */
export const script = JSON.parse(panel.dataset.script ?? "");

/** The step that the address names, counted from 0. */
export function startingStep() {
  const named = Number.parseInt(location.hash.slice(1), 10);
  return named >= 1 && named <= script.length ? named - 1 : 0;
}

/** @param {string | Child[]} lead @param {string} text @param {"good" | "bad" | null} [tone] */
export const sentence = (lead, text, tone = null) =>
  el("p", {}, lead && el("b", { class: tone }, lead, " "), withCards(text));

export class Guide {
  /** The buttons to show after the game's own. @type {Action[]} */
  #actions = [];
  /** @type {Child[]} */
  #said = [];
  /** What the board has to say for itself, such as why a knock is refused. @type {unknown} */
  #notice = null;

  /** @param {(move: string) => void} onMove Hears each move that is tried, without any declared layout. */
  constructor(onMove) {
    this.board = new Board(find("#felt"), { send: (move) => onMove(move.split(":")[0]) });
    this.board.extend({
      actions: () => this.#actions,
      rendered: ({ notice }) => {
        if (notice !== this.#notice) fill(words, notice ? el("p", {}, drawn(notice)) : this.#said);
        this.#notice = notice;
      },
    });
    find(".cover").hidden = true;
    find("#felt").hidden = false;
    panel.hidden = false;
  }

  /** @param {number} step @param {number} done How many steps are behind the player. */
  place(step, done) {
    history.replaceState(null, "", `#${step + 1}`);
    progress.value = done / script.length;
  }

  /** @param {Child[]} said @param {{pointed?: string[], actions?: Action[]}} [extras] */
  say(said, { pointed = [], actions = [] } = {}) {
    this.#said = said;
    this.#actions = actions;
    fill(words, said);
    if (this.board.isDrawn) this.board.update({ pointed, notice: null, selected: null });
  }
}
