/** Puzzles, one after another. The address names the puzzle and the theme, so a reload keeps both. */

import { ApiError, askCoach, ensurePlayer, messageOf, request } from "../api.js";
import { targetsOf } from "../coach/words.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { Guide } from "../lessons/guide.js";
import { cardOf } from "../table/board/state.js";
import { position } from "../table/board/words.js";
import { openDialog } from "../table/dialog.js";
import { spoken } from "../table/phrase.js";
import { nearSeat } from "../table/seats.js";
import { addTool, ICONS } from "../table/toolbar.js";
import { playSoFar } from "./play-so-far.js";
import { recordPanel } from "./record.js";
import { asking, question, telling } from "./words.js";

/** @import {Action} from "../table/board/state.js" */
/** @import {Table} from "../table/types.js" */
/** @import {Puzzle, Verdict} from "./types.js" */

const GRID = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z";
// Above any real deal's number.
const FIRST_DEAL_INDEX = 1_000_000;

const guide = new Guide(onMove);
const { board } = guide;
let theme = new URLSearchParams(location.search).get("theme");
/** @type {Puzzle | null} */
let puzzle = null;
/** @type {Verdict | null} */
let verdict = null;
/** Counts requests for a puzzle, so that a reply which has been overtaken is dropped. */
let asked = 0;
let isLoading = false;

/** @type {Action} */
const NEXT = { id: "next", key: "n", label: [t("ui.puzzle.next")], run: () => isLoading || load() };

/** The board takes each puzzle for a new deal, and the player's plate shows their rating. @param {Puzzle} shown @returns {Table} */
function tableOf({ table, you }) {
  const seats = table.seats.map(
    (seat, index) => seat && { ...seat, rating: index === nearSeat(table) ? you.rating : null },
  );
  return {
    ...table,
    seats,
    seq: 2 * asked + Number(verdict !== null),
    deal: table.deal && { ...table.deal, index: FIRST_DEAL_INDEX + asked },
    view: verdict ? { ...table.view, legal: [] } : table.view,
  };
}

/** @param {string | null} chosen */
function chooseTheme(chosen) {
  theme = chosen;
  document.querySelector("dialog")?.close();
  board.element.focus();
  void load();
}

/** @param {Puzzle} shown */
function draw(shown) {
  puzzle = shown;
  board.showSending(null);
  board.jump(tableOf(shown));
  fill(find("#record"), recordPanel(shown.you, theme, chooseTheme));
  fill(find("#play"), playSoFar(shown.table));
  if (verdict) {
    guide.say(telling(shown, verdict), {
      pointed: targetsOf(verdict.best),
      actions: [{ ...NEXT, primary: true }],
    });
  } else {
    guide.say(asking(shown), { actions: shown.counts ? [] : [NEXT] });
    board.announce(spoken(position(shown.table)));
  }
  find(".guide").scrollTop = 0;
}

/** @param {string} [id] */
async function load(id) {
  const mine = ++asked;
  isLoading = true;
  try {
    /** @type {Puzzle} */
    const found = await (id
      ? request("GET", `/puzzles/${id}`)
      : askCoach("POST", "/puzzles/next", { theme }));
    if (mine !== asked) return;
    if (theme && !Object.hasOwn(found.you.themes, theme)) theme = null;
    verdict = null;
    history.replaceState(null, "", `/puzzles/${found.id}${theme ? `?theme=${theme}` : ""}`);
    draw(found);
  } catch (error) {
    if (mine === asked) showFailure(error);
  } finally {
    if (mine === asked) isLoading = false;
  }
}

/** @param {unknown} error */
function showFailure(error) {
  if (board.isDrawn) return board.say([messageOf(error)]);
  // The address may name a theme that there is not.
  if (error instanceof ApiError && error.status === 422) theme = null;
  const onwards = el("button", { type: "button", class: "primary", onclick: NEXT.run }, t("ui.puzzle.next"));
  guide.say([el("p", {}, messageOf(error)), el("p", {}, onwards)]);
}

/** @param {string} move */
async function onMove(move) {
  const [shown, mine] = [puzzle, asked];
  if (!shown || isLoading) return;
  board.showSending(move);
  try {
    await ensurePlayer();
    /** @type {Verdict} */
    const reply = await request("POST", `/puzzles/${shown.id}/moves`, { move });
    if (mine !== asked) return board.showSending(null);
    verdict = reply;
    draw({ ...shown, you: reply.you });
    find('.moves [data-action="next"]').focus();
  } catch (error) {
    board.showSending(null);
    board.say([messageOf(error)]);
  }
}

board.extend({
  prompt: ({ table }) => [verdict ? t("ui.puzzle.answered") : question(table)],
  badge(card) {
    if (!verdict) return null;
    if (card === cardOf(verdict.best)) return t("ui.puzzle.tag.best");
    return card === cardOf(verdict.played) ? t("ui.puzzle.tag.yours") : null;
  },
});

addTool(t("ui.puzzle.play.tool"), ICONS.score, () => {
  if (puzzle) openDialog(t("ui.puzzle.play"), playSoFar(puzzle.table));
}).classList.add("in-rail");
addTool(t("ui.puzzle.themes"), GRID, () => {
  if (puzzle) openDialog(t("ui.puzzle.record"), recordPanel(puzzle.you, theme, chooseTheme));
}).classList.add("in-rail");

guide.say([el("p", {}, t("ui.puzzle.loading"))]);
void load(location.pathname.split("/")[2]);
