/** Cards as pictures and as words. A code is as JSON writes it, like `TH`. */

import { el, inBuild, svg } from "./dom.js";
import { packUrl, t } from "./i18n.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Record<string, string>} */
export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/**
 * A picture of a card, or of a back for null. It fills the width that CSS gives it.
 * @param {string | null} code
 * @returns {HTMLElement}
 */
export function cardElement(code) {
  return el(
    "span",
    {
      class: code ? `card suit-${code[1]}` : "card back",
      "data-card": code,
      role: "img",
      "aria-label": code ? cardName(code) : t("ui.card.face-down"),
    },
    svg(
      "svg",
      { viewBox: "0 0 200 280", "aria-hidden": true },
      svg("use", { href: `${inBuild(packUrl)}#card-${code ?? "back"}` }),
    ),
  );
}

/**
 * The card as people say it: `queen of hearts`.
 * @param {string} code
 */
export function cardName(code) {
  return t(`ui.card.name.${code}`);
}

/** A rank as the pack on show prints it: `10`, or `Q`. @param {string} rank */
export const rankLetter = (rank) => t(`card.rank.${rank}`);

/**
 * The card as people print it: `10♥`.
 * @param {string} code
 */
export function cardSymbol(code) {
  return rankLetter(code[0]) + SUIT_SYMBOLS[code[1]];
}

/**
 * The card inside a sentence, in its suit's colour.
 * @param {string} code
 */
export function cardText(code) {
  // The variation selector stops phones from drawing the suit as an emoji, in the emoji's own colour.
  const symbol = `${cardSymbol(code)}\uFE0E`;
  return el(
    "span",
    { class: `card-text suit-${code[1]}`, role: "img", "aria-label": cardName(code) },
    symbol,
  );
}
