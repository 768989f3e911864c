/** The form's house rules. Each follows the game type's default until the player changes it. */

import { find } from "../dom.js";
import { gameType, rules } from "../rules.js";

/** @import {HouseValue} from "../rules.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export class HouseRuleFields {
  #fields = rules().houseRules.map(({ name }) => {
    const row = find(`[data-house-rule=${name}]`);
    return { name, row, control: /** @type {Control} */ (find("[name]", HTMLElement, row)) };
  });
  /** @type {Set<string>} */
  #changed = new Set();

  constructor() {
    for (const { name, control } of this.#fields) {
      control.addEventListener("input", () => this.#changed.add(name));
    }
  }

  /** Shows only the rules that this game type uses. @param {string} game */
  setGame(game) {
    const defaults = gameType({ game }).houseDefaults;
    for (const { name, row, control } of this.#fields) {
      row.hidden = control.disabled = !(name in defaults);
      if (!this.#changed.has(name)) write(control, defaults[name] ?? null);
    }
  }

  get values() {
    const inUse = this.#fields.filter(({ control }) => !control.disabled);
    return Object.fromEntries(inUse.map(({ name, control }) => [name, read(control)]));
  }
}

/** @param {Control} control @returns {HouseValue} */
function read(control) {
  if (control instanceof HTMLSelectElement) return control.value || null;
  if (control.type === "checkbox") return control.checked;
  return control.value ? control.valueAsNumber : null;
}

/** @param {Control} control @param {HouseValue} value */
function write(control, value) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
  else control.value = String(value ?? "");
}
