/** Which tables the visitor wants to see. */

import { find } from "../dom.js";
import { rules } from "../rules.js";

/** @typedef {import("./rows.js").Listing} Listing */

export class Filters {
  #form = find("#filters", HTMLFormElement);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#form.addEventListener("change", onChange);
    // The reset event fires before the fields change.
    this.#form.addEventListener("reset", () => setTimeout(onChange));
  }

  /** @param {Listing} table */
  allow({ terms }) {
    const shown = { variant: terms.variant, game: terms.game, stake: terms.stake ? "some" : "none" };
    return Object.entries(shown).every(([name, value]) => ["", value].includes(this.#chosen(name)));
  }

  /** The game to offer in one click: what the filters ask for, and never for a stake. */
  get quickTerms() {
    return {
      variant: this.#chosen("variant") || rules().defaults.variant,
      game: this.#chosen("game") || rules().defaults.game,
      target: rules().defaults.target,
    };
  }

  /** @param {string} name */
  #chosen(name) {
    return find(`[name=${name}]`, HTMLSelectElement, this.#form).value;
  }
}
