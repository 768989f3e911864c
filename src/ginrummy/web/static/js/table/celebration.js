/** What marks a win: a cup, and a shower of suits. */

import { SUIT_SYMBOLS } from "../cards.js";
import { el, svg } from "../dom.js";
import { isStill } from "./board/motion.js";

const CUP = "M13 5h22v13c0 7-4 11-9 12.5V36h6l2 7H14l2-7h6v-5.5C17 29 13 25 13 18z";
const HANDLES = "M13 10H6v4c0 5 3 8 8 9M35 10h7v4c0 5-3 8-8 9";
const SPADE =
  "M24 10c-2 3-6 5-6 8.5 0 3 3.5 3.8 5.2 1.8L22 24h4l-1.2-3.7c1.7 2 5.2 1.2 5.2-1.8 0-3.5-4-5.5-6-8.5z";
const CONFETTI = 48;

export const cup = () =>
  svg(
    "svg",
    { class: "cup", viewBox: "0 0 48 48", "aria-hidden": true },
    svg("path", { class: "handles", d: HANDLES }),
    svg("path", { d: CUP }),
    svg("path", { class: "pip", d: SPADE }),
  );

/** Falls once across the screen, unless motion is reduced. @param {HTMLElement} parent */
export function showerSuits(parent) {
  if (isStill()) return;
  const suits = Object.values(SUIT_SYMBOLS);
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    el("span", {}, `${suits[index % suits.length]}\uFE0E`),
  );
  const shower = el("div", { class: "confetti", "aria-hidden": true }, pieces);
  parent.append(shower);
  const falls = pieces.map((piece) => {
    const [left, drift, turns] = [Math.random() * 100, Math.random() * 30 - 15, Math.random() * 3 - 1.5];
    const transform = [`translate(${left}vw, 0)`, `translate(${left + drift}vw, 115vh) rotate(${turns}turn)`];
    const timing = { duration: 1800 + Math.random() * 1200, delay: Math.random() * 900, easing: "ease-in" };
    return piece.animate({ transform }, timing).finished;
  });
  void Promise.allSettled(falls).then(() => shower.remove());
}
