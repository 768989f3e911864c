/** The verdict on the move that the replay is showing, and trying that move again. */

import { askCoach, messageOf } from "../api.js";
import { el, fill, find } from "../dom.js";
import { decimal } from "../format.js";
import { t, tParts } from "../i18n.js";
import { isLastTake, mustKnock } from "../table/board/state.js";
import { tableId, viewer } from "../table/replay/viewer.js";
import { analysisAddress } from "./analysis-link.js";
import { adviceLine, moveWords, targetsOf, withCards } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Decision, Verdict} from "./types.js" */

const words = el("div", { class: "coach-words", role: "status", tabindex: 0 });
const buttons = el("div", { class: "actions" });
const note = el(
  "section",
  { class: "coach-note paper", "aria-label": t("ui.review.verdict"), hidden: true },
  words,
  buttons,
);
find(".stepper").before(note);

/** @type {Decision[]} */
let decisions = [];
/** @type {Decision | null} */
let retrying = null;

/** @param {string} label @param {() => void} onclick */
const button = (label, onclick) => el("button", { type: "button", onclick }, label);

/** @param {Child[]} said @param {...Child} offered */
function tell(said, ...offered) {
  const hadFocus = buttons.contains(document.activeElement);
  fill(words, said);
  fill(buttons, offered);
  note.hidden = false;
  if (hadFocus) (buttons.querySelector("button") ?? words).focus();
}

/** @param {Verdict} verdict */
function verdictWords({ grade, played, loss, reason, advice }) {
  const badge = el("b", { class: `grade ${grade}` }, t(`ui.grade.${grade}`));
  const cost = grade === "good" ? "ui.review.cost.about" : "ui.review.cost.exact";
  const values = { move: moveWords(played, { done: true }), points: decimal(loss) };
  const own =
    grade !== "best" &&
    grade !== "forced" &&
    el("b", {}, tParts(loss < 0.05 ? "ui.review.cost.none" : cost, values), " ");
  return [el("p", {}, badge, " ", own, withCards(reason)), adviceLine(advice)];
}

/** Shows the position that the move was made in, and the verdict on it. @param {Decision} decision */
export const show = ({ deal, move }) => viewer.go(deal, move);

/** @param {Decision} decision */
export async function retry(decision) {
  await show(decision);
  const table = viewer.position?.table;
  if (!table) return;
  setRetrying(decision);
  // The board takes a table for new only if its seq is.
  viewer.board.jump({ ...table, seq: -1 - table.seq });
  const ask = el("p", {}, el("b", {}, t("ui.review.retry-lead")), " ", t("ui.review.retry-how"));
  tell(
    [ask],
    button(t("ui.review.show-why"), () => show(decision)),
  );
}

/** @param {Decision | null} decision */
function setRetrying(decision) {
  retrying = decision;
  note.classList.toggle("retrying", decision !== null);
}

/** The position stays on the board, so that any number of moves can be tried. @param {string} played */
async function judgeRetry(played) {
  const decision = retrying;
  if (!decision) return;
  const { deal, move } = decision;
  const back = button(t("ui.review.back"), () => show(decision));
  try {
    const verdict = await askCoach("POST", `/tables/${tableId}/review/retries`, { deal, move, played });
    if (retrying !== decision) return;
    viewer.board.update({ selected: null, pointed: targetsOf(verdict.best) });
    tell(verdictWords(verdict), back, nextMistake(deal, move, retry));
  } catch (error) {
    tell([el("p", {}, messageOf(error))], back);
  }
}

/** @param {number} deal @param {number} step @param {(decision: Decision) => unknown} go */
function nextMistake(deal, step, go) {
  const mistakes = decisions.filter((each) => each.kind);
  const next = mistakes.find((each) => each.deal > deal || (each.deal === deal && each.move > step));
  return next && button(t("ui.review.next-mistake"), () => go(next));
}

function followViewer() {
  setRetrying(null);
  if (!viewer.position || !decisions.length) return;
  const { deal, step, table } = viewer.position;
  const decision = decisions.find((each) => each.deal === deal && each.move === step);
  const idle = el("p", { class: "muted" }, t("ui.review.step-on"));
  const again = decision?.kind && button(t("ui.review.try-again"), () => retry(decision));
  const link = el(
    "a",
    { class: "to-analysis", href: analysisAddress(table.view), target: "_blank" },
    t("ui.review.analyse"),
  );
  // The analysis page knows only ordinary turns.
  const canAnalyse = decision && !isLastTake(table) && !mustKnock(table);
  tell(decision ? verdictWords(decision) : [idle], again, nextMistake(deal, step, show), canAnalyse && link);
}

/** From now on, each of these moves gets its verdict as the replay reaches it. @param {Decision[]} reviewed */
export function annotate(reviewed) {
  decisions = reviewed;
  followViewer();
}

viewer.onMove = judgeRetry;
viewer.addEventListener("position", followViewer);
