/** What waits for the player at other tables and in tournaments, kept up to date on every page. */

import { currentPlayer } from "../api.js";
import { offerEnding, whyGone } from "../offers.js";
import { getPref, setPref } from "../prefs.js";
import { isInSight, onSightChange, showOnDevice } from "../push/in-sight.js";
import { LiveSocket } from "../socket.js";
import { KINDS, noticesIn, pressing } from "./notices.js";

/** @import {Child} from "../dom.js" */
/** @import {Inbox, Notice} from "./notices.js" */
/** @typedef {(notices: Notice[], arrived: Notice[]) => void} Listener `arrived` came while this page was open. */

/** How long a passing line of news is shown. */
export const NEWS_MS = 8000;

/** The table whose own page this is. It tells its player about itself and its rematch. */
const here = location.pathname.match(/^\/table\/([^/]+)/)?.[1];

/** @type {Listener[]} */
const listeners = [];
/** @type {((words: Child[]) => void)[]} */
const endingListeners = [];
/** @type {Notice[] | null} */
let shown = null;

/** Hears the inbox now, if it is known, and after every change. @param {Listener} listener */
export function onInbox(listener) {
  listeners.push(listener);
  if (shown) listener(shown, []);
}

/** Hears why an offer has gone. @param {(words: Child[]) => void} listener */
export const onEnding = (listener) => endingListeners.push(listener);

/** @param {Notice} notice */
const isElsewhere = ({ table, href }) =>
  href !== location.pathname && !(table?.status === "waiting" && table.rematch_of === here);

/** @param {string} tableId @param {typeof offerEnding} ending */
async function explain(tableId, ending) {
  const words = await whyGone(tableId, ending);
  for (const listener of words.length ? endingListeners : []) listener(words);
}

/** A challenge may be answered days later, so this browser remembers those that it has yet to hear about. @param {Inbox} inbox */
function explainChallengesSent({ sent }) {
  const memory = `challengesSent.${currentPlayer()?.id}`;
  const waiting = sent.filter(({ kind }) => kind === "challenge").map(({ id }) => id);
  const gone = getPref(memory, waiting).filter((id) => !waiting.includes(id) && id !== here);
  setPref(memory, waiting.length ? waiting : null);
  for (const id of gone) void explain(id, offerEnding);
}

/** @param {Notice[]} notices */
function show(notices) {
  const before = shown ?? notices;
  shown = notices;
  const arrived = notices.filter(({ key }) => !before.some((old) => old.key === key));
  for (const listener of listeners) listener(notices, arrived);
  for (const { kind, table } of before) {
    const { ending } = KINDS[kind];
    if (table && ending && !notices.some((now) => now.table?.id === table.id)) void explain(table.id, ending);
  }
}

function connect() {
  const socket = new LiveSocket("/me/inbox/live", {
    // The room sends no push for what the player is looking at.
    pingExtras: () => ({ looking_at: isInSight() ? location.pathname : null }),
    onMessage(message) {
      if (message.error) return;
      const notices = noticesIn(message);
      show(notices.filter(isElsewhere));
      showOnDevice(pressing(notices).map(({ href }) => href));
      explainChallengesSent(message);
    },
    onState(state) {
      if (state === "open") socket.ping();
      if (state !== "closed") return;
      // The player was signed out, so their offers have not gone: they are only out of sight.
      shown = null;
      show([]);
      showOnDevice([]);
    },
  });
  onSightChange(() => socket.ping());
}

const served = document.querySelector("script#inbox")?.textContent;
if (served) show(noticesIn(JSON.parse(served)));
if (currentPlayer()) connect();
else document.addEventListener("playerchange", connect, { once: true });
