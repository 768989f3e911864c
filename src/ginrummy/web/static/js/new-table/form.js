/** The form that opens a table. Its defaults follow the opponent and the game type until they are changed. */

import { currentPlayer } from "../api.js";
import { fill, find } from "../dom.js";
import { getPref, setPref } from "../prefs.js";
import { gameType } from "../rules.js";
import { accountLink, sitDown, USUAL_OPPONENT } from "../sit-down.js";
import { HouseRuleFields } from "./house-rules.js";
import { showBots } from "./opponents.js";
import { StakeFields } from "./stake.js";

/** The next visit starts from these choices. It never starts from a stake. */
const REMEMBERED = ["variant", "game", "target"];
/** @type {Record<string, string>} */
const SUBMIT_WORDS = { invite: "Get the invitation", open: "Open the table" };

export class NewTableForm {
  #form = find("#new-table", HTMLFormElement);
  #problem = find("[data-problem]", HTMLElement, this.#form);
  #submit = find("[type=submit]", HTMLButtonElement, this.#form);
  #stake = new StakeFields(() => this.#labelSubmit());
  #house = new HouseRuleFields();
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
    // The browser cannot focus an invalid field while the house rules are folded away.
    this.#form.addEventListener("invalid", unfold, true);
    showBots(find("[data-bots]", HTMLElement, this.#form), () =>
      this.chooseOpponent(this.#opponent || getPref("opponent", USUAL_OPPONENT)),
    );
    const typedTarget = getPref("otherTarget", "");
    this.#input("other_target").value = typedTarget;
    for (const name of REMEMBERED) {
      /** @type {string} */
      const last = getPref(name, "");
      if (last === "other" && !typedTarget) continue;
      for (const option of this.#select(name).options) option.selected ||= option.value === last;
    }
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
    const game = this.#select("game").value;
    const { hasTarget } = gameType({ game });
    this.#house.setGame(game);
    if (!this.#chosen.has("clock")) {
      this.#select("clock").value = this.#opponent === "open" ? "relaxed" : "untimed";
    }
    for (const name of ["variant", "game", "clock"]) {
      find(`#${name}-hint`).textContent = this.#select(name).selectedOptions[0].dataset.hint ?? "";
    }
    this.#describeOpponent();
    find("[data-target]", HTMLElement, this.#form).hidden = !hasTarget;
    const typed = this.#input("other_target");
    typed.hidden = typed.disabled = !hasTarget || this.#select("target").value !== "other";
    this.#stake.setGame(game);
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
    this.#offer(
      "rated",
      false,
      againstBot ? ["Games against bots are not rated."] : isGuest ? register : null,
    );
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
      terms: { ...this.#terms(), ...amounts },
      opponent: this.#opponent,
      clock: this.#select("clock").value,
      rated: this.#input("rated").checked,
      help: this.#input("help").checked,
    };
    for (const name of REMEMBERED) setPref(name, this.#select(name).value);
    setPref("otherTarget", this.#input("other_target").value);
    setPref("opponent", this.#opponent);
    await sitDown("/tables", table, this.#problem);
  }

  #terms() {
    const game = this.#select("game").value;
    const typed = this.#input("other_target");
    return {
      variant: this.#select("variant").value,
      game,
      ...(gameType({ game }).hasTarget && {
        target: Number((typed.disabled ? this.#select("target") : typed).value),
      }),
      house: this.#house.values,
    };
  }
}

/** @param {Event} event */
function unfold({ target }) {
  if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
}
