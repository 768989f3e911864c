/** What waits for the player at other tables, kept up to date on every page. */

import { currentPlayer } from "../api.js";
import { el } from "../dom.js";
import { LiveList } from "../lobby/live-list.js";
import { whyGone } from "../offers.js";
import { LiveSocket } from "../socket.js";
import { KINDS, noticeRow } from "./notices.js";

/** @import {Child} from "../dom.js" */
/** @import {Notice} from "./notices.js" */
/**
 * @typedef {object} Handlers
 * @property {(notices: Notice[], arrived: Notice[]) => void} onChange
 * @property {(words: Child[]) => void} onEnding Why an offer has gone.
 */

/** How long a passing line of news is shown. */
export const NEWS_MS = 8000;

/** The table whose own page this is. It tells its player about itself and its rematch. */
const here = location.pathname.match(/^\/table\/([^/]+)/)?.[1];

/** @param {Record<string, Notice["table"][]>} inbox @returns {Notice[]} */
function noticesIn(inbox) {
  return Object.keys(KINDS).flatMap((kind) =>
    inbox[kind]
      .filter((table) => table.id !== here && !(KINDS[kind].isRematch && table.rematch_of === here))
      .map((table) => ({ kind, table })),
  );
}

/** @param {Handlers} handlers @returns {HTMLElement} The list of notices, for the caller to place. */
export function watchInbox({ onChange, onEnding }) {
  const element = el("ul", { class: "inbox-list" });
  const list = new LiveList(element, noticeRow);
  /** @type {Notice[]} */
  let shown = [];

  /** @param {Notice[]} notices */
  function show(notices) {
    const arrived = notices.filter(
      ({ kind, table }) => !shown.some((old) => old.kind === kind && old.table.id === table.id),
    );
    const gone = shown.filter((old) => !notices.some(({ table }) => table.id === old.table.id));
    shown = notices;
    list.show(notices);
    onChange(notices, arrived);
    for (const { kind, table } of gone) {
      void whyGone(table.id, KINDS[kind].ending).then((words) => words.length && onEnding(words));
    }
  }

  const connect = () =>
    new LiveSocket("/me/inbox/live", {
      onMessage: (message) => message.error || show(noticesIn(message)),
      onState(state) {
        if (state !== "closed") return;
        // The player was signed out, so their offers have not gone: they are only out of sight.
        shown = [];
        show([]);
      },
    });
  if (currentPlayer()) connect();
  else document.addEventListener("playerchange", connect, { once: true });
  return element;
}
