/** A live socket that keeps itself connected through bad networks, restarts and a sleeping phone. */

import { checkBuild } from "./install/build.js";

const FIRST_RETRY_MS = 400;
const MAX_RETRY_MS = 8_000;
const QUIET_MS = 15_000;
const ANSWER_MS = 6_000;
/** The room closes the old sign-in's sockets just before its reply sets the new cookie. */
const NEW_COOKIE_MS = 1_500;
/** The room closes with 4000 plus a status. Trying again cannot mend these. */
const BAD_TOKEN = 4401;
const FINAL_CODES = [BAD_TOKEN, 4403, 4404];

/**
 * @typedef {"connecting" | "open" | "reconnecting" | "closed"} LiveState
 * @typedef {object} LiveHandlers
 * @property {(message: any) => void} onMessage Gets every message, errors too.
 * @property {() => object} [pingExtras] More keys for each ping.
 * @property {(state: LiveState) => void} [onState] `open` comes just before a connection's first message.
 */

export class LiveSocket {
  /** @type {LiveState} */
  state = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #url;
  #handlers;
  #failures = 0;
  /** One timer serves in turn to retry, to ping, and to give up on an answer. */
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {string} path Under /api/v1, like `/lobby/live`.
   * @param {LiveHandlers} handlers
   */
  constructor(path, handlers) {
    this.#url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/api/v1${path}`;
    this.#handlers = handlers;
    const { signal } = this.#listening;
    window.addEventListener("online", () => this.reconnect(), { signal });
    // The browser's "offline" is only a hint: a room on this very machine can still be reached.
    window.addEventListener("offline", () => this.#retryLater(), { signal });
    window.addEventListener("pagehide", () => this.#hangUp(), { signal });
    window.addEventListener("pageshow", (event) => event.persisted && this.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.ping(), { signal });
    this.#connect();
  }

  /**
   * @param {unknown} message Something that the room answers; silence counts as a lost connection.
   * @returns {boolean} False if there is no connection. Send it again when the state is next `open`.
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#retryLater());
    return true;
  }

  /** A socket that slept can look open and be dead, so ask it something. */
  ping() {
    if (!this.send({ ping: true, ...this.#handlers.pingExtras?.() })) this.reconnect();
  }

  /** Starts afresh at once, as after a change of player. */
  reconnect() {
    if (this.state === "closed") return;
    this.#failures = 0;
    if (this.state === "open") this.#enter("connecting");
    this.#connect();
  }

  close() {
    this.#hangUp();
    this.#listening.abort();
    this.#enter("closed");
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
    this.#after(QUIET_MS, () => this.#retryLater());
  }

  /** @param {number} code */
  #lost(code) {
    // Registering in another tab replaces the cookie, and a new connection will carry the new one.
    if (code === BAD_TOKEN && this.state === "open") {
      this.#enter("connecting");
      this.#after(NEW_COOKIE_MS, () => this.#connect());
    } else if (FINAL_CODES.includes(code)) this.close();
    else this.#retryLater();
  }

  /** @param {any} message */
  #receive(message) {
    this.#after(QUIET_MS, () => this.ping());
    if (!message.error) {
      // The room may have gone away to be upgraded.
      if (this.state === "reconnecting") checkBuild();
      this.#failures = 0;
      this.#enter("open");
    }
    this.#handlers.onMessage(message);
  }

  #retryLater() {
    this.#hangUp();
    const ceiling = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a whole club does not call a restarted room in the same instant.
    this.#after(ceiling * (0.5 + Math.random() / 2), () => this.#connect());
    this.#enter("reconnecting");
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delayMs
   * @param {() => void} action
   */
  #after(delayMs, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }

  /** @param {LiveState} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.#handlers.onState?.(state);
  }
}
