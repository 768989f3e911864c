/** The picker's single rules: variant, game type, target, and a field for each house rule. */

import { find } from "../dom.js";
import { t } from "../i18n.js";
import { gameType, rules } from "../rules.js";
import { restored, settle } from "./rule-set.js";

/** @import {HouseValue, RuleSet} from "../rules.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const OTHER_TARGET = "other";

export class RuleFields {
  #fold = find("#single-rules", HTMLDetailsElement);
  #variant = find("#variant", HTMLSelectElement);
  #game = find("#game", HTMLSelectElement);
  #target = find("#target", HTMLSelectElement);
  #typedTarget = find("[name=other_target]", HTMLInputElement, this.#fold);
  #house = rules().houseRules.map(({ name }) => ({
    name,
    row: find(`[data-house-rule=${name}]`),
    control: /** @type {Control} */ (find(`#house-${name}`)),
    note: find(`#house-${name}-note`),
  }));
  /** Keeps a rule that the variant or game type rules out, so that it returns if they are changed back. */
  #wanted = restored({});

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.#fold.addEventListener("input", ({ target }) => {
      this.#take(/** @type {Control} */ (target));
      this.#draw(target);
      onEdit();
    });
    // The browser cannot focus an invalid field while it is folded away.
    this.#fold.addEventListener("invalid", () => (this.#fold.open = true), true);
  }

  /** @returns {RuleSet} */
  get terms() {
    return settle(this.#wanted).terms;
  }

  /** Whether a number is missing or out of range, so that `terms` is not what the fields show. */
  get unfinished() {
    return this.#fold.querySelector("input:invalid") !== null;
  }

  /** @param {RuleSet} terms */
  show(terms) {
    this.#wanted = settle(terms).terms;
    const { variant, game, target, house } = this.#wanted;
    this.#variant.value = variant;
    this.#game.value = game;
    const offered = [...this.#target.options].some(({ value }) => value === String(target));
    this.#target.value = offered ? String(target) : OTHER_TARGET;
    this.#typedTarget.value = offered ? "" : String(target);
    for (const { name, control } of this.#house) write(control, house[name] ?? this.#usual(name));
    this.#draw(null);
  }

  /** @param {string} name */
  #usual(name) {
    return gameType(this.#wanted).houseDefaults[name] ?? null;
  }

  /** @param {Control} control */
  #take(control) {
    const { name } = control;
    this.#wanted.variant = this.#variant.value;
    this.#wanted.game = this.#game.value;
    const target = this.#target.value === OTHER_TARGET ? this.#typedTarget : this.#target;
    if (target.value && target.validity.valid) this.#wanted.target = Number(target.value);
    if (!this.#house.some((field) => field.control === control)) return;
    // A rule that is put back follows the game type again.
    if (!control.validity.valid || read(control) === this.#usual(name)) delete this.#wanted.house[name];
    else this.#wanted.house[name] = read(control);
  }

  /** @param {EventTarget | null} edited */
  #draw(edited) {
    const { terms, blocked } = settle(this.#wanted);
    const { hasTarget, houseDefaults } = gameType(terms);
    for (const select of [this.#variant, this.#game]) {
      find(`#${select.id}-hint`).textContent = select.selectedOptions[0].dataset.hint ?? "";
    }
    find("[data-target]", HTMLElement, this.#fold).hidden = !hasTarget;
    const typed = this.#typedTarget;
    typed.hidden = typed.disabled = !hasTarget || this.#target.value !== OTHER_TARGET;
    find("#target-note").textContent = mistake(typed);

    for (const { name, row, control, note } of this.#house) {
      // What was mistyped stays for the player to mend.
      if (control !== edited && !mistake(control)) write(control, terms.house[name] ?? this.#usual(name));
      row.hidden = !(name in houseDefaults);
      control.disabled = row.hidden || name in blocked;
      row.classList.toggle("changed", name in terms.house);
      note.textContent = name in blocked ? t("ui.picker.blocked", { rule: blocked[name] }) : mistake(control);
    }
  }
}

/** @param {Control} control */
function mistake(control) {
  if (!(control instanceof HTMLInputElement) || control.disabled || control.validity.valid) return "";
  return t("ui.picker.range", { min: control.min, max: control.max });
}

/** @param {Control} control @returns {HouseValue} */
function read(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  if (!control.value) return null;
  return control.dataset.kind === "number" ? Number(control.value) : control.value;
}

/** @param {Control} control @param {HouseValue} value */
function write(control, value) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
  else control.value = String(value ?? "");
}
