/** The stake per point: a list of the usual ones, or any other. It is in the player's own currency. */

import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { display } from "../money.js";
import { rateWords } from "./words.js";

/** @import {Stake} from "./types.js" */

const USUAL = ["0.001", "0.005", "0.01", "0.02", "0.05", "0.1", "0.25", "0.5", "1"];
const USUAL_WITHOUT_DECIMALS = ["1", "2", "5", "10", "50", "100"];

export class StakeChoice {
  #select;
  #other;
  #currency = display.currency;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#select = find("[name=stake]", HTMLSelectElement, form);
    this.#other = find("[name=other_stake]", HTMLInputElement, form);
    this.#select.addEventListener("change", () => this.#showOther() && this.#other.focus());
    this.set(null);
  }

  /** @returns {Stake | null} */
  get value() {
    const per_point = this.#other.disabled ? this.#select.value : String(this.#other.valueAsNumber);
    return per_point ? { per_point, currency: this.#currency } : null;
  }

  /** @param {Stake | null} stake */
  set(stake) {
    this.#currency = stake?.currency ?? display.currency;
    const usual = display.decimals ? USUAL : USUAL_WITHOUT_DECIMALS;
    const amounts = [...new Set(stake ? [...usual, stake.per_point] : usual)].sort(
      (a, b) => Number(a) - Number(b),
    );
    this.#select.replaceChildren(
      el("option", { value: "" }, t("ui.terms.no-stake")),
      ...amounts.map((value) => el("option", { value }, rateWords(value, this.#currency))),
      el("option", { value: "other" }, t("ui.pad.stake.other")),
    );
    this.#select.value = stake?.per_point ?? "";
    this.#other.placeholder = t("ui.pad.stake.placeholder", {
      currency: this.#currency,
      example: (0.15).toLocaleString(display.locale),
    });
    this.#showOther();
  }

  #showOther() {
    this.#other.hidden = this.#other.disabled = this.#select.value !== "other";
    return !this.#other.hidden;
  }
}
