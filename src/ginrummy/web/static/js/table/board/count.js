/** The live deadwood count beside the knock limit, and the button that sorts the hand. */

import { el, fill } from "../../dom.js";
import { isGinOnly } from "./state.js";

/** @import {BoardState} from "./state.js" */

/** @type {Record<string, string>} */
const SORT_NAMES = { melds: "Melds", suit: "Suit", rank: "Rank", own: "My order" };

export class Count {
  #deadwood = el("span", { class: "figure deadwood" });
  #limit = el("span", { class: "figure" });
  sorter = el("button", { type: "button", class: "figure sorter" });
  element = el(
    "div",
    { class: "count" },
    el("div", { class: "figures" }, this.#deadwood, this.#limit),
    this.sorter,
  );

  /** @param {BoardState} state */
  show({ table, selected, sort, cutting }) {
    const { aids, view } = table;
    this.element.classList.toggle("unused", !aids || cutting);
    if (!aids) return;
    const preview = selected ? aids.after[selected] : undefined;
    const deadwood = preview ?? aids.deadwood;
    fill(this.#deadwood, figure(preview === undefined ? "Deadwood" : "Leaves", deadwood));
    fill(
      this.#limit,
      isGinOnly(table) ? el("strong", {}, "Gin only") : figure("Limit", view.knock_limit ?? ""),
    );
    fill(this.sorter, figure("Sort", SORT_NAMES[sort] ?? SORT_NAMES.melds));
    this.#deadwood.classList.toggle("within", deadwood <= (view.knock_limit ?? 0));
    this.#deadwood.classList.toggle("preview", preview !== undefined);
  }
}

/** The next way to sort. "My order" is offered only once the player has moved a card. @param {BoardState} state */
export function nextSort({ sort, own }) {
  const sorts = Object.keys(SORT_NAMES).filter((name) => name !== "own" || own.length);
  return sorts[(sorts.indexOf(sort) + 1) % sorts.length];
}

/** @param {string} name @param {string | number} value */
const figure = (name, value) => [el("small", {}, name), " ", el("b", {}, value)];
