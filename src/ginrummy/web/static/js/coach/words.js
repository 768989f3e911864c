/** The coach's sentences and figures, on the page. */

import { cardSymbol, cardText, RANKS, SUITS } from "../cards.js";
import { el } from "../dom.js";
import { decimal, percent } from "../format.js";
import { t, tParts } from "../i18n.js";

/** @import {Advice} from "./types.js" */

/** Each card's code, by the way that the room prints it in a sentence. */
const CODES = new Map(
  [...RANKS].flatMap((rank) => [...SUITS].map((suit) => [cardSymbol(rank + suit), rank + suit])),
);
const CARD_IN_TEXT = new RegExp(`(${[...CODES.keys()].join("|")})`);

/** A sentence with each card in its suit's colour. @param {string} text */
export const withCards = (text) =>
  text.split(CARD_IN_TEXT).map((part) => {
    const code = CODES.get(part);
    return code ? cardText(code) : part;
  });

/** What the board points at for a move. @param {string} move @returns {string[]} */
export const targetsOf = (move) =>
  ({ draw: ["stock"], take: ["pile"] })[move] ?? move.split(/[ :]/).slice(1, 2);

/** @param {string} move @param {{done?: boolean}} [form] */
export function moveWords(move, { done = false } = {}) {
  const [verb, card] = move.split(/[ :]/);
  return tParts(done ? `ui.coach.done.${verb}` : `ui.coach.do.${verb}`, card ? { card: cardText(card) } : {});
}

/** An estimate, so never 0% or 100%. @param {number} chance */
export function roughPercent(chance) {
  if (chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 ? `>${percent(0.99)}` : percent(chance);
}

/** @param {number} points @param {number} [digits] */
export const signed = (points, digits = 0) =>
  `${points < 0 ? "−" : points > 0 ? "+" : ""}${decimal(Math.abs(points), digits)}`;

/** The classic advice that applies, with its lesson. @param {Advice | null} advice */
export function adviceLine(advice) {
  if (!advice) return null;
  const lesson = el(
    "a",
    { href: `/lessons/${advice.number}`, target: "_blank" },
    t("ui.coach.lesson", { number: advice.number }),
  );
  return el("p", { class: "advice" }, withCards(advice.text), " ", lesson);
}
