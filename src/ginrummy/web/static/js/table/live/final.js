/** The end of the game: the final score, the statement, and another game. */

import { request } from "../../api.js";
import { el } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { whyNoSeat } from "../../sit-down.js";
import { showdownOf } from "../board/state.js";
import { showerSuits } from "../celebration.js";
import { openDialog } from "../dialog.js";
import { hasWon, openFinalSheet } from "../final-sheet.js";
import { Memory } from "../memory.js";
import { farSeat, isSeated, playerName } from "../seats.js";
import { playSound } from "../sound.js";
import { fairnessSummary } from "./fairness.js";
import { board, onTable, tableId, toast } from "./page.js";

/** @import {Table} from "../types.js" */

const SETTLE_MS = 700;

let opened = false;
let celebrated = false;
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
  const links = [
    isSeated(table) &&
      el("a", { href: `/replay/${tableId}?review`, "aria-label": "Review this game" }, "Review"),
    el("a", { href: `/replay/${tableId}`, "aria-label": "Replay this game" }, "Replay"),
    table.stakes && isSeated(table) && el("a", { href: "/wallet" }, "Wallet"),
    el("a", { href: "/lobby" }, "Lobby"),
  ];
  const controls =
    isSeated(table) &&
    el("button", { type: "button", class: "primary", onclick: playAgain }, againLabel(table));
  const dialog = openFinalSheet(table, { note: fairnessSummary(), links, controls });
  if (hasWon(table) && watchedPlay && !celebrated) {
    celebrated = true;
    playSound("victory");
    showerSuits(dialog);
  }
  return dialog;
}

/** A sheet that opens by itself ignores the tap that was already on its way to the felt. @param {HTMLElement} dialog */
function holdOffTaps(dialog) {
  dialog.classList.add("settling");
  setTimeout(() => dialog.classList.remove("settling"), SETTLE_MS);
}

board.extend({
  actions({ table }) {
    if (table.status !== "finished") return [];
    const final = {
      id: "final",
      label: ["Final score"],
      key: "n",
      primary: !opened,
      run: () => void showFinal(table),
    };
    const again = { id: "again", label: [againLabel(table)], primary: opened, run: playAgain };
    return isSeated(table) ? [final, again] : [final];
  },

  rendered({ table }) {
    watchedPlay ||= table.status === "playing";
    // Open the final score at once, unless it would cover a showdown that the player has just watched.
    const showdownToRead = watchedPlay && showdownOf(table) && !table.end;
    if (table.status === "finished" && table.deal && !opened && !showdownToRead)
      holdOffTaps(showFinal(table));
  },
});

onTable((table, before) => {
  if (!table.rematch || !isInvited(table) || before?.rematch) return;
  toast("rematch", `${playerName(table, table.rematch.seat)} would like a rematch.`);
  const offer = document.querySelector(".final .primary");
  if (offer) offer.textContent = againLabel(table);
});
