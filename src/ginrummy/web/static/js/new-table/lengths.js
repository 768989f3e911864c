/** For a game by days: lengths of game in the place of the presets, the shortest first. */

import { find } from "../dom.js";

/** @import {RulesPicker} from "../rules-picker/picker.js" */

export class Lengths {
  #tiles = find("#lengths");
  #choices = [...this.#tiles.querySelectorAll("input")];
  #picker;
  /** The rules as they were before the clock was chosen. @type {RulesPicker["terms"] | null} */
  #before = null;

  /** @param {RulesPicker} picker */
  constructor(picker) {
    this.#picker = picker;
    find("#presets").before(this.#tiles);
    for (const choice of this.#choices) choice.addEventListener("change", () => this.#choose(choice));
  }

  /** Starts with the shortest, and gives the earlier rules back if the clock is changed again. @param {boolean} byDays */
  offer(byDays) {
    if (byDays && !this.#before) {
      this.#before = this.#picker.terms;
      this.#choose(this.#choices[0]);
    } else if (!byDays && this.#before) {
      this.#picker.show(this.#before);
      this.#before = null;
    }
    this.#tiles.hidden = !byDays;
    find("#presets").hidden = byDays;
    const { game, target } = this.#picker.terms;
    for (const choice of this.#choices) {
      choice.checked = choice.dataset.game === game && Number(choice.dataset.target) === target;
    }
  }

  /** @param {HTMLInputElement} choice */
  #choose({ dataset: { game = "", target } }) {
    this.#picker.show({ ...this.#picker.terms, game, target: Number(target) });
  }
}
