/**
 * The felt, and everything on it. It is handed tables and a way to send moves, and knows no rules and no
 * network, so the same board serves live play, replays and lessons.
 */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { getPref, setPref } from "../../prefs.js";
import { drawn, spoken } from "../phrase.js";
import { farSeat, nearSeat } from "../seats.js";
import { ignoreStrayPresses } from "../stray-presses.js";
import { ActionBar, gameActions } from "./actions.js";
import { cutElements, showdownWords, sumElement } from "./centre.js";
import { Count, nextSort } from "./count.js";
import { Director } from "./director.js";
import { Fan } from "./fan.js";
import { handOf } from "./hands.js";
import { keepFocus, listenToKeys } from "./keys.js";
import { confirmBigGin, confirmKnock, refusal } from "./knock.js";
import { glide, snapshot } from "./motion.js";
import { ownOrder } from "./order.js";
import { Piles } from "./piles.js";
import { Plate } from "./plate.js";
import { listenToPointer } from "./pointer.js";
import { cardOf, phaseOf, showdownOf } from "./state.js";
import { dealSummary, news, prompt } from "./words.js";

/** @import {Memory} from "../memory.js" */
/** @import {Phrase} from "../phrase.js" */
/** @import {Table} from "../types.js" */
/** @import {BoardState, Extension, Hidden} from "./state.js" */

const ANNOUNCEMENTS_KEPT = 6;

export class Board {
  near = new Fan("near");
  far = new Fan("far");
  piles = new Piles();
  bar = new ActionBar();
  #plates = { near: new Plate("near"), far: new Plate("far") };
  #count = new Count();
  #centre = el("div", { class: "centre" });
  #news = el("p", { class: "news" });
  #prompt = el("p", { class: "prompt" });
  #voice = el("div", { class: "visually-hidden", role: "log" });
  #director = new Director(this);
  #extensions = /** @type {Extension[]} */ ([]);
  #state = /** @type {BoardState | null} */ (null);
  #question = /** @type {HTMLDialogElement | null} */ (null);
  #sending = /** @type {string | null} */ (null);
  #hidden = /** @type {Hidden} */ ({});
  #told = "";
  #send;
  #memory;

  /**
   * @param {HTMLElement} parent The board fills it, so it needs a height of its own.
   * @param {{send: (move: string, table: Table) => void, memory?: Memory}} options
   */
  constructor(parent, { send, memory }) {
    this.#send = send;
    this.#memory = memory;
    this.element = el(
      "div",
      { class: "board", tabindex: -1, role: "group", "aria-label": t("ui.board.label"), hidden: true },
      [this.#plates.far.element, this.far.element],
      el("div", { class: "stage" }, this.piles.element, this.#centre),
      el("div", { class: "talk" }, this.#news, this.#prompt),
      [this.near.element, this.bar.element, this.#count.element, this.#plates.near.element, this.#voice],
    );
    parent.classList.add("board-frame");
    parent.append(this.element);
    this.#count.sorter.addEventListener("click", () => this.#sortBy(nextSort(this.state)));
    new ResizeObserver(() => this.#layOut()).observe(this.near.element);
    ignoreStrayPresses();
    listenToPointer(this);
    listenToKeys(this);
  }

  get isDrawn() {
    return this.#state !== null;
  }

  /** @returns {Readonly<BoardState>} */
  get state() {
    if (!this.#state) throw new Error("The board has not been given a table yet.");
    return this.#state;
  }

  /** Resolves once the table has been shown, after any animation that leads to it. @param {Table} table */
  show = (table) => this.#director.show(table);

  /** Shows a table at once. @param {Table} table */
  jump = (table) => this.#director.jump(table);

  /** @param {Extension} extension */
  extend(extension) {
    this.#extensions.push(extension);
    // Later, once its module has run and has heard the table.
    if (this.isDrawn) setTimeout(() => this.update({}));
  }

  /** @param {number} seat */
  fan = (seat) => (seat === nearSeat(this.state.table) ? this.near : this.far);

  /** @param {number} seat */
  plate = (seat) => this.#plates[seat === nearSeat(this.state.table) ? "near" : "far"];

  /** @param {string | null} card */
  select(card) {
    if (!this.#refuseWhileSending()) this.update({ selected: card, notice: null });
  }

  /** Shows a move as on its way, and takes no other until this is called with null. @param {string | null} move */
  showSending(move) {
    this.#sending = move;
    if (this.isDrawn) this.update({ selected: cardOf(move) ?? this.state.selected, notice: null });
  }

  /** @param {Hidden} hidden */
  hide(hidden) {
    this.#hidden = hidden;
    if (this.isDrawn) this.update({ notice: null });
  }

  /** Puts a sentence above the hand, until the next move or selection. @param {Phrase} notice */
  say(notice) {
    if (this.isDrawn) this.update({ notice });
    this.announce(spoken(notice));
  }

  /** Tells a screen reader only. @param {string} text */
  announce(text) {
    this.#voice.append(el("p", {}, text));
    if (this.#voice.children.length > ANNOUNCEMENTS_KEPT) this.#voice.firstChild?.remove();
  }

  /** @param {string} move */
  play(move) {
    if (!this.#refuseWhileSending()) this.#send(move, this.state.table);
  }

  /** @param {string | null} card */
  discard(card) {
    if (this.#refuseWhileSending()) return;
    const { table } = this.state;
    if (table.view.legal.includes(`discard ${card}`)) this.play(`discard ${card}`);
    else this.say(card ? refusal(table, "discard", card) : [t("ui.refusal.select-to-discard")]);
  }

  /** @param {string | null} card */
  knock(card) {
    const { table } = this.state;
    const layouts = card && table.aids?.layouts[card];
    if (this.#hidden.count && table.view.legal.includes("big-gin")) {
      this.#question = confirmBigGin((move) => this.play(move));
      return;
    }
    if (!card) return this.say([t("ui.refusal.select-to-knock")]);
    if (!layouts) return this.say(refusal(table, "knock", card));
    this.#question = confirmKnock(card, layouts, (move) => this.play(move));
    for (const extension of this.#extensions) extension.knocking?.(card, this.#question);
  }

  /** Puts a card at a place in the hand, which from then on keeps the player's order. @param {string} card @param {number} index */
  move(card, index) {
    const own = this.near.order.filter((other) => other !== card).toSpliced(index, 0, card);
    this.#sortBy("own", own);
    this.announce(t("ui.board.moved", { place: index + 1 }));
  }

  /** Redraws, and returns where the cards were. @param {Partial<BoardState>} changes */
  update(changes) {
    const from = snapshot(this.element);
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    const kept = changes.table ? this.#stateFor(changes.table) : this.state;
    this.#state = { ...kept, ...changes, sending: this.#sending, hidden: this.#hidden };
    this.#draw(this.#state);
    glide(this.element, from);
    keepFocus(this, focused);
    this.#narrate(this.#state);
    for (const extension of this.#extensions) extension.rendered?.(this.#state);
    // An extension may have added a line to the sum, which takes room from the hands.
    if (showdownOf(this.#state.table)) this.#layOut();
    return from;
  }

  #refuseWhileSending() {
    if (this.#sending) this.say([t("ui.refusal.still-sending")]);
    return this.#sending !== null;
  }

  /** @param {string} sort @param {string[]} [own] */
  #sortBy(sort, own = this.state.own) {
    if (sort !== "own") setPref("sort", sort);
    this.#memory?.set("order", { deal: this.state.table.deal?.index, sort, own });
    this.update({ sort, own });
  }

  /** The parts of the player's selection that still apply to a new table. @param {Table} table @returns {BoardState} */
  #stateFor(table) {
    const old = this.#state;
    const sameDeal = old !== null && old.table.deal?.index === table.deal?.index;
    const sameTurn = sameDeal && String(old.table.view.hand) === String(table.view.hand);
    if (sameTurn && old.table.seq === table.seq) return old;
    this.#question?.close();
    const kept = this.#memory?.get("order", { deal: -1, sort: "", own: /** @type {string[]} */ ([]) });
    const fresh =
      kept && kept.deal === table.deal?.index ? kept : { sort: getPref("sort", "melds"), own: [] };
    const { sort, own: earlier } = sameDeal ? old : fresh;
    const own = earlier.length ? ownOrder(earlier, table.view.hand) : earlier;
    if (String(own) !== String(earlier)) this.#memory?.set("order", { deal: table.deal?.index, sort, own });
    const selected = sameTurn ? old.selected : null;
    return {
      table,
      sort,
      own,
      selected,
      cutting: false,
      laid: null,
      notice: null,
      sending: null,
      pointed: [],
    };
  }

  /** @param {BoardState} state */
  #draw(state) {
    const { table, cutting, laid, notice, sending } = state;
    const showdown = showdownOf(table);
    /** @param {string} card */
    const badge = (card) => this.#extensions.map((some) => some.badge?.(card, state)).find(Boolean) ?? null;
    this.element.hidden = false;
    Object.assign(this.element.dataset, { phase: phaseOf(state), seq: table.seq });
    this.element.classList.toggle("open-hands", Boolean(table.open_hands));
    this.element.classList.toggle("my-turn", table.view.legal.length > 0 && !cutting && laid === null);
    for (const seat of [farSeat(table), nearSeat(table)]) {
      this.plate(seat).show(state, seat);
      this.fan(seat).show(...handOf(state, seat, badge));
    }
    this.piles.show(state);
    this.#count.show(state);
    fill(this.#centre, cutting && cutElements(table), showdown && sumElement(table, showdown, laid));
    fill(this.#news, drawn(notice ?? news(state)));
    fill(this.#prompt, drawn(this.#promptFor(state)));
    this.#news.classList.toggle("flagged", notice !== null);
    const added = this.#extensions.flatMap((some) => some.actions?.(state) ?? []);
    added.sort((a, b) => Number(b.first ?? 0) - Number(a.first ?? 0));
    const actions = cutting || laid !== null ? [] : [...gameActions(this, state), ...added];
    const lock = { locked: true, run: () => this.#refuseWhileSending() };
    this.bar.show(sending ? actions.map((action) => ({ ...action, ...lock })) : actions);
    // A card that was dragged to the pile waits there for the room's answer.
    for (const slot of this.element.querySelectorAll(".slot:not(.dragging, .sent)")) {
      if (slot instanceof HTMLElement) slot.style.translate = "";
    }
    this.#layOut();
  }

  /** @param {BoardState} state */
  #promptFor(state) {
    const isSettled = !state.cutting && state.laid === null && !state.sending;
    const own = isSettled && this.#extensions.map((some) => some.prompt?.(state)).find(Boolean);
    return own || prompt(state);
  }

  #layOut() {
    const fans = [this.near, this.far];
    const width = Math.min(...fans.map((fan) => fan.layOut()));
    if (!this.element.matches('[data-phase="showdown"], .open-hands')) return;
    for (const fan of fans) fan.layOut(width);
  }

  /** Says each new position once. @param {BoardState} state */
  #narrate(state) {
    const { table, cutting, laid } = state;
    if (cutting || laid !== null) return;
    const showdown = showdownOf(table);
    const justDealt = table.deal && !table.view.moves.length;
    const parts = [
      showdown ? showdownWords(table, showdown) : news(state),
      justDealt ? dealSummary(table, state.hidden) : [],
      this.#promptFor({ ...state, selected: null, sending: null }),
    ];
    const text = parts.map(spoken).join(" ").trim();
    if (text !== this.#told) this.announce(text);
    this.#told = text;
  }
}
