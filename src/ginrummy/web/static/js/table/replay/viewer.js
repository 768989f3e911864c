/** Steps through a finished game. Every position comes from the server's referee, a deal at a time. */

import { messageOf, request } from "../../api.js";
import { el, fill, find } from "../../dom.js";
import { t } from "../../i18n.js";
import { Board } from "../board/board.js";

/** @import {Layout, Table} from "../types.js" */

/**
 * @typedef {Pick<Table, "view" | "deal" | "aids" | "showdown" | "sheet" | "lines" | "columns"> & {open_hands: Layout[]}} Frame
 * @typedef {object} Position
 * @property {number} deal
 * @property {number} step How many of the deal's moves have been made.
 * @property {number} steps The deal's last step.
 * @property {Table} table As the viewer's seat saw it, with its hand, aids and legal moves.
 */

export const tableId = find("[data-table-id]").dataset.tableId ?? "";

class Viewer extends EventTarget {
  /** The finished table. @type {Table | null} */
  game = null;
  /** @type {Position | null} */
  position = null;
  deals = 0;
  /** Called with a move made on the board. That is possible only if an extension supplied legal moves. @type {(move: string, table: Table) => void} */
  onMove = () => {};
  board = new Board(find("#felt"), { send: (move, table) => this.onMove(move, table) });
  #replies = /** @type {Map<number, Promise<{table: Table, frames: Frame[]}>>} */ (new Map());
  #latestCall = 0;

  /** Fires "position" once it is shown. Numbers out of range go to the nearest end. @param {number} deal @param {number} step */
  async go(deal, step) {
    const call = ++this.#latestCall;
    try {
      const { table: game } = await this.#load(0);
      this.game = game;
      this.deals = (game.deal?.index ?? 0) + 1;
      const index = clamp(deal, this.deals - 1);
      const { frames } = await this.#load(index);
      if (call === this.#latestCall) this.#show(game, index, frames, clamp(step, frames.length - 1));
    } catch (error) {
      const front = el("a", { href: `/table/${tableId}` }, t("ui.replay.go-to-table"));
      fill(find(".cover .panel"), el("p", { role: "alert" }, messageOf(error)), front);
      this.#cover(true);
    }
  }

  /** One move on or back, across the ends of deals. @param {1 | -1} direction */
  step(direction) {
    if (!this.position) return;
    const { deal, step, steps } = this.position;
    if (direction > 0 && step === steps && deal + 1 < this.deals) return this.go(deal + 1, 0);
    if (direction < 0 && step === 0 && deal > 0) return this.go(deal - 1, Infinity);
    return this.go(deal, step + direction);
  }

  /** @param {number} deal */
  #load(deal) {
    const reply = this.#replies.get(deal) ?? request("GET", `/tables/${tableId}/replay/${deal}`);
    this.#replies.set(deal, reply);
    reply.catch(() => this.#replies.delete(deal));
    return reply;
  }

  /** @param {Table} game @param {number} deal @param {Frame[]} frames @param {number} step */
  #show(game, deal, frames, step) {
    const steps = frames.length - 1;
    const { open_hands, ...frame } = frames[step];
    const seats = game.seats.map((seat) => seat && { ...seat, online: true, ready: false });
    const underWay = { status: /** @type {const} */ ("playing"), result: null, end: null };
    const atEnd = deal === this.deals - 1 && step === steps;
    // Every position needs a seq of its own, for the board to know that it is new.
    const table = { ...game, ...frame, seats, seq: deal * 1000 + step, ...(atEnd ? {} : underWay) };
    this.position = { deal, step, steps, table };
    this.#cover(false);
    this.board.jump({
      ...table,
      open_hands,
      aids: null,
      deal: table.deal && { ...table.deal, drawn: newCard(frames[step - 1], frames[step]) },
      view: { ...table.view, hand: [], legal: [] },
    });
    history.replaceState(null, "", `#${deal + 1}-${step}`);
    this.dispatchEvent(new Event("position"));
  }

  /** @param {boolean} covered */
  #cover(covered) {
    find(".cover").hidden = !covered;
    find("#felt").hidden = covered;
  }
}

/** @param {Frame} frame */
const cardsHeld = ({ open_hands }) =>
  open_hands.flatMap(({ melds, unmatched }) => [...melds.flat(), ...unmatched]);

/** The card that either player has just picked up. @param {Frame | undefined} before @param {Frame} now */
const newCard = (before, now) =>
  (before && cardsHeld(now).find((card) => !cardsHeld(before).includes(card))) ?? null;

/** @param {number} value @param {number} most */
const clamp = (value, most) => Math.max(0, Math.min(most, value || 0));

export const viewer = new Viewer();
