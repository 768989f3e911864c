/** Sends a sheet's waiting changes one at a time, in order. The room takes each key once, however often it is sent. */

import { ApiError, request } from "../api.js";
import { newKey, WaitingChanges } from "./waiting-changes.js";

/** @import {Pad} from "./types.js" */
/** @import {Change, Edit} from "./waiting-changes.js" */

const RETRY_MS = 4_000;

/** @param {unknown} error */
const mayPass = (error) =>
  !(error instanceof ApiError) || [0, 408, 429].includes(error.status) || error.status >= 500;

export class Sender {
  /** Whether the last try got no answer. */
  stalled = false;
  /** @type {{key: string, error: ApiError} | null} */
  #refusal = null;
  #sending = false;
  #timer = 0;
  #path;
  #onProgress;

  /**
   * @param {string} padId
   * @param {(pad?: Pad) => void} onProgress Gets the sheet after each change that is taken, and nothing otherwise.
   */
  constructor(padId, onProgress) {
    this.waiting = new WaitingChanges(padId);
    this.#path = `/pads/${padId}/changes`;
    this.#onProgress = onProgress;
  }

  /** Why the first change was refused. It holds up the rest until the player has decided about it. */
  get refusal() {
    return this.#refusal && this.#refusal.key === this.waiting.all[0]?.key ? this.#refusal.error : null;
  }

  /** The `seq` that the sheet will have once everything waiting has been taken. @param {Pad} pad */
  seqAfterWaiting(pad) {
    const last = this.waiting.all.at(-1);
    return last ? last.seq + 1 : pad.seq;
  }

  /** @param {Edit} edit @param {number} seq What `seqAfterWaiting` was when the player began it. */
  submit(edit, seq) {
    this.waiting.put({ ...edit, key: newKey(), seq });
    this.#onProgress();
    return this.send();
  }

  /** Makes the refused change on the sheet as it now stands. @param {Pad} pad */
  insist(pad) {
    this.#renumber(pad);
    return this.send();
  }

  /** Forgets the refused change, and any later one to the hand that it would have added. @param {Pad} pad */
  discard(pad) {
    const [first, ...rest] = this.waiting.all;
    for (const change of [first, ...rest.filter((each) => each.remove === first.key)])
      this.waiting.drop(change);
    // If the sheet has moved on even further, the next change must be refused and asked about in its turn.
    if (this.waiting.all[0]?.seq > pad.seq) this.#renumber(pad);
    this.#onProgress();
    return this.send();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    let change = this.waiting.all[0];
    while (change && !this.refusal && (await this.#taken(change))) change = this.waiting.all[0];
    this.stalled &&= change !== undefined;
    this.#sending = false;
  }

  /** @param {Change} change */
  async #taken(change) {
    /** @type {Pad | undefined} */
    let pad;
    try {
      pad = await request("POST", this.#path, change);
      this.waiting.drop(change);
      this.stalled = false;
    } catch (error) {
      this.stalled = mayPass(error);
      if (this.stalled) this.#timer = setTimeout(() => this.send(), RETRY_MS);
      else this.#refusal = { key: change.key, error: /** @type {ApiError} */ (error) };
    }
    this.#onProgress(pad);
    return pad !== undefined;
  }

  /** @param {Pad} pad */
  #renumber(pad) {
    this.#refusal = null;
    for (const [place, change] of this.waiting.all.entries())
      this.waiting.put({ ...change, seq: pad.seq + place });
    this.#onProgress();
  }
}
