/** Cards as pictures and as words. A code is as JSON writes it, like `TH`. */

import { el, svg } from "./dom.js";

const PACK_URL = "/static/img/pack.svg";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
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
      "aria-label": code ? cardName(code) : "face-down card",
    },
    svg(
      "svg",
      { viewBox: "0 0 200 280", "aria-hidden": true },
      svg("use", { href: `${PACK_URL}#card-${code ?? "back"}` }),
    ),
  );
}

/**
 * The card as people say it: `queen of hearts`.
 * @param {string} code
 */
export function cardName(code) {
  return `${RANK_NAMES[code[0]] ?? code[0]} of ${SUIT_NAMES[code[1]]}`;
}

/**
 * The card as people print it: `10♥`.
 * @param {string} code
 */
export function cardSymbol(code) {
  return code[0].replace("T", "10") + SUIT_SYMBOLS[code[1]];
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
