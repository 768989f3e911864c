/** A lesson's positions. A wrong move is priced and not played; the best one is played and explained. */

import { moveWords, withCards } from "../coach/words.js";
import { el, find } from "../dom.js";
import { decimal } from "../format.js";
import { t } from "../i18n.js";
import { isDiscarding } from "../table/board/state.js";
import { addTool } from "../table/toolbar.js";
import { Guide, script, sentence, startingStep } from "./guide.js";
import { markDone } from "./progress.js";

/** @import {Child} from "../dom.js" */
/** @import {Table} from "../table/types.js" */

/**
 * @typedef {object} Puzzle
 * @property {Table} table
 * @property {Table} solved
 * @property {string} seen Sentences that list what was taken and thrown.
 * @property {string} best
 * @property {string} why
 * @property {Record<string, number>} losses
 */

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6";

const { lesson = "", nudge = "", next = "" } = find("[data-lesson]").dataset;
/** @type {Puzzle[]} */
const puzzles = script;
const guide = new Guide(onMove);
let index = startingStep();

/** The board shows only the top of the pile, and the player did not watch it grow. */
const seenSoFar = () => el("p", { class: "seen" }, withCards(puzzles[index].seen));

function ask() {
  const { table } = puzzles[index];
  const canKnock = table.view.legal.some((move) => move.startsWith("knock"));
  const choice = canKnock ? t("ui.lesson.ask.knock") : t("ui.lesson.ask.discard");
  const question = isDiscarding(table) ? choice : t("ui.lesson.ask.take");
  guide.place(index, index);
  guide.board.jump(table);
  guide.say([
    sentence(t("ui.lesson.place", { number: index + 1, total: puzzles.length }), question),
    seenSoFar(),
  ]);
}

/** @param {string} tried */
function onMove(tried) {
  const { best, losses } = puzzles[index];
  if (tried === best) return void explain([t("ui.lesson.right")]);
  const cost = t("ui.lesson.loses", { points: decimal(losses[tried]) });
  guide.say([sentence(cost, nudge, "bad"), seenSoFar()]);
}

/** @param {Child[]} lead */
async function explain(lead) {
  const { solved, why } = puzzles[index];
  const isLast = index === puzzles.length - 1;
  guide.say([]);
  await guide.board.show(solved);
  const onwards = isLast
    ? { label: [t("ui.lesson.next-lesson")], run: () => location.assign(next) }
    : { label: [t("ui.lesson.next-position")], run: advance };
  guide.place(index, index + 1);
  guide.say([sentence(lead, why, "good")], {
    actions: [{ id: "next", key: "n", primary: true, ...onwards }],
  });
  if (isLast) markDone(lesson);
}

function advance() {
  index++;
  ask();
}

addTool(t("ui.lesson.answer"), EYE, () => {
  if (guide.board.state.table.view.legal.length) void explain([...moveWords(puzzles[index].best), "."]);
});
ask();
