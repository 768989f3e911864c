/** One hand on the felt: face down, face up, or the player's own to pick from. */

import { cardElement, cardName } from "../../cards.js";
import { el, fill } from "../../dom.js";
import { arrange } from "./arrange.js";

/** @import {Group} from "./order.js" */
/** @typedef {{marks?: Record<string, boolean>, tag?: string | null, note?: string}} Look */

/** A face-down card's key starts with this, and is otherwise only a position. */
export const BACK = "back-";

/** @param {HTMLElement} element @param {Record<string, number>} pixels */
function place(element, pixels) {
  for (const [name, value] of Object.entries(pixels))
    element.style.setProperty(name, `${value.toFixed(1)}px`);
}

export class Fan {
  /** @type {Map<string, HTMLElement>} */
  slots = new Map();
  /** @type {Group[]} */
  #groups = [];
  #captions = el("div", { "aria-hidden": true });
  #cards = el("div");

  /** @param {string} side */
  constructor(side) {
    this.element = el("div", { class: `fan ${side}`, role: "group" }, this.#captions, this.#cards);
  }

  /** The cards from left to right. */
  get order() {
    return this.#groups.flatMap((group) => group.cards);
  }

  /**
   * Call `layOut` afterwards, once the rest of the board has its size.
   * @param {Group[]} groups
   * @param {{label: string, playable: boolean, look: (card: string) => Look}} options
   */
  show(groups, { label, playable, look }) {
    const old = this.slots;
    this.#groups = groups;
    this.slots = new Map();
    this.element.setAttribute("aria-label", label);
    for (const { cards, kind, caption } of groups) {
      for (const key of cards) {
        const kept = old.get(key);
        const slot = kept && kept.matches("button") === playable ? kept : newSlot(key, playable);
        slot.classList.toggle("loose", kind === "loose");
        if (!key.startsWith(BACK)) dress(slot, key, caption, look(key));
        this.slots.set(key, slot);
      }
    }
    const slots = [...this.slots.values()];
    for (const slot of old.values()) if (!slots.includes(slot)) slot.remove();
    slots.forEach((slot, index) => {
      const there = this.#cards.children[index];
      if (there !== slot) this.#cards.insertBefore(slot, there ?? null);
    });
    if (playable && !slots.some((slot) => slot.tabIndex === 0)) slots[0]?.setAttribute("tabindex", "0");
  }

  /**
   * The style sheet says how tightly this fan may pack, since that depends on the screen.
   * @returns {number} The width of a card.
   */
  layOut(mostCardWidth = Infinity) {
    const style = getComputedStyle(this.element);
    /** @param {string} name */
    const setting = (name) => Number(style.getPropertyValue(name));
    const { width, places, spans } = arrange(
      this.#groups.map((group) => group.cards.length),
      {
        width: this.element.clientWidth,
        height: this.element.clientHeight,
        minStep: setting("--min-step"),
        captionPx: setting("--caption"),
        liftPx: setting("--lift"),
        tuck: setting("--tuck"),
        mostCardWidth,
      },
    );
    place(this.element, { "--card": width });
    [...this.slots.values()].forEach((slot, index) => {
      place(slot, { left: places[index].x, top: places[index].y });
    });
    const captions = spans.map(({ group, x, y, width }, index) => {
      const { kind, caption } = this.#groups[group];
      // Label a group that spans two rows only on the second, so that its count is not shown twice.
      const runsOn = spans[index + 1]?.group === group;
      const element = el("span", { class: `caption ${kind}` }, !runsOn && el("span", {}, caption));
      place(element, { left: x, top: y, width });
      return caption ? element : null;
    });
    fill(this.#captions, captions);
    return width;
  }

  /** Makes one card the hand's tab stop, and focuses it. @param {string} card */
  focus(card) {
    for (const [key, slot] of this.slots) if (slot.matches("button")) slot.tabIndex = key === card ? 0 : -1;
    this.slots.get(card)?.focus();
  }
}

/** @param {string} key @param {boolean} playable */
function newSlot(key, playable) {
  const hidden = key.startsWith(BACK);
  const role = playable ? { type: "button", tabindex: -1 } : { role: hidden ? null : "img" };
  const face = el("span", { class: "face", "aria-hidden": true }, cardElement(hidden ? null : key));
  face.append(el("span", { class: "tag" }));
  return el(playable ? "button" : "div", { class: "slot", "data-key": key, ...role }, face);
}

/** @param {HTMLElement} slot @param {string} card @param {string} caption @param {Look} look */
function dress(slot, card, caption, { marks = {}, tag, note }) {
  for (const name of ["selected", "fresh", "melded", "laid-off", "pointed", "sent"]) {
    slot.classList.toggle(name, Boolean(marks[name]));
  }
  if (slot.matches("button")) slot.setAttribute("aria-pressed", String(Boolean(marks.selected)));
  slot.setAttribute("aria-label", [cardName(card), caption, tag, note].filter(Boolean).join(", "));
  const label = slot.querySelector(".tag");
  if (label) label.textContent = tag ?? "";
}
