/** The coach's sentences and figures, on the page. */

import { cardSymbol, cardText, SUIT_SYMBOLS, SUITS } from "../cards.js";
import { el } from "../dom.js";

/** @import {Advice} from "./types.js" */

const CARD_IN_TEXT = /((?:10|[2-9AJQK])[♣♦♥♠])/;
/** Each move as an order, and as a thing done. @type {Record<string, string[]>} */
const VERBS = {
  pass: ["Pass", "Passing"],
  draw: ["Draw from the stock", "Drawing from the stock"],
  take: ["Take the open card", "Taking the open card"],
  discard: ["Throw", "Throwing"],
  knock: ["Knock with", "Knocking with"],
  "big-gin": ["Declare Big Gin", "Declaring Big Gin"],
};

/** A sentence with each card in its suit's colour. @param {string} text */
export function withCards(text) {
  return text.split(CARD_IN_TEXT).map((part, index) => {
    if (index % 2 === 0) return part;
    const suit = [...SUITS].find((letter) => part.endsWith(SUIT_SYMBOLS[letter]));
    return cardText(part[0].replace("1", "T") + suit);
  });
}

/** What the board points at for a move. @param {string} move @returns {string[]} */
export const targetsOf = (move) =>
  ({ draw: ["stock"], take: ["pile"] })[move] ?? move.split(/[ :]/).slice(1, 2);

/** @param {string} move @param {{done?: boolean}} [form] */
export function moveWords(move, { done = false } = {}) {
  const [verb, card] = move.split(/[ :]/);
  return withCards(VERBS[verb][Number(done)] + (card ? ` ${cardSymbol(card)}` : ""));
}

/** @param {number} chance */
export function percent(chance) {
  if (chance < 0.005) return "<1%";
  return chance >= 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @param {number} points @param {number} [digits] */
export const signed = (points, digits = 0) =>
  `${points < 0 ? "−" : points > 0 ? "+" : ""}${Math.abs(points).toFixed(digits)}`;

/** The classic advice that applies, with its lesson. @param {Advice | null} advice */
export function adviceLine(advice) {
  if (!advice) return null;
  const lesson = el(
    "a",
    { href: `/lessons/${advice.number}`, target: "_blank" },
    `Lesson\u00a0${advice.number}`,
  );
  return el("p", { class: "advice" }, withCards(advice.text), " ", lesson);
}
