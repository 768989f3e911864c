/** The table's socket. A move is sent again and again until the room has answered it. */

import { LiveSocket } from "../../socket.js";
import { applyChanges } from "./changes.js";

/** @import {LiveState} from "../../socket.js" */
/** @import {Table} from "../types.js" */
/** @import {Changes} from "./changes.js" */

/**
 * @typedef {object} Handlers
 * @property {(table: Table) => void} onTable
 * @property {(move: string | null) => void} onSending The move that awaits its answer, if any.
 * @property {(move: string) => void} onAccepted
 * @property {(error: {code: string, message: string}) => void} onRefused
 * @property {(state: LiveState | "retrying") => void} onState
 */

const RESEND_MS = 2000;
/** Error codes after which the move is sent again. */
const RETRY_CODES = ["try-again", "rate-limit"];

export class Connection {
  #pending = /** @type {{seq: number, move: string} | null} */ (null);
  /** The table as the room last sent it. Each connection starts with a whole one. @type {any} */
  #table = null;
  #timer = 0;
  #away = false;
  #socket;
  #handlers;

  /** @param {string} tableId @param {Handlers} handlers */
  constructor(tableId, handlers) {
    this.#handlers = handlers;
    this.#socket = new LiveSocket(`/tables/${tableId}/changes`, {
      onMessage: (message) => this.#receive(message),
      pingExtras: () => ({ away: this.#away }),
      onState: (state) => {
        handlers.onState(state);
        if (state !== "open") return;
        this.#transmit();
        if (this.#away) this.#socket.ping();
      },
    });
  }

  /** One move at a time, so that a double click is one move. Going away goes ahead of any other. @param {string} move @param {number} seq */
  send(move, seq) {
    if (this.#pending && move !== "resign" && move !== "leave") return;
    this.#pending = { seq, move };
    this.#handlers.onSending(move);
    this.#transmit();
  }

  /** Tells the room that nobody is looking, and takes back a `ready` that is still to be sent. @param {boolean} away */
  setAway(away) {
    if (away === this.#away) return;
    this.#away = away;
    if (away && this.#pending?.move.startsWith("ready")) {
      this.#pending = null;
      this.#handlers.onSending(null);
    }
    this.#socket.ping();
  }

  reconnect() {
    this.#socket.reconnect();
  }

  /** Also runs on each reconnection, so a move that got no answer is sent again. */
  #transmit() {
    clearTimeout(this.#timer);
    if (this.#pending) this.#socket.send(this.#pending);
  }

  #transmitSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#transmit(), RESEND_MS);
  }

  /** @param {(Table | Changes) & {error?: {code: string, message: string}}} message */
  #receive(message) {
    const { error, ack, seq } = message;
    if ("set" in message) applyChanges(this.#table, message);
    else if (!error) this.#table = message;
    const answered = this.#pending && this.#pending.seq === (error ? seq : ack) ? this.#pending : null;
    if (this.#pending && !answered) this.#transmitSoon();
    if (error && this.#pending && RETRY_CODES.includes(error.code)) {
      this.#transmitSoon();
      return this.#handlers.onState("retrying");
    }
    if (answered) {
      this.#pending = null;
      this.#handlers.onSending(null);
      clearTimeout(this.#timer);
      this.#handlers.onState(this.#socket.state);
    }
    if (error) return this.#handlers.onRefused(error);
    if (answered) this.#handlers.onAccepted(answered.move);
    // A copy, since the page keeps earlier tables to compare with.
    this.#handlers.onTable(structuredClone(this.#table));
  }
}
