/** The coach at a table that allows help: hints, the memory aid, and the prospects of a knock. */

import { askCoach, messageOf } from "../api.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { getPref, setPref } from "../prefs.js";
import { rules } from "../rules.js";
import { isDiscarding, isLastTake } from "../table/board/state.js";
import { board, tableId } from "../table/live/page.js";
import { dealInPlay, isSeated } from "../table/seats.js";
import { addTool } from "../table/toolbar.js";
import { closeButton, showInDock } from "./dock.js";
import { packGrid } from "./pack-grid.js";
import { showProspects } from "./prospects.js";
import { adviceLine, roughPercent, targetsOf, withCards } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Table} from "../table/types.js" */
/** @import {MemoryAid} from "./types.js" */

const GRID_ICON = "M4 5h16v14H4zM4 9.7h16M4 14.3h16M9.3 5v14M14.7 5v14";

/** What the dock says about one position. @type {{seq: number, panel: HTMLElement} | null} */
let said = null;
/** @type {(MemoryAid & {deal?: number}) | null} */
let aid = null;
let aidAskedAt = -1;
/** @type {HTMLButtonElement | null} */
let aidTool = null;

/** @param {Table} table */
const isHelped = (table) => table.options.help && isSeated(table);

/** @param {Table} table */
const showsAid = (table) => isHelped(table) && dealInPlay(table) && getPref("memoryAid", false);

/** @param {number} seq @param {...(Child | Child[])} content */
function say(seq, ...content) {
  if (board.state.table.seq !== seq) return;
  const dismiss = () => {
    said = null;
    board.update({ pointed: [] });
  };
  said = {
    seq,
    panel: el("div", { class: "coach-hint" }, closeButton(t("ui.coach.close-hint"), dismiss), ...content),
  };
  board.update({});
}

/** @param {Table} table */
async function askForHint({ seq }) {
  say(seq, el("p", {}, t("ui.coach.thinking")));
  try {
    const hint = await askCoach("GET", `/tables/${tableId}/hint`);
    if (hint.seq !== board.state.table.seq) return;
    say(hint.seq, el("p", { class: "coach-says" }, withCards(hint.text)), adviceLine(hint.advice));
    board.update({ pointed: targetsOf(hint.move) });
    board.announce(`${hint.text} ${hint.advice?.text ?? ""}`);
  } catch (error) {
    say(seq, el("p", { role: "alert" }, messageOf(error)));
  }
}

/** @param {Table} table */
async function refreshAid({ seq, deal }) {
  aidAskedAt = seq;
  try {
    const fresh = await askCoach("GET", `/tables/${tableId}/memory`);
    if (aidAskedAt !== seq) return;
    // Estimates come only on the player's turn, so the last ones stand in between.
    aid = { ...fresh, deal: deal?.index, held: fresh.held ?? (aid?.deal === deal?.index ? aid?.held : null) };
    board.update({});
  } catch (error) {
    if (aidAskedAt === seq && dealInPlay(board.state.table)) say(seq, el("p", {}, messageOf(error)));
  }
}

function toggleAid() {
  setPref("memoryAid", !getPref("memoryAid", false));
  said = null;
  aidAskedAt = -1;
  board.update({});
}

board.extend({
  actions({ table, hidden }) {
    // With the count hidden, a missing button would tell the player that their move is forced.
    const mayHaveChoice = hidden?.count && (isDiscarding(table) || isLastTake(table));
    const hasChoice = isHelped(table) && dealInPlay(table) && (table.view.legal.length > 1 || mayHaveChoice);
    return hasChoice
      ? [{ id: "hint", label: [t("ui.coach.hint")], key: "h", run: () => askForHint(table) }]
      : [];
  },

  badge(card, { table }) {
    const risk =
      showsAid(table) && isDiscarding(table) && aid?.seq === table.seq ? aid.risk?.[card] : undefined;
    return risk === undefined ? null : roughPercent(risk);
  },

  knocking(card, dialog) {
    if (isHelped(board.state.table)) showProspects(tableId, card, dialog);
  },

  rendered({ table, selected }) {
    if (!isHelped(table)) return;
    aidTool ??= addTool(t("ui.coach.memory"), GRID_ICON, toggleAid);
    aidTool.setAttribute("aria-pressed", String(getPref("memoryAid", false)));
    const opponentHasDrawn =
      !table.view.legal.length && table.deal?.hand_sizes.includes(rules().handSize + 1);
    const isWanted = showsAid(table) && !(opponentHasDrawn && aid);
    if (isWanted && aidAskedAt !== table.seq) void refreshAid(table);
    const current = showsAid(table) && aid?.deal === table.deal?.index ? aid : null;
    showInDock(
      said?.seq === table.seq && said.panel,
      current && packGrid(current, table.view.hand, selected),
    );
  },
});
