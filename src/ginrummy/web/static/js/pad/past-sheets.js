/** The player's sheets, newest first, with the running record of each pair and a way to play again. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { Sender } from "./sender.js";
import { padsWithChanges } from "./waiting-changes.js";
import { formatDay, pairName, recordWords, rulesLine } from "./words.js";

/** @import {ListedPad} from "./types.js" */

const PAIRS_SHOWN = 3;

/** @param {ListedPad} pad */
const pairKey = ({ names }) => JSON.stringify(names.map((name) => name.toLowerCase()).sort());

/** @param {ListedPad} pad @param {string[]} waiting */
function sheetRow(pad, waiting) {
  const sides = [0, 1].map((seat) =>
    el(
      "span",
      { class: pad.winner === seat ? "side won" : "side" },
      el("bdi", {}, pad.names[seat]),
      pad.winner === seat && el("span", { class: "badge" }, t("ui.pad.list.won")),
      " ",
      el("b", {}, pad.points[seat]),
    ),
  );
  const state = waiting.includes(pad.id)
    ? t("ui.pad.list.waiting")
    : !pad.finished && t("ui.pad.list.unfinished");
  const about = el(
    "small",
    {},
    `${formatDay(pad.created_at)} · ${rulesLine(pad)} `,
    state && el("span", { class: "badge" }, state),
  );
  return el("li", {}, el("a", { href: `/pad/${pad.id}` }, sides, about));
}

export class PastSheets {
  #section = find("#past");
  #older = find("#older");
  #problem = find("[role=alert]", HTMLElement, this.#section);
  /** @type {ListedPad[]} */
  #pads = [];
  /** @type {string | null} */
  #next = null;
  /** Entries that were left waiting are sent from here too. */
  #senders = padsWithChanges().map((id) => new Sender(id, (taken) => taken && this.load()));

  constructor() {
    this.#older.addEventListener("click", () => this.#attempt(() => this.#loadPage(this.#next)));
  }

  async load() {
    await this.#attempt(() => this.#loadPage(null));
    for (const sender of this.#senders) void sender.send();
  }

  /** @param {string | null} before */
  async #loadPage(before) {
    const { pads, next } = await request("GET", before ? `/pads?before=${before}` : "/pads");
    if (before && before !== this.#next) return;
    this.#pads = before ? [...this.#pads, ...pads] : pads;
    this.#next = next;
    this.#render();
  }

  #render() {
    const pads = this.#pads;
    const waiting = padsWithChanges();
    const newest = pads.filter(
      (pad, index) => pads.findIndex((each) => pairKey(each) === pairKey(pad)) === index,
    );
    this.#section.hidden = find("#again").hidden = !pads.length;
    this.#older.hidden = !this.#next;
    fill(
      find("#sheets"),
      pads.map((pad) => sheetRow(pad, waiting)),
    );
    fill(
      find("#pairs"),
      newest.slice(0, PAIRS_SHOWN).map((pad) => this.#pairRow(pad)),
    );
    const names = new Set(pads.flatMap((pad) => pad.names));
    fill(
      find("#known-names"),
      [...names].map((value) => el("option", { value })),
    );
  }

  /** @param {ListedPad} pad The pair's newest sheet. */
  #pairRow(pad) {
    const pair = pairName(pad);
    const again = () =>
      this.#attempt(async () =>
        location.assign(`/pad/${(await request("POST", `/pads/${pad.id}/next`)).id}`),
      );
    const action = pad.finished
      ? el(
          "button",
          {
            type: "button",
            class: "primary",
            "aria-label": t("ui.pad.list.next-game-of", { pair }),
            onclick: again,
          },
          t("ui.pad.next-game"),
        )
      : el(
          "a",
          {
            class: "button primary",
            href: `/pad/${pad.id}`,
            "aria-label": t("ui.pad.list.carry-on-of", { pair }),
          },
          t("ui.pad.list.carry-on"),
        );
    const about = el("small", {}, recordWords(pad) || rulesLine(pad));
    return el("li", {}, el("div", {}, el("strong", {}, pair), about), action);
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    fill(this.#problem);
    try {
      await work();
    } catch (error) {
      this.#section.hidden = false;
      fill(this.#problem, messageOf(error));
      this.#problem.scrollIntoView({ block: "nearest" });
    }
  }
}
