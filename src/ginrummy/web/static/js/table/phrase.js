/** Sentences with cards in them, for the eye and for a screen reader. */

import { cardName, cardText } from "../cards.js";
import { tParts } from "../i18n.js";
import { playerName } from "./seats.js";

/** @import {Table} from "./types.js" */
/** @typedef {(string | {card: string})[]} Phrase */

/** @param {...string} codes @returns {Phrase} */
export const named = (...codes) => codes.flatMap((card, index) => (index ? [" ", { card }] : [{ card }]));

/** @typedef {Record<string, Phrase | string | number>} Values */

/** A message whose values may be cards: `phrase(key, { card: named("7H") })`. @type {(key: string, values?: Values) => Phrase} */
export const phrase = tParts;

/**
 * As `tSeat`, for a message with cards in it.
 * @param {Table} table @param {number} seat @param {string} youKey @param {string} otherKey @param {Values} values
 */
export const seatPhrase = (table, seat, youKey, otherKey, values) =>
  phrase(seat === table.view.seat ? youKey : otherKey, { name: playerName(table, seat), ...values });

/** Whole sentences, one after another, less any that do not apply. @param {...(Phrase | string | false | null | undefined)} all @returns {Phrase} */
export const paragraph = (...all) =>
  all.flatMap((sentence) => (sentence && sentence.length > 0 ? [" ", sentence].flat() : [])).slice(1);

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
