/** Queues the server's updates, and shows each only once the animation before it has finished. */

import { history } from "../seats.js";
import { playSound } from "../sound.js";
import { isStill, pause, TRAVEL_MS, travel, turnOver } from "./motion.js";
import { showdownOf } from "./state.js";

/** @import {Showdown, Table} from "../types.js" */
/** @import {Board} from "./board.js" */

const CUT_MS = 1700;
const DEAL_STAGGER_MS = 40;
const REVEAL_MS = 1200;
const LAYOFF_MS = 900;

export class Director {
  #board;
  #queue = Promise.resolve();
  #waiting = 0;
  /** When the current animation ends. */
  #settledAt = 0;
  /** @type {Table | undefined} */
  #shown;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Table} table */
  show(table) {
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => this.#present(table))
      .catch(reportError)
      .finally(() => this.#waiting--);
    return this.#queue;
  }

  /** Shows a table at once, with no showdown animation, as when stepping through a replay. @param {Table} table */
  jump(table) {
    const before = this.#shown;
    this.#shown = table;
    this.#showMoves(table, before?.deal?.index === table.deal?.index ? before : undefined);
  }

  /** @param {Table} table */
  async #present(table) {
    const before = this.#shown;
    const sameDeal = before?.deal?.index === table.deal?.index;
    const answersPlayer = before?.view.legal.length;
    if (!answersPlayer && this.#waiting < 4) await pause(this.#settledAt - performance.now());
    this.#shown = table;
    const showdown = showdownOf(table);
    if (before && table.deal && !table.deal.over && !sameDeal) await this.#deal(table);
    else if (before && showdown && !(sameDeal && showdownOf(before))) await this.#tell(table, showdown);
    else this.#showMoves(table, sameDeal ? before : undefined);
  }

  /** @param {number} ms */
  #holdFor(ms) {
    this.#settledAt = performance.now() + (isStill() ? 0 : ms);
  }

  /** @param {Table} table */
  async #deal(table) {
    const board = this.#board;
    if (table.deal?.cut.length) {
      board.update({ table, cutting: true });
      turnOver(board.element.querySelectorAll(".cut .card"));
      await pause(CUT_MS);
    }
    board.update({ table, cutting: false });
    const stock = board.piles.stock.cards.getBoundingClientRect();
    const hands = [0, 1].map((seat) => [...board.fan(seat).slots.values()]);
    const order = [
      ...hands[0].flatMap((slot, index) => [slot, hands[1][index]]),
      ...hands[1].slice(hands[0].length),
    ];
    [...order, ...board.piles.open.cards.children].forEach((slot, index) => {
      travel(slot, stock, { delay: 1 + index * DEAL_STAGGER_MS, above: false });
    });
    playSound("deal");
    this.#holdFor(order.length * DEAL_STAGGER_MS + TRAVEL_MS);
  }

  /** @param {Table} table @param {Showdown} showdown */
  async #tell(table, showdown) {
    const board = this.#board;
    playSound("knock");
    if (!isStill()) {
      board.update({ table, laid: 0 });
      turnOver(board.far.slots.values());
      await pause(REVEAL_MS);
      for (let laid = 1; laid <= showdown.hands[1 - showdown.knocker].layoffs.length; laid++) {
        board.update({ laid });
        playSound("card");
        await pause(LAYOFF_MS);
      }
    }
    board.update({ table, laid: null });
    playSound(showdown.winner === (table.view.seat ?? showdown.winner) ? "won" : "lost");
  }

  /** @param {Table} table @param {Table | undefined} before An earlier table of the same deal. */
  #showMoves(table, before) {
    const board = this.#board;
    const from = board.update({ table });
    const moves = before ? history(table.view).slice(before.view.moves.length) : [];
    const [stock, open] = [board.piles.stock.cards, board.piles.open.cards];
    // After a long absence, only the last turn is worth watching.
    moves.slice(-2).forEach(({ seat, verb, card }, index) => {
      const { slots } = board.fan(seat);
      const newest = [...slots].findLast(([key]) => !from.has(key))?.[1] ?? [...slots.values()].at(-1);
      const delay = index * TRAVEL_MS;
      if (verb === "draw") travel(newest, stock.getBoundingClientRect(), { delay });
      if (verb === "take") travel(slots.get(card ?? ""), open.getBoundingClientRect(), { delay });
      const source = from.get(card ?? "")?.rect ?? newest?.getBoundingClientRect();
      if (verb === "discard" && source) travel(open.querySelector(`[data-key="${card}"]`), source, { delay });
    });
    if (!moves.length) return;
    playSound("card");
    if (table.view.legal.length && !before?.view.legal.length) playSound("turn");
    this.#holdFor(Math.min(2, moves.length) * TRAVEL_MS + 100);
  }
}
