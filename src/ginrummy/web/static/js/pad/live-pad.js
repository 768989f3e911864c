/** The sheet that this page shows, kept up to date with the room. */

import { ApiError, request } from "../api.js";
import { t } from "../i18n.js";
import { LiveSocket } from "../socket.js";
import { Sender } from "./sender.js";
import { newKey } from "./waiting-changes.js";

/** @import {Pad} from "./types.js" */
/** @import {Edit} from "./waiting-changes.js" */

const RETRY_MS = 4_000;

export class LivePad {
  /** The room's words, once the sheet has been deleted. */
  gone = "";
  #onChange;
  #timer = 0;

  /** @param {Pad} pad @param {() => void} onChange */
  constructor(pad, onChange) {
    this.pad = pad;
    this.#onChange = onChange;
    this.sender = new Sender(pad.id, (taken) => {
      if (this.sender.refusal) void this.#refresh();
      this.#show(taken);
    });
    this.socket = new LiveSocket(`/pads/${pad.id}/live`, {
      onMessage: ({ seq, error }) => {
        if (error?.code === "no-pad") this.gone = error.message;
        else if (seq > this.pad.seq) void this.#refresh();
        void this.sender.send();
        onChange();
      },
      onState: onChange,
    });
    // Another tab has added or sent a change.
    addEventListener("storage", () => {
      void this.sender.send();
      onChange();
    });
    addEventListener("online", () => this.sender.send());
    void this.sender.send();
  }

  /**
   * Call this as the player starts on an entry, and its result when they finish. If another screen has
   * changed the sheet in between, they are asked, since it may be the same hand.
   * @returns {(edit: Edit) => void}
   */
  begin() {
    const seq = this.sender.seqAfterWaiting(this.pad);
    return (edit) => void this.sender.submit(edit, seq);
  }

  /** Changes the heading at once, or throws. @param {object} amend */
  async amend(amend) {
    this.#requireNothingWaiting();
    this.#show(
      await request("POST", `/pads/${this.pad.id}/changes`, { key: newKey(), seq: this.pad.seq, amend }),
    );
  }

  async goToNextGame() {
    this.#requireNothingWaiting();
    location.assign(`/pad/${(await request("POST", `/pads/${this.pad.id}/next`)).id}`);
  }

  async delete() {
    await request("DELETE", `/pads/${this.pad.id}`);
    for (const change of this.sender.waiting.all) this.sender.waiting.drop(change);
    location.replace("/pad");
  }

  #requireNothingWaiting() {
    if (this.sender.waiting.all.length) throw new Error(t("ui.pad.still-waiting"));
  }

  async #refresh() {
    clearTimeout(this.#timer);
    try {
      this.#show(await request("GET", `/pads/${this.pad.id}`));
    } catch (error) {
      const isGone = error instanceof ApiError && error.code === "no-pad";
      if (!isGone) this.#timer = setTimeout(() => this.#refresh(), RETRY_MS);
    }
  }

  /** Replies can overtake each other. @param {Pad} [pad] */
  #show(pad) {
    if (pad && pad.seq >= this.pad.seq) this.pad = pad;
    this.#onChange();
  }
}
