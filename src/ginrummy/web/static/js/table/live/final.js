/** The end of the game: the final score, the statement, and another game. */

import { request } from "../../api.js";
import { el } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { whyNoSeat } from "../../sit-down.js";
import { showdownOf } from "../board/state.js";
import { ending, verdict } from "../board/words.js";
import { openDialog } from "../dialog.js";
import { Memory } from "../memory.js";
import { farSeat, isSeated, playerName } from "../seats.js";
import { runningSheet, statement, totalsSheet } from "../sheets.js";
import { fairnessSummary } from "./fairness.js";
import { board, onTable, tableId, toast } from "./page.js";

/** @import {Table} from "../types.js" */

let opened = false;
let watchedPlay = false;

/** @param {Table} table */
const isInvited = ({ rematch, view }) => rematch !== null && view.seat !== null && rematch.seat !== view.seat;

/** @param {Table} table */
function againLabel(table) {
  const price = table.stakes ? ` for ${formatMoney(table.stakes.bring)}` : "";
  return (isInvited(table) ? "Accept rematch" : "Play again") + price;
}

async function playAgain() {
  const { table } = board.state;
  try {
    const { id } = await request("POST", `/tables/${tableId}/rematch`);
    new Memory(id).set("rematchWith", playerName(table, farSeat(table)));
    location.assign(`/table/${id}`);
  } catch (error) {
    openDialog("No new game", [el("p", {}, whyNoSeat(error))]);
  }
}

/** @param {Table} table */
function showFinal(table) {
  opened = true;
  const links = el(
    "p",
    { class: "after-links" },
    isSeated(table) && el("a", { href: `/replay/${tableId}?review` }, "Review this game"),
    el("a", { href: `/replay/${tableId}` }, "Replay this game"),
    table.stakes && isSeated(table) && el("a", { href: "/wallet" }, "Wallet"),
    el("a", { href: "/lobby" }, "Lobby"),
  );
  const hands = el("details", {}, el("summary", {}, "Hand by hand"), runningSheet(table));
  const sheets =
    table.lines.length > 1
      ? [totalsSheet(table), ...statement(table), hands]
      : [runningSheet(table), ...statement(table)];
  const dialog = openDialog(
    verdict(table),
    [table.end && el("p", {}, ending(table)), ...sheets, fairnessSummary(), links],
    [
      { label: "Close" },
      ...(isSeated(table) ? [{ label: againLabel(table), style: "primary", run: playAgain }] : []),
    ],
  );
  dialog.classList.add("final");
  dialog.classList.toggle("won", isSeated(table) && table.result?.winner === table.view.seat);
}

board.extend({
  actions({ table }) {
    if (table.status !== "finished") return [];
    const final = {
      id: "final",
      label: ["Final score"],
      key: "n",
      primary: !opened,
      run: () => showFinal(table),
    };
    const again = { id: "again", label: [againLabel(table)], primary: opened, run: playAgain };
    return isSeated(table) ? [final, again] : [final];
  },

  rendered({ table }) {
    watchedPlay ||= table.status === "playing";
    // Open the final score at once, unless it would cover a showdown that the player has just watched.
    const showdownToRead = watchedPlay && showdownOf(table) && !table.end;
    if (table.status === "finished" && table.deal && !opened && !showdownToRead) showFinal(table);
  },
});

onTable((table, before) => {
  if (!table.rematch || !isInvited(table) || before?.rematch) return;
  toast("rematch", `${playerName(table, table.rematch.seat)} would like a rematch.`);
  const offer = document.querySelector(".final .primary");
  if (offer) offer.textContent = againLabel(table);
});
