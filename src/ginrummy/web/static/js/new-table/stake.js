/** The form's stake and buy-in, and the room's quote for them. */

import { AmountField } from "../amount-field.js";
import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { gameType } from "../rules.js";
import { riskList, shortfallNotice } from "./risk.js";

const SUGGESTED_PENCE = { fixed: 500, perPoint: 5, buyIn: 1000 };

export class StakeFields {
  #staked = find("[name=staked]", HTMLInputElement);
  #quote = find("[data-quote]");
  #stake = new AmountField(find("#stake", HTMLInputElement), () => this.#ask());
  #buyIn = new AmountField(find("#buy-in", HTMLInputElement), () => this.#ask());
  #game = "";
  #perPoint = false;
  /** As JSON: the terms last sent for a quote, and the terms whose quote is on show. */
  #asked = /** @type {string | null} */ ("");
  #shown = "";
  #asking = Promise.resolve();

  #onChange;

  /** @param {() => void} onChange Called when `words` may have changed. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The stake with its unit, such as `£0.05 a point`; empty if there is none, or it is not yet clear. */
  get words() {
    const { pence } = this.#stake;
    if (!this.#staked.checked || !pence) return "";
    return this.#perPoint
      ? t("ui.new-table.a-point", { sum: formatMoney(pence, { perPoint: true }) })
      : formatMoney(pence);
  }

  /** @param {string} game */
  setGame(game) {
    const { perPoint } = gameType({ game });
    const kindChanged = !this.#game || perPoint !== this.#perPoint;
    this.#game = game;
    this.#perPoint = this.#stake.perPoint = perPoint;
    find("[data-stake-fields]").hidden = !this.#staked.checked;
    if (kindChanged) {
      // A sum meant for a whole game must not carry over as the price of one point.
      this.#stake.set(perPoint ? SUGGESTED_PENCE.perPoint : SUGGESTED_PENCE.fixed);
      this.#buyIn.set(SUGGESTED_PENCE.buyIn);
      find("[for=stake]").textContent = perPoint
        ? t("ui.new-table.stake-per-point")
        : t("ui.new-table.stake");
      find("[data-buy-in]").hidden = !perPoint;
    }
    this.#ask();
  }

  /**
   * The money terms, once the player has seen what they put at risk. Until then, null, with the reason.
   * @param {(reason: string) => void} refuse
   */
  async confirmed(refuse) {
    if (!this.#staked.checked) return {};
    const seen = this.#shown;
    await Promise.all([this.#stake.settled(), this.#buyIn.settled()]);
    await this.#ask();
    const terms = this.#terms();
    if (!terms)
      refuse(this.#stake.pence === null ? t("ui.new-table.check-stake") : t("ui.new-table.check-buy-in"));
    else if (!this.#shown) refuse(this.#quote.textContent ?? "");
    else if (seen !== JSON.stringify(terms)) refuse(t("ui.new-table.see-risk"));
    else return terms;
    return null;
  }

  #terms() {
    const stake = this.#stake.pence;
    const buy_in = this.#perPoint ? this.#buyIn.pence : 0;
    return stake === null || buy_in === null ? null : { game: this.#game, stake, buy_in };
  }

  #ask() {
    this.#onChange();
    const terms = this.#staked.checked ? this.#terms() : null;
    const question = terms ? JSON.stringify(terms) : "";
    if (question === this.#asked) return this.#asking;
    this.#asked = question;
    this.#shown = "";
    fill(this.#quote);
    this.#asking = terms ? this.#show(terms) : Promise.resolve();
    return this.#asking;
  }

  /** @param {{ game: string, stake: number, buy_in: number }} terms */
  async #show(terms) {
    const question = this.#asked;
    try {
      const { stakes } = await request("POST", "/quotes", { terms });
      const answer = stakes
        ? [riskList(stakes), await shortfallNotice(stakes)]
        : t("ui.new-table.nothing-at-stake");
      if (question !== this.#asked) return;
      fill(this.#quote, answer);
      this.#shown = JSON.stringify(terms);
    } catch (error) {
      if (question !== this.#asked) return;
      fill(this.#quote, el("p", { class: "notice error" }, messageOf(error)));
      // Whatever comes next is a new question, which also clears this error.
      this.#asked = null;
    }
  }
}
