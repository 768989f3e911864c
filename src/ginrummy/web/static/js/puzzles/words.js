/** What the guide says above the board: the question, and then the verdict. */

import { adviceLine, moveWords, signed, withCards } from "../coach/words.js";
import { el } from "../dom.js";
import { decimal } from "../format.js";
import { t, tParts } from "../i18n.js";
import { cardsFor, isDiscarding, mustKnock } from "../table/board/state.js";
import { lastTurnWarning } from "../table/board/words.js";
import { openCardsList } from "./play-so-far.js";

/** @import {Table} from "../table/types.js" */
/** @import {Puzzle, Verdict} from "./types.js" */

/** @param {Table} table */
export function question(table) {
  if (!isDiscarding(table)) return t("ui.lesson.ask.take");
  const mayKnock = cardsFor(table, "knock").length > 0;
  if (table.deal?.stock_is_out && !mustKnock(table)) return lastTurnWarning(table, mayKnock);
  return mayKnock && !mustKnock(table) ? t("ui.lesson.ask.knock") : t("ui.lesson.ask.discard");
}

/** @param {Puzzle} puzzle */
function setting({ from_table, counts }) {
  if (from_table) return t("ui.puzzle.own-game");
  return counts ? t("ui.puzzle.expert") : t("ui.puzzle.tried");
}

/** @param {Puzzle} puzzle */
export const asking = (puzzle) => [
  el("p", { class: "question" }, el("b", {}, question(puzzle.table)), " ", el("small", {}, setting(puzzle))),
  openCardsList(puzzle.table),
];

/** Another tab may have made the first move, since this one was shown the puzzle. @param {Puzzle} puzzle @param {Verdict} verdict */
function consequence({ counts, from_table }, { first, played, returns_at, you, puzzle_rating }) {
  if (!first) {
    const game = el("a", { href: `/replay/${from_table}` }, t("ui.puzzle.see-game"));
    return [returns_at ? t("ui.puzzle.comes-back") : t("ui.puzzle.done-with"), " ", game];
  }
  if (!counts || first.played !== played) return [t("ui.puzzle.first-counts")];
  const values = {
    rating: el("b", {}, you.rating),
    change: signed(first.change),
    puzzle: `${puzzle_rating}`,
  };
  return tParts("ui.puzzle.rated", values);
}

/** @param {Puzzle} puzzle @param {Verdict} verdict */
export function telling(puzzle, verdict) {
  const { right, played, loss, reason, advice } = verdict;
  const lead = right
    ? t("ui.lesson.right")
    : tParts("ui.puzzle.loses", { move: moveWords(played, { done: true }), points: decimal(loss) });
  return [
    el("p", {}, el("b", { class: right ? "good" : "bad" }, lead), " ", withCards(reason)),
    el("p", { class: "consequence" }, consequence(puzzle, verdict)),
    adviceLine(advice),
  ];
}
