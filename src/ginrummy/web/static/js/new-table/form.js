/** The form that opens a table. Its defaults follow the opponent until they are changed. */

import { currentPlayer } from "../api.js";
import { fill, find } from "../dom.js";
import { getPref, setPref } from "../prefs.js";
import { RulesPicker } from "../rules-picker/picker.js";
import { accountLink, sitDown, USUAL_OPPONENT } from "../sit-down.js";
import { showBots } from "./opponents.js";
import { StakeFields } from "./stake.js";

/** @type {Record<string, string>} */
const SUBMIT_WORDS = { invite: "Get the invitation", open: "Open the table" };

export class NewTableForm {
  #form = find("#new-table", HTMLFormElement);
  #problem = find("[data-problem]", HTMLElement, this.#form);
  #submit = find("[type=submit]", HTMLButtonElement, this.#form);
  #stake = new StakeFields(() => this.#labelSubmit());
  #rules = new RulesPicker({ memory: "rules", initial: olderMemory() });
  /** @type {Map<string, string | boolean>} What the player set by hand, which no default overrides. */
  #chosen = new Map();

  constructor() {
    this.#form.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.#chosen.set(target.name, target.value);
      if (target instanceof HTMLInputElement) this.#chosen.set(target.name, target.checked);
      this.#update();
    });
    // A text field's change event waits until the field is left, which is too late to drop its error.
    this.#form.addEventListener("input", () => fill(this.#problem));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#open();
    });
    showBots(find("[data-bots]", HTMLElement, this.#form), () =>
      this.chooseOpponent(this.#opponent || getPref("opponent", USUAL_OPPONENT)),
    );
    this.#update();
  }

  /** @param {string} opponent */
  chooseOpponent(opponent) {
    for (const choice of this.#form.querySelectorAll("input")) {
      if (choice.name === "opponent") choice.checked = choice.value === opponent;
    }
    this.#update();
  }

  get #opponent() {
    return String(new FormData(this.#form).get("opponent") ?? "");
  }

  /** @param {string} name */
  #input(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  /** @param {string} name */
  #select(name) {
    return find(`[name=${name}]`, HTMLSelectElement, this.#form);
  }

  #update() {
    if (!this.#chosen.has("clock")) {
      this.#select("clock").value = this.#opponent === "open" ? "relaxed" : "untimed";
    }
    fill(find("#clock-hint"), this.#select("clock").selectedOptions[0].dataset.hint);
    this.#describeOpponent();
    this.#stake.setGame(this.#rules.terms.game);
    this.#updateOptions();
    this.#submit.disabled = !this.#opponent;
    this.#problem.textContent = "";
  }

  /** The button names the stake, since on a phone the field may be out of sight by then. */
  #labelSubmit() {
    const { words } = this.#stake;
    const action = SUBMIT_WORDS[this.#opponent] ?? "Deal";
    fill(this.#submit, words ? `${action} · ${words}` : action);
  }

  #describeOpponent() {
    const words = this.#form.querySelector("[name=opponent]:checked")?.getAttribute("data-hint") ?? "";
    const hint = find("#opponent-hint");
    if (hint.textContent !== words) hint.textContent = words;
  }

  #updateOptions() {
    const againstBot = this.#opponent.startsWith("bot:");
    if (againstBot && this.#select("clock").value === "untimed") fill(find("#clock-hint"), "Take your time.");
    const isGuest = currentPlayer()?.guest ?? true;
    const register = [accountLink("/register", "Register"), " to play rated games."];
    find("[data-rated]", HTMLElement, this.#form).hidden = againstBot;
    this.#offer("rated", false, againstBot ? [] : isGuest ? register : null);
    const serious = this.#input("rated").checked || this.#input("staked").checked;
    this.#offer("help", againstBot, serious ? ["Only in unrated games with no stake."] : null);
  }

  /**
   * @param {string} name
   * @param {boolean} usually
   * @param {(string | Node)[] | null} whyNot
   */
  #offer(name, usually, whyNot) {
    const box = this.#input(name);
    box.disabled = whyNot !== null;
    box.checked = !box.disabled && Boolean(this.#chosen.get(name) ?? usually);
    fill(find(`[data-${name}-hint]`, HTMLElement, this.#form), whyNot);
  }

  async #open() {
    const amounts = await this.#stake.confirmed((reason) => fill(this.#problem, reason));
    if (!amounts) return;
    const table = {
      terms: { ...this.#rules.terms, ...amounts },
      opponent: this.#opponent,
      clock: this.#select("clock").value,
      rated: this.#input("rated").checked,
      help: this.#input("help").checked,
    };
    this.#rules.remember();
    setPref("opponent", this.#opponent);
    await sitDown("/tables", table, this.#problem);
  }
}

/** Earlier versions remembered three of the form's fields, each by itself. */
function olderMemory() {
  const target = Number(getPref("target", "")) || Number(getPref("otherTarget", ""));
  return { variant: getPref("variant", ""), game: getPref("game", ""), target };
}
