/** The verdict on the move that the replay is showing, and trying that move again. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { tableId, viewer } from "../table/replay/viewer.js";
import { adviceLine, moveWords, targetsOf, withCards } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Decision, Verdict} from "./types.js" */

const GRADES = { forced: "Forced", best: "Best", good: "Good", mistake: "Mistake", blunder: "Blunder" };

const words = el("div", { class: "coach-words", role: "status", tabindex: 0 });
const buttons = el("div", { class: "actions" });
const note = el(
  "section",
  { class: "coach-note paper", "aria-label": "Verdict", hidden: true },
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
  const badge = el("b", { class: `grade ${grade}` }, GRADES[grade]);
  const cost = loss >= 0.05 && ` cost ${grade === "good" ? "about " : ""}${loss.toFixed(1)} points`;
  const own = grade !== "best" && grade !== "forced" && el("b", {}, moveWords(played), cost, ". ");
  return [el("p", {}, badge, " ", own, withCards(reason)), adviceLine(advice)];
}

/** The position as the player saw it. With `legal` moves, it can be played. @param {string[]} legal */
function showOwnView(legal) {
  const table = viewer.position?.table;
  if (table) viewer.board.jump({ ...table, seq: -1 - table.seq, view: { ...table.view, legal } });
}

/** Shows the move just made, and the verdict on it. @param {Decision} decision */
export const show = ({ deal, move }) => viewer.go(deal, move + 1);

/** @param {Decision} decision */
export async function retry(decision) {
  await viewer.go(decision.deal, decision.move);
  retrying = decision;
  showOwnView(viewer.position?.table.view.legal ?? []);
  const ask = el("p", {}, el("b", {}, "Try again. "), "You see just what you saw then. Find a better move.");
  tell(
    [ask],
    button("Show why", () => show(decision)),
  );
}

/** @param {string} played */
async function judgeRetry(played) {
  const decision = retrying;
  if (!decision) return;
  const again = button("Try again", () => retry(decision));
  try {
    const { deal, move } = decision;
    const verdict = await request("POST", `/tables/${tableId}/review/retries`, { deal, move, played });
    if (retrying !== decision) return;
    viewer.board.update({ selected: null, pointed: targetsOf(verdict.best) });
    tell(verdictWords(verdict), verdict.kind ? again : nextMistake(decision.deal, decision.move + 1));
  } catch (error) {
    tell([el("p", {}, messageOf(error))], again);
  }
}

/** @param {number} deal @param {number} step */
function nextMistake(deal, step) {
  const mistakes = decisions.filter((each) => each.kind);
  const next = mistakes.find((each) => each.deal > deal || (each.deal === deal && each.move >= step));
  return next && button("Next mistake", () => show(next));
}

function followViewer() {
  retrying = null;
  if (!viewer.position || !decisions.length) return;
  const { deal, step } = viewer.position;
  const decision = decisions.find((each) => each.deal === deal && each.move === step - 1);
  const idle = el("p", { class: "muted" }, "Step through the game for the verdict on each of your moves.");
  const again = decision?.kind && button("Try again", () => retry(decision));
  tell(decision ? verdictWords(decision) : [idle], again, nextMistake(deal, step));
}

/** From now on, each of these moves gets its verdict as the replay reaches it. @param {Decision[]} reviewed */
export function annotate(reviewed) {
  decisions = reviewed;
  followViewer();
}

viewer.onMove = judgeRetry;
viewer.addEventListener("position", followViewer);
