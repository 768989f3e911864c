/** The running score: beside the felt on a wide screen, and behind a button on a small one. */

import { el, fill, find } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { gameType } from "../../rules.js";
import { houseWords, stakeWords } from "../../terms.js";
import { openDialog } from "../dialog.js";
import { runningSheet, totalsSheet } from "../sheets.js";
import { addTool, ICONS } from "../toolbar.js";
import { board } from "./page.js";

/** @import {Table} from "../types.js" */

/** @param {Table} table */
function sheets(table) {
  const { terms } = table.view;
  const goal = gameType(terms).ending.replace("{target}", String(terms.target));
  return [
    runningSheet(table),
    table.sheet.length > 0 && table.lines.length > 1 && totalsSheet(table),
    el("p", { class: "hint" }, goal, table.stakes && ` ${stakeWords(terms, formatMoney)}.`),
  ];
}

addTool(
  "Score",
  ICONS.score,
  () => board.isDrawn && openDialog("Score sheet", sheets(board.state.table)),
).classList.add("in-rail");

/** @type {Table | undefined} */
let shown;

board.extend({
  rendered({ table, laid }) {
    // Wait for the showdown's animation, or the sheet would give its result away.
    if (laid !== null || table === shown) return;
    shown = table;
    fill(
      find("#score"),
      sheets(table),
      el("p", { class: "hint" }, `${houseWords(table.view.terms).join(". ")}.`),
    );
  },
});
