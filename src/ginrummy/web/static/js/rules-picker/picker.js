/** Chooses a game's rules: a preset, or single rules. Its markup is rules_picker.html, inside any form. */

import { club } from "../club/settings.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { rules } from "../rules.js";
import { houseRuleCount, rulesList, termsTitle } from "../terms.js";
import { RuleFields } from "./fields.js";
import { restored, sameRules } from "./rule-set.js";
import { SavedPresets } from "./saved.js";

/** @import {Preset, RuleSet} from "../rules.js" */

const CUSTOM = "custom";

export class RulesPicker {
  #root = find("#rules-picker");
  #customChip = chip({ id: CUSTOM, name: t("ui.picker.custom") });
  #fields = new RuleFields(() => this.#changed());
  #saved = new SavedPresets(
    () => this.#checkedTerms(),
    (saved) => {
      fill(find("#saved-presets"), [...club.presets, ...this.#saved.list].map(chip));
      this.#chosenId = saved?.id ?? this.#chosenId;
      this.#draw();
    },
  );
  /** Decides between presets that have the same rules. */
  #chosenId = "";
  /** @type {RuleSet | null} The last rules that matched no preset, kept so that a look at another loses nothing. */
  #custom = null;
  #memory;
  #onChange;

  /**
   * @param {object} [options]
   * @param {string} [options.memory] The preference that `remember` writes, and that the picker starts from.
   * @param {Partial<RuleSet>} [options.initial] Where it starts if nothing is remembered.
   * @param {() => void} [options.onChange]
   */
  constructor({ memory, initial = {}, onChange } = {}) {
    this.#memory = memory;
    this.#onChange = onChange;
    fill(find("#presets"), rules().presets.map(chip), this.#customChip);
    fill(find("#saved-presets"), club.presets.map(chip));
    this.#root.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "preset") this.#choose(target.value);
    });
    this.#fields.show(restored(memory ? getPref(memory, initial) : initial));
    this.#draw();
  }

  /** A table's terms, but for the stake. */
  get terms() {
    return this.#fields.terms;
  }

  /** @param {RuleSet} terms */
  show(terms) {
    this.#fields.show(terms);
    this.#changed();
  }

  remember() {
    if (this.#memory) setPref(this.#memory, this.terms);
  }

  get #presets() {
    return [...rules().presets, ...club.presets, ...this.#saved.list];
  }

  /** @param {string} id */
  #choose(id) {
    this.#chosenId = id;
    this.show(this.#presets.find((preset) => preset.id === id)?.terms ?? this.#custom ?? this.terms);
  }

  #checkedTerms() {
    const inputs = [...this.#root.querySelectorAll("input")];
    return inputs.every((input) => input.reportValidity()) ? this.terms : null;
  }

  #changed() {
    this.#draw();
    this.#onChange?.();
  }

  #draw() {
    const { terms, unfinished } = this.#fields;
    /** @param {RuleSet} some */
    const presetsWith = (some) => this.#presets.filter((preset) => sameRules(preset.terms, some));
    const matches = unfinished ? [] : presetsWith(terms);
    const preset = matches.find(({ id }) => id === this.#chosenId) ?? matches.at(0);
    if (!preset) this.#custom = terms;
    else if (this.#custom && presetsWith(this.#custom).length) this.#custom = null;

    this.#customChip.hidden = !this.#custom;
    find(`[name=preset][value="${preset?.id ?? CUSTOM}"]`, HTMLInputElement, this.#root).checked = true;
    const hint = find("#preset-hint");
    const words = preset?.hint ?? outline(terms);
    // A screen reader would read the same words out again.
    if (hint.textContent !== words) hint.textContent = words;
    fill(find("#rule-differences"), rulesList(terms));
    this.#saved.offerFor(preset);
  }
}

/** Stands in for a preset's hint, so it must be as short. @param {RuleSet} terms */
function outline(terms) {
  const [title, count] = [termsTitle(terms), houseRuleCount(terms)];
  if (count === 0) return `${title}.`;
  return t("ui.picker.outline", { title, count });
}

/** @param {Pick<Preset, "id" | "name">} preset */
function chip({ id, name }) {
  const radio = el("input", { type: "radio", name: "preset", value: id });
  return el("label", { class: "choice" }, radio, el("strong", {}, el("bdi", {}, name)));
}
