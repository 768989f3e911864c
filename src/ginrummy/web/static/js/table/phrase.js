/** Sentences with cards in them, for the eye and for a screen reader. */

import { cardName, cardText } from "../cards.js";

/** @typedef {(string | {card: string})[]} Phrase */

/** @param {...string} codes @returns {Phrase} */
export const named = (...codes) => codes.flatMap((card, index) => (index ? [" ", { card }] : [{ card }]));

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

/** Cards that follow one another get a comma, for the voice to pause at. @param {Phrase} parts */
export function spoken(parts) {
  const words = parts.map((part, index) => {
    if (typeof part !== "string") return cardName(part.card);
    const betweenCards = [parts[index - 1], parts[index + 1]].every((next) => typeof next === "object");
    return betweenCards && part === " " ? ", " : part;
  });
  return words.join("");
}
