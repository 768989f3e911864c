/** The player's own presets, which the room keeps, and the controls that save, rename and delete them. */

import { ApiError, currentPlayer, ensurePlayer, messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";
import { isolate, sentences } from "../format.js";
import { t } from "../i18n.js";

/** @import {Preset, RuleSet} from "../rules.js" */

export class SavedPresets {
  /** @type {Preset[]} */
  list = [];
  #name = find("#preset-name", HTMLInputElement);
  #naming = find("#preset-naming");
  #outcome = find("#preset-outcome");
  #problem = find("#preset-problem");
  /** @type {Preset | undefined} The chosen preset, if it is one of these. */
  #chosen;
  #canSave = false;
  #busy = false;
  #rules;
  #onChange;

  /**
   * @param {() => RuleSet | null} rules What to save; null if a field must be mended first.
   * @param {(saved?: Preset) => void} onChange Called when the list changes, with any preset just saved.
   */
  constructor(rules, onChange) {
    this.#rules = rules;
    this.#onChange = onChange;
    button("save-as").onclick = button("rename").onclick = () => this.#askName();
    button("save").onclick = () => this.#save(false);
    button("replace").onclick = () => this.#save(true);
    button("cancel").onclick = () => this.#finish("");
    button("delete").onclick = () => this.#delete();
    this.#name.addEventListener("input", () => this.#refuse(null));
    this.#name.addEventListener("keydown", (event) => {
      if (!["Enter", "Escape"].includes(event.key)) return;
      // Otherwise Enter submits the form around the picker, and Escape closes its dialog.
      event.preventDefault();
      button(event.key === "Enter" ? "save" : "cancel").click();
    });
    this.#load();
  }

  /** @param {Preset | undefined} preset The chosen one; none if the rules are custom. */
  offerFor(preset) {
    const chosen = this.list.find((each) => each === preset);
    if (chosen?.id !== this.#chosen?.id || this.#canSave !== !preset) {
      this.#naming.hidden = true;
      this.#refuse(null);
      fill(this.#outcome);
    }
    this.#chosen = chosen;
    this.#canSave = !preset;
    this.#showButtons();
  }

  #showButtons() {
    const naming = !this.#naming.hidden;
    button("save-as").hidden = naming || !this.#canSave;
    button("rename").hidden = button("delete").hidden = naming || !this.#chosen;
  }

  async #load() {
    if (!currentPlayer()) return;
    try {
      await this.#refresh();
    } catch (error) {
      fill(this.#problem, sentences(t("ui.picker.not-loaded"), messageOf(error)));
    }
  }

  /** @param {Preset} [saved] */
  async #refresh(saved) {
    this.list = (await request("GET", "/me/presets")).presets;
    this.#onChange(saved);
  }

  #askName() {
    this.#naming.hidden = false;
    this.#showButtons();
    fill(this.#outcome);
    this.#name.value = this.#chosen?.name ?? "";
    this.#name.focus();
    this.#name.select();
  }

  /** @param {boolean} replace */
  #save(replace) {
    const [name, terms, renamed] = [this.#name.value, this.#rules(), this.#chosen];
    if (!terms) return;
    this.#send(async () => {
      await ensurePlayer();
      const saved = await (renamed
        ? request("PATCH", `/me/presets/${renamed.id}`, { name })
        : request("POST", "/me/presets", { name, terms, replace }));
      await this.#refresh(saved);
      return t("ui.picker.saved", { name: isolate(saved.name) });
    });
  }

  #delete() {
    const preset = this.#chosen;
    if (!preset) return;
    this.#send(async () => {
      await request("DELETE", `/me/presets/${preset.id}`);
      await this.#refresh();
      return t("ui.picker.deleted", { name: isolate(preset.name) });
    });
  }

  /** @param {() => Promise<string>} change Answers with what to tell the player. */
  async #send(change) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      this.#finish(await change());
    } catch (error) {
      if (codeOf(error) === "no-such-preset") await this.#load();
      this.#refuse(error);
    }
    this.#busy = false;
  }

  /** @param {unknown} error Null takes the last one away. */
  #refuse(error) {
    fill(this.#problem, error ? messageOf(error) : null);
    button("replace").hidden = !(this.#canSave && codeOf(error) === "preset-name-taken");
  }

  /** @param {string} outcome */
  #finish(outcome) {
    this.#naming.hidden = true;
    this.#refuse(null);
    this.#showButtons();
    fill(this.#outcome, outcome);
    button(this.#chosen ? "rename" : "save-as").focus();
  }
}

/** @param {string} action */
const button = (action) => find(`[data-preset-action=${action}]`, HTMLButtonElement);

/** @param {unknown} error */
const codeOf = (error) => (error instanceof ApiError ? error.code : "");
