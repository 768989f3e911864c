/** The live deadwood count beside the knock limit, and the button that sorts the hand. */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { isGinOnly, sortOf } from "./state.js";

/** @import {BoardState} from "./state.js" */

/** @type {Record<string, string>} */
const SORT_NAMES = {
  melds: t("ui.sort.melds"),
  suit: t("ui.sort.suit"),
  rank: t("ui.sort.rank"),
  own: t("ui.sort.own"),
};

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
  show(state) {
    const { table, selected, cutting, hidden } = state;
    const { aids, view } = table;
    this.element.classList.toggle("unused", !aids || cutting);
    if (!aids) return;
    const preview = selected && !hidden?.count ? aids.after[selected] : undefined;
    const deadwood = hidden?.count ? null : (preview ?? aids.deadwood);
    this.#deadwood.hidden = deadwood === null;
    fill(
      this.#deadwood,
      deadwood !== null &&
        figure(preview === undefined ? t("ui.hand.deadwood") : t("ui.count.leaves"), deadwood),
    );
    fill(
      this.#limit,
      isGinOnly(table)
        ? el("strong", {}, t("ui.count.gin-only"))
        : figure(t("ui.count.limit"), view.knock_limit ?? ""),
    );
    fill(this.sorter, figure(t("ui.sort.label"), SORT_NAMES[sortOf(state)] ?? SORT_NAMES.melds));
    this.#deadwood.classList.toggle("within", deadwood !== null && deadwood <= (view.knock_limit ?? 0));
    this.#deadwood.classList.toggle("preview", preview !== undefined);
  }
}

/** The next way to sort. t("ui.sort.own") is offered only once the player has moved a card. @param {BoardState} state */
export function nextSort(state) {
  const unused = [!state.own.length && "own", state.hidden?.melds && "melds"];
  const sorts = Object.keys(SORT_NAMES).filter((name) => !unused.includes(name));
  return sorts[(sorts.indexOf(sortOf(state)) + 1) % sorts.length];
}

/** @param {string} name @param {string | number} value */
const figure = (name, value) => [el("small", {}, name), " ", el("b", {}, value)];
