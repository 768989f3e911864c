/** The whole pack as buttons, to go inside an element of class `pack-picker`. */

import { cardText, RANKS, SUITS } from "./cards.js";
import { el } from "./dom.js";

/**
 * Each ends with a `visually-hidden` span, to tell a screen reader where its card has been put.
 * @param {(card: string) => void} onPick
 */
export function packButtons(onPick) {
  return [...SUITS].flatMap((suit) =>
    [...RANKS].map((rank) => {
      const card = rank + suit;
      const attributes = {
        type: "button",
        class: `suit-${suit}`,
        "data-card": card,
        onclick: () => onPick(card),
      };
      return el("button", attributes, cardText(card), el("span", { class: "visually-hidden" }));
    }),
  );
}
