/** The form that opens a table. Its defaults follow the opponent until they are changed. */

import { currentPlayer } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { RulesPicker } from "../rules-picker/picker.js";
import { accountLink, sitDown, USUAL_OPPONENT } from "../sit-down.js";
import { Lengths } from "./lengths.js";
import { showBots } from "./opponents.js";
import { StakeFields } from "./stake.js";

export class NewTableForm {
  #form = find("#new-table", HTMLFormElement);
  #problem = find("[data-problem]", HTMLElement, this.#form);
  #submit = find("[type=submit]", HTMLButtonElement, this.#form);
  #stake = new StakeFields(() => this.#labelSubmit());
  #rules = new RulesPicker({ memory: "rules", initial: olderMemory() });
  #lengths = new Lengths(this.#rules);
  /** In a challenge the opponent is fixed. Its data says whether they are `away`, and a `guest`. */
  #challenged = this.#form.querySelector("[name=opponent][type=hidden]");
  /** @type {Map<string, string | boolean>} What the player set by hand, which no default overrides. */
  #chosen = new Map();

  constructor() {
    // On a slow line the clock can be chosen before this script has arrived.
    const clock = this.#select("clock");
    if (clock.selectedIndex > 0) this.#chosen.set("clock", clock.value);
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
    if (!this.#challenged) {
      showBots(find("[data-bots]", HTMLElement, this.#form), () =>
        this.chooseOpponent(this.#opponent || getPref("opponent", USUAL_OPPONENT)),
      );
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

  /** `bot`, `player`, `invite` or `open`. */
  get #kind() {
    return this.#opponent.split(":")[0] || "bot";
  }

  get #byDays() {
    return this.#select("clock").value === "days";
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
    this.#updateClock();
    this.#lengths.offer(this.#byDays);
    if (!this.#challenged) this.#describeOpponent();
    this.#stake.setGame(this.#rules.terms.game);
    this.#updateOptions();
    this.#submit.disabled = !this.#opponent;
    this.#problem.textContent = "";
  }

  /** A bot answers at once, so it is not played by days. Somebody who is away usually is. */
  #updateClock() {
    const clock = this.#select("clock");
    const days = find("[value=days]", HTMLOptionElement, clock);
    days.disabled = days.hidden = this.#kind === "bot";
    if (days.disabled && days.selected) this.#chosen.delete("clock");
    if (!this.#chosen.has("clock")) {
      const usual = this.#challenged?.hasAttribute("data-away") ? "days" : "untimed";
      clock.value = this.#kind === "open" ? "relaxed" : usual;
    }
    const unhurried = this.#opponent.startsWith("bot:") && clock.value === "untimed";
    fill(
      find("#clock-hint"),
      unhurried ? t("ui.new-table.take-your-time") : clock.selectedOptions[0].dataset.hint,
    );
    find("#staked-hint").hidden = clock.value !== "untimed";
  }

  /** The button names the stake, since on a phone the field may be out of sight by then. */
  #labelSubmit() {
    const { words } = this.#stake;
    const action = t(`ui.new-table.submit.${this.#kind}`);
    fill(this.#submit, words ? `${action} · ${words}` : action);
  }

  #describeOpponent() {
    const words = this.#form.querySelector("[name=opponent]:checked")?.getAttribute("data-hint") ?? "";
    const hint = find("#opponent-hint");
    // A screen reader would read the same words out again.
    if (hint.dataset.words === words) return;
    hint.dataset.words = words;
    const byName = el("a", { href: "/friends" }, t("ui.new-table.by-name"));
    fill(hint, words, this.#kind === "invite" && [" ", byName]);
  }

  #updateOptions() {
    const againstBot = this.#opponent.startsWith("bot:");
    find("[data-rated]", HTMLElement, this.#form).hidden = againstBot;
    this.#offer("rated", false, againstBot ? [] : this.#whyUnrated());
    const serious = this.#input("rated").checked || this.#input("staked").checked;
    this.#offer("help", againstBot, serious ? [t("ui.new-table.help-not-serious")] : null);
  }

  #whyUnrated() {
    if (this.#challenged?.hasAttribute("data-guest")) return [t("ui.new-table.guest-opponent")];
    const register = accountLink("/register", t("ui.new-table.register-link"));
    return (currentPlayer()?.guest ?? true) ? tParts("ui.new-table.register", { register }) : null;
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
    // Neither a short game by days nor one person should become the next table's default.
    if (!this.#byDays) this.#rules.remember();
    if (!this.#challenged) setPref("opponent", this.#opponent);
    await sitDown("/tables", table, this.#problem);
  }
}

/** Earlier versions remembered three of the form's fields, each by itself. */
function olderMemory() {
  const target = Number(getPref("target", "")) || Number(getPref("otherTarget", ""));
  return { variant: getPref("variant", ""), game: getPref("game", ""), target };
}
