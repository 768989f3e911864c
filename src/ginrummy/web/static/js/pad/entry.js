/** Entering a hand: who knocked, then a big button for each count. The room says which counts there are. */

import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { openDialog } from "../table/dialog.js";
import { nameOf } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Counts, Pad} from "./types.js" */
/** @typedef {Pick<Counts, "spade_upcard" | "upcard_value">} Upcard */
/** @typedef {(counts: Counts) => void} Enter */

/** @type {Counts} */
export const VOID = {
  knocker: null,
  knocker_count: 0,
  defender_count: 0,
  big_gin: false,
  spade_upcard: false,
  upcard_value: null,
};

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onChange(box.checked));
  return el("label", { class: "check pad-toggle" }, box, label);
}

/**
 * A dialog of numbers. One tap chooses, and closes it.
 * @param {object} question
 * @param {string} question.title
 * @param {Child[]} question.above
 * @param {number[]} question.counts
 * @param {number} [question.current] The count that is being corrected.
 * @param {() => void} [question.back]
 * @param {(count: number) => void} choose
 */
function askCount({ title, above, counts, current, back }, choose) {
  const buttons = counts.map((count) => {
    const onclick = () => {
      if (!dialog.open) return;
      dialog.close();
      choose(count);
    };
    const shaded = counts[0] === 0 && Math.floor(count / 10) % 2 === 1;
    return el(
      "button",
      { type: "button", class: shaded && "shaded", "aria-current": count === current, onclick },
      count,
    );
  });
  const grid = el("div", { class: "count-grid", role: "group", "aria-label": title }, buttons);
  const choices = [
    ...(back ? [{ label: t("ui.pad.ask.back"), run: back }] : []),
    { label: t("ui.dialog.cancel") },
  ];
  const dialog = openDialog(title, [...above, grid], choices);
  dialog.classList.add("count-dialog");
  buttons[Math.max(0, counts.indexOf(current ?? -1))].focus();
  grid.addEventListener("keydown", (event) => moveFocus(event, grid, buttons));
}

/** @param {KeyboardEvent} event @param {HTMLElement} grid @param {HTMLElement[]} buttons */
function moveFocus(event, grid, buttons) {
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
}

/** The controls for one hand: a new one, or one that is being corrected. */
export class HandEntry {
  #pad;
  #begin;
  #was;
  #onUpcard;
  #spade;
  /** @type {HTMLElement[]} */
  #knocks = [];

  /**
   * @param {Pad} pad
   * @param {Counts} was What the hand holds so far.
   * @param {() => Enter} begin Called at the first tap.
   * @param {(upcard: Upcard) => void} [onUpcard]
   */
  constructor(pad, was, begin, onUpcard = () => {}) {
    this.#pad = pad;
    this.#was = was;
    this.#begin = begin;
    this.#onUpcard = onUpcard;
    /** @type {Upcard} */
    this.upcard = { spade_upcard: was.spade_upcard, upcard_value: was.upcard_value };
    this.#spade = this.#spadeToggle();
  }

  /** @param {...Child} extras More buttons for the last row. */
  controls(...extras) {
    const { upcards, spade_upcard } = this.#pad.allowed;
    const seats = [0, 1];
    this.#knocks = seats.map((seat) =>
      this.#button(seat, "ui.pad.call.knock", (enter) => this.#askKnocker(seat, enter)),
    );
    const gins = seats.map((seat) =>
      this.#button(seat, "ui.pad.call.gin", (enter) => this.#askDefender(seat, 0, enter)),
    );
    const nobody = el(
      "button",
      { type: "button", onclick: () => this.#begin()(VOID) },
      t("ui.pad.call.void"),
    );
    this.#noteUpcard({});
    return el(
      "div",
      { class: "pad-entry" },
      upcards.length > 0 && this.#upcardChoice(),
      spade_upcard && this.#spade,
      el("div", { class: "pad-calls" }, this.#knocks, gins),
      el("div", { class: "pad-extras" }, nobody, extras),
    );
  }

  get #limit() {
    const { upcards, knock_limit } = this.#pad.allowed;
    return upcards.find(({ value }) => value === this.upcard.upcard_value)?.knock_limit ?? knock_limit;
  }

  /** @param {Partial<Upcard>} noted */
  #noteUpcard(noted) {
    Object.assign(this.upcard, noted);
    for (const button of this.#knocks) button.hidden = this.#limit === 0;
    /** @type {HTMLInputElement} */ (this.#spade.firstChild).checked = this.upcard.spade_upcard;
    this.#onUpcard(this.upcard);
  }

  #spadeToggle() {
    return toggle(t("ui.pad.upcard.spade"), this.upcard.spade_upcard, (spade_upcard) =>
      this.#noteUpcard({ spade_upcard }),
    );
  }

  #upcardChoice() {
    const options = this.#pad.allowed.upcards.map(({ value, knock_limit }) =>
      el(
        "option",
        { value, selected: value === this.upcard.upcard_value },
        knock_limit ? t("ui.pad.upcard.limit", { limit: knock_limit }) : t("ui.pad.upcard.ace"),
      ),
    );
    const unknown = el("option", { value: "" }, t("ui.pad.upcard.unknown"));
    const select = el("select", { "aria-label": t("ui.pad.upcard.label") }, unknown, options);
    select.addEventListener("change", () => this.#noteUpcard({ upcard_value: Number(select.value) || null }));
    return select;
  }

  /** @param {number} seat @param {string} key @param {(enter: Enter) => void} ask */
  #button(seat, key, ask) {
    const attributes = { type: "button", class: "primary", onclick: () => ask(this.#begin()) };
    const name = el("bdi", {}, this.#pad.names[seat]);
    return el(
      "button",
      attributes,
      tParts(key, { name }).map((part) => (part === name ? name : el("b", {}, part))),
    );
  }

  /** @param {number} knocker @param {Enter} enter */
  #askKnocker(knocker, enter) {
    const question = {
      title: t("ui.pad.ask.knocker", { name: nameOf(this.#pad, knocker) }),
      above: [],
      counts: range(1, this.#limit),
      current: this.#was.knocker === knocker ? this.#was.knocker_count : undefined,
    };
    askCount(question, (count) => this.#askDefender(knocker, count, enter));
  }

  /** @param {number} knocker @param {number} knocker_count @param {Enter} enter */
  #askDefender(knocker, knocker_count, enter) {
    const { allowed } = this.#pad;
    const name = nameOf(this.#pad, knocker);
    const isSameKnocker = this.#was.knocker === knocker;
    let big_gin = isSameKnocker && !knocker_count && this.#was.big_gin;
    const toggles = [
      allowed.big_gin &&
        !knocker_count &&
        toggle(t("ui.outcome.big-gin"), big_gin, (checked) => (big_gin = checked)),
      allowed.spade_upcard && this.#spadeToggle(),
    ];
    const lead = t(knocker_count ? "ui.pad.ask.after-knock" : "ui.pad.ask.after-gin", {
      name,
      deadwood: knocker_count,
    });
    const question = {
      title: t("ui.pad.ask.defender", { name: nameOf(this.#pad, 1 - knocker) }),
      above: [
        el("p", { class: "hint" }, lead),
        toggles.some(Boolean) && el("div", { class: "pad-extras" }, toggles),
      ],
      counts: range(0, allowed.max_count),
      current: isSameKnocker ? this.#was.defender_count : undefined,
      back: knocker_count ? () => this.#askKnocker(knocker, enter) : undefined,
    };
    askCount(question, (defender_count) =>
      enter({ knocker, knocker_count, defender_count, big_gin, ...this.upcard }),
    );
  }
}
