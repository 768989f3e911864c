/** A game by days: randomness sent ahead for the next deal, and the way on to the next game that waits. */

import { request } from "../../api.js";
import { t } from "../../i18n.js";
import { farSeat, isByDays, isPaused, isSeated, playerName, tSeat } from "../seats.js";
import { warn } from "../warnings.js";
import { isLookingBack } from "./look-back.js";
import { board, onTable, tableId, witness } from "./page.js";

/** @import {Table} from "../types.js" */
/** @typedef {Pick<Table, "id" | "seats" | "options">} Listed */

let contributedAt = -1;
/** @type {string | null} */
let nextGame = null;

/** Apart from the socket, where it would hold up the player's own move. @param {Table} table */
async function contribute(table) {
  const { seq, shuffle, view } = table;
  if (view.seat === null || !shuffle.ahead?.seats.includes(view.seat)) return;
  if (isPaused(table) || seq === contributedAt) return;
  contributedAt = seq;
  const text = witness.contribute(table);
  // If the table has moved on, its next message brings another try.
  await request("POST", `/tables/${tableId}/moves`, { seq, move: `ready ${text}` }).then(
    () => witness.accepted(text),
    () => {},
  );
}

/** @param {Table | null} table */
const isDoneHere = (table) =>
  table !== null && isByDays(table) && isSeated(table) && table.deal !== null && !table.view.legal.length;

/** The oldest, leaving out games against bots, which nobody waits for. */
async function findNextGame() {
  /** @type {{turns: Listed[]}} */
  const { turns } = await request("GET", "/me/inbox").catch(() => ({ turns: [] }));
  const waits = (/** @type {Listed} */ game) =>
    game.id !== tableId && (isByDays(game) || !game.seats[1]?.bot);
  nextGame = turns.findLast(waits)?.id ?? null;
  if (board.isDrawn) board.update({});
}

onTable((table, before) => {
  void contribute(table);
  const { leaving } = table;
  warn(
    "leaving",
    typeof leaving !== "number" ? "" : tSeat(table, leaving, "ui.days.leaving.you", "ui.days.leaving.other"),
  );
  if (!isDoneHere(table)) nextGame = null;
  else if (!isDoneHere(before)) void findNextGame();
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && board.isDrawn && isDoneHere(board.state.table)) void findNextGame();
});

board.extend({
  actions({ table }) {
    if (!nextGame || !isDoneHere(table) || isLookingBack()) return [];
    const run = () => location.assign(`/table/${nextGame}`);
    const primary = table.status === "playing";
    return [{ id: "next-game", label: [t("ui.days.next-game")], key: "n", primary, run }];
  },

  prompt({ table }) {
    const isWaiting =
      isDoneHere(table) && table.status === "playing" && !isPaused(table) && !table.seats[1]?.bot;
    return isWaiting ? [t("ui.days.their-turn", { name: playerName(table, farSeat(table)) })] : null;
  },
});
