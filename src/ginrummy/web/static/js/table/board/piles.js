/** The stock, the open pile, and the knock limit where the upcard set it. */

import { cardElement, cardName, cardText } from "../../cards.js";
import { el, fill } from "../../dom.js";
import { sentences } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { rules, variantOf } from "../../rules.js";
import { openGame } from "../progress.js";
import { shownMoves } from "./state.js";

/** @import {BoardState} from "./state.js" */

const PILE_CARDS_SHOWN = 3;

/** @param {string} name */
function heap(name) {
  const cards = el("span", { class: "heap", "aria-hidden": true });
  const label = el("span", { class: "heap-label", "aria-hidden": true });
  const button = el("button", { type: "button", class: `pile ${name}`, "data-pile": name }, cards, label);
  return { button, cards, label };
}

export class Piles {
  stock = heap("stock");
  open = heap("open");
  /** Free felt to the left of the piles, for extensions. */
  aside = el("div", { class: "felt-note aside" });
  #limit = el("div", { class: "felt-note limit" });
  element = el("div", { class: "piles" }, this.aside, this.stock.button, this.open.button, this.#limit);

  constructor() {
    fill(this.stock.cards, el("span", { class: "slot" }, cardElement(null)));
  }

  /** @param {BoardState} state */
  show(state) {
    const { table, selected, pointed, sending } = state;
    const { view, deal } = table;
    const stock = deal ? view.stock : rules().packSize;
    const top = view.pile.at(-1);
    const legal = sending ? [] : shownMoves(state);
    const canDiscard = legal.includes(`discard ${selected}`);
    this.stock.cards.style.setProperty("--depth", String(Math.min(1, stock / rules().fullStock)));
    fill(this.stock.label, tParts("ui.pile.stock", { left: el("b", {}, stock) }));
    fill(this.open.label, canDiscard ? t("ui.pile.discard-here") : t("ui.pile.open"));
    mark(this.stock.button, t("ui.pile.stock-spoken", { count: stock }), legal.includes("draw"));
    mark(
      this.open.button,
      sentences(
        canDiscard && t("ui.pile.discard-here-spoken"),
        top ? t("ui.pile.open-spoken", { top: cardName(top) }) : t("ui.pile.open-empty"),
      ),
      canDiscard || legal.includes("take"),
    );
    this.stock.button.classList.toggle("pointed", pointed.includes("stock"));
    this.open.button.classList.toggle("pointed", pointed.includes("pile"));
    this.#showOpenCards(view.pile);

    const setByUpcard = variantOf(view.terms).upcardSetsLimit && view.upcard;
    const game = openGame(table);
    fill(
      this.#limit,
      game !== null &&
        el(
          "span",
          { class: "open-game" },
          t("ui.pile.game-of", { number: game + 1, games: table.columns.length }),
        ),
      setByUpcard && [
        view.knock_limit !== 0 && el("span", {}, t("ui.pile.knock-limit")),
        el("strong", {}, view.knock_limit || t("ui.count.gin-only")),
        el("span", {}, tParts("ui.pile.set-by", { card: cardText(setByUpcard) })),
      ],
      deal?.doubled && el("span", { class: "doubled" }, t("ui.pile.doubled")),
    );
  }

  /** @param {string[]} pile */
  #showOpenCards(pile) {
    const shown = pile.slice(-PILE_CARDS_SHOWN);
    const slots = shown.map((card) => {
      const kept = this.open.cards.querySelector(`[data-key="${card}"]`);
      return (
        kept ??
        el("span", { class: `slot tilt-${pile.indexOf(card) % 3}`, "data-key": card }, cardElement(card))
      );
    });
    fill(this.open.cards, slots);
  }
}

/** @param {HTMLElement} button @param {string} label @param {boolean} live */
function mark(button, label, live) {
  button.setAttribute("aria-label", label);
  // Not `disabled`: a pile keeps its focus, and can be read, between turns.
  button.setAttribute("aria-disabled", String(!live));
}
