/** Sentences with cards in them, for the eye and for a screen reader. */

import { cardName, cardText } from "../cards.js";

/** @typedef {(string | {card: string})[]} Phrase */

const BETWEEN_CARDS = " ";

/** @param {...string} codes @returns {Phrase} */
export const named = (...codes) =>
  codes.flatMap((card, index) => (index ? [BETWEEN_CARDS, { card }] : [{ card }]));

/**
 * A template tag: phrase`You drew the ${named("7H")}.`
 * @param {TemplateStringsArray} words @param {...(Phrase | string | number | null)} values
 * @returns {Phrase}
 */
export function phrase(words, ...values) {
  return words.flatMap((text, index) => {
    const value = values[index];
    return [text, ...(Array.isArray(value) ? value : [String(value ?? "")])];
  });
}

/** @param {Phrase} parts */
export const drawn = (parts) => parts.map((part) => (typeof part === "string" ? part : cardText(part.card)));

/** @param {Phrase} parts */
export const spoken = (parts) =>
  parts
    .map((part) => (typeof part === "string" ? (part === BETWEEN_CARDS ? ", " : part) : cardName(part.card)))
    .join("");
