/** The running score: beside the felt on a wide screen, and behind a button on a small one. */

import { el, fill, find } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { gameType } from "../../rules.js";
import { houseWords, stakeWords } from "../../terms.js";
import { openDialog } from "../dialog.js";
import { raceToTarget } from "../progress.js";
import { runningSheet, seriesSheet, totalsSheet } from "../sheets.js";
import { addTool, ICONS } from "../toolbar.js";
import { board } from "./page.js";

/** @import {Table} from "../types.js" */

/** Kept from one drawing to the next, so that it stays open. */
let bonusesOpen = false;

/** Folded away, since a total with bonuses can pass the target while the game goes on. @param {Table} table */
function bonuses(table) {
  const details = el(
    "details",
    { open: bonusesOpen },
    el("summary", {}, t("ui.sheet.bonuses-so-far")),
    totalsSheet(table),
    el("p", { class: "hint" }, t("ui.sheet.bonuses-note")),
  );
  details.addEventListener("toggle", () => (bonusesOpen = details.open));
  return details;
}

/** @param {Table} table */
function sheets(table) {
  const { terms, score } = table.view;
  const goal = gameType(terms).ending.replace("{target}", String(terms.target));
  const hasHands = table.sheet.length > 0;
  const series = seriesSheet(table);
  const hasBonuses = hasHands && table.lines.length > 1;
  return [
    series,
    !(series && table.result) && raceToTarget(table, score),
    hasHands && runningSheet(table),
    hasBonuses && (table.result ? !series && totalsSheet(table) : bonuses(table)),
    el("p", { class: "hint" }, goal, table.stakes && ` ${stakeWords(terms, formatMoney)}.`),
  ];
}

addTool(
  t("ui.sheet.score"),
  ICONS.score,
  () => board.isDrawn && openDialog(t("ui.sheet.title"), sheets(board.state.table)),
).classList.add("in-rail");

/** What the rail was last drawn from. Drawing it at every move would take the focus from it. */
let shown = "";

board.extend({
  rendered({ table, laid }) {
    // Wait for the showdown's animation, or the sheet would give its result away.
    const drawing = JSON.stringify([
      table.sheet.length,
      table.status,
      table.view.seat,
      table.seats.map((seat) => seat?.name),
      stakeWords(table.view.terms, formatMoney),
    ]);
    if (laid !== null || drawing === shown) return;
    shown = drawing;
    fill(
      find("#score"),
      sheets(table),
      el("p", { class: "hint" }, `${houseWords(table.view.terms).join(". ")}.`),
    );
  },
});
