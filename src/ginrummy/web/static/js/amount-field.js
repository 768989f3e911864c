/** An input for a sum of money. The room reads what is typed; this shows its answer, or its question. */

import { messageOf, request } from "./api.js";
import { el, fill } from "./dom.js";
import { t } from "./i18n.js";
import { display, formatMoney, formatSterling, formatSum } from "./money.js";

const TYPING_PAUSE_MS = 400;
const MAX_TEXT_LENGTH = 60;

/** @typedef {{ pence: number | null, message: string, choices: string[] }} Reading */

/** @type {Reading} */
const UNREAD = { pence: null, message: "", choices: [] };

export class AmountField {
  /** Whether the sum is a price for each point. Set it before `set`. */
  perPoint = false;
  #input;
  #onChange;
  #note;
  /** @type {number | null} */
  #pence = null;
  /** @type {string | null} The text that has been read, or is being read. */
  #text = "";
  #reading = Promise.resolve();
  #timer = 0;

  /**
   * @param {HTMLInputElement} input Needs an id. The answer goes after it.
   * @param {(pence: number | null) => void} [onChange] Null while the text is empty, unread or in doubt.
   */
  constructor(input, onChange = () => {}) {
    this.#input = input;
    this.#onChange = onChange;
    this.#note = el("div", { id: `${input.id}-note`, class: "hint", role: "status" });
    input.after(this.#note);
    input.setAttribute("aria-describedby", this.#note.id);
    Object.assign(input, { inputMode: "decimal", autocomplete: "off", maxLength: MAX_TEXT_LENGTH });
    input.placeholder ||= t("ui.amount.placeholder", { currency: display.currency });
    input.addEventListener("input", () => this.#typed());
    input.addEventListener("change", () => this.settled());
  }

  get pence() {
    return this.#pence;
  }

  /** @param {number} pence Shown in the player's currency, and kept exact. */
  set(pence) {
    this.#accept(formatMoney(pence, { perPoint: this.perPoint }), pence);
  }

  /** @returns {Promise<number | null>} The pence, once what is typed now has been read. */
  async settled() {
    clearTimeout(this.#timer);
    if (this.#text !== this.#input.value) this.#reading = this.#read(this.#input.value);
    await this.#reading;
    return this.#pence;
  }

  #typed() {
    this.#text = null;
    this.#show(UNREAD);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.settled(), TYPING_PAUSE_MS);
  }

  /** @param {string} text */
  async #read(text) {
    this.#text = text;
    let reading = UNREAD;
    let unanswered = false;
    try {
      if (text.trim()) reading = await request("POST", "/amounts", { text });
    } catch (error) {
      reading = { ...UNREAD, message: messageOf(error) };
      unanswered = true;
    }
    if (this.#text !== text) return;
    if (unanswered) this.#text = null;
    this.#show(reading);
  }

  /**
   * @param {string} text
   * @param {number} pence
   */
  #accept(text, pence) {
    clearTimeout(this.#timer);
    this.#input.value = this.#text = text;
    const message =
      display.currency === "GBP" ? "" : t("ui.amount.staked-as", { sum: formatSterling(pence) });
    this.#show({ pence, message, choices: [] });
  }

  /** @param {Reading} reading */
  #show({ pence, message, choices }) {
    const refused = pence === null && message !== "" && choices.length === 0;
    /** @param {string} text */
    const answer = (text, label = text) =>
      el("button", { type: "button", onclick: () => this.#answer(text) }, label);
    const answers = choices.map((text) => answer(text));
    const smaller = this.#inHundredths(pence);
    if (smaller) answers.push(answer(smaller, t("ui.amount.make-it", { sum: smaller })));
    this.#input.setAttribute("aria-invalid", String(refused));
    this.#note.classList.toggle("bad", refused);
    fill(
      this.#note,
      this.#unitWords(pence),
      message,
      answers.length > 0 && el("div", { class: "actions" }, answers),
    );
    this.#update(pence);
  }

  /** A bare number does not say its unit, so say it back. @param {number | null} pence */
  #unitWords(pence) {
    if (pence === null || !/^[\d\s.,]+$/.test(this.#input.value)) return null;
    const sum = formatMoney(pence, { perPoint: this.perPoint });
    return [
      el("strong", {}, t(this.perPoint ? "ui.amount.that-is-a-point" : "ui.amount.that-is", { sum })),
      " ",
    ];
  }

  /** A phone's keypad has no `p`, so `5` for a point may have been meant as 5p. @param {number | null} pence */
  #inHundredths(pence) {
    const typed = this.#input.value.trim();
    const possible = this.perPoint && display.decimals === 2 && /^\d{1,2}$/.test(typed);
    // A hundredth of under a pound is less than a penny.
    return possible && pence !== null && pence >= 100 ? formatSum(Number(typed) / 100) : null;
  }

  /** @param {string} text */
  #answer(text) {
    this.#input.value = text;
    // As if typed, so that the form drops any error about the old text.
    this.#input.dispatchEvent(new Event("input", { bubbles: true }));
    this.#input.focus();
    this.settled();
  }

  /** @param {number | null} pence */
  #update(pence) {
    if (pence === this.#pence) return;
    this.#pence = pence;
    this.#onChange(pence);
  }
}
