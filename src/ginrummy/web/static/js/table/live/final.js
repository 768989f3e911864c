/** The end of the game: when its final sheet opens, and where that leads. */

import { el } from "../../dom.js";
import { t } from "../../i18n.js";
import { showdownOf } from "../board/state.js";
import { showerSuits } from "../celebration.js";
import { hasWon, openFinalSheet } from "../final-sheet.js";
import { isByDays, isSeated } from "../seats.js";
import { playSound } from "../sound.js";
import { resultsLink } from "./daily.js";
import { fairnessSummary } from "./fairness.js";
import { board, memory, tableId } from "./page.js";
import { rematchControls } from "./rematch.js";
import { tournamentLink } from "./round.js";

/** @import {Table} from "../types.js" */

const SETTLE_MS = 700;

let opened = false;
let celebrated = false;
let watchedPlay = false;

/** @param {Table} table */
function showFinal(table) {
  opened = true;
  memory.set("sawResult", true);
  const links = [
    isSeated(table) &&
      el(
        "a",
        { href: `/replay/${tableId}?review`, "aria-label": t("ui.final.review-spoken") },
        t("ui.final.review"),
      ),
    el("a", { href: `/replay/${tableId}`, "aria-label": t("ui.final.replay-spoken") }, t("ui.final.replay")),
    table.stakes && isSeated(table) && el("a", { href: "/wallet" }, t("ui.final.wallet")),
    el("a", { href: "/lobby" }, t("ui.table.lobby")),
  ];
  const controls = isSeated(table) && (resultsLink(table) ?? tournamentLink(table) ?? rematchControls());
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
    const run = () => void showFinal(table);
    return [
      { id: "final", label: [t("ui.sheet.final-score")], key: "n", primary: !opened, first: true, run },
    ];
  },

  rendered({ table }) {
    // Whoever comes back to a game by days is shown its end as if they had been there.
    const isNews = isByDays(table) && isSeated(table) && !memory.get("sawResult", false);
    watchedPlay ||= table.status === "playing" || isNews;
    // Open the final score at once, unless it would cover a showdown that the player has just watched.
    const endedWithTheHand = !table.end || table.end.reason === "time" || isByDays(table);
    const showdownToRead = watchedPlay && showdownOf(table) && endedWithTheHand;
    if (table.status === "finished" && table.deal && !opened && !showdownToRead)
      holdOffTaps(showFinal(table));
  },
});
