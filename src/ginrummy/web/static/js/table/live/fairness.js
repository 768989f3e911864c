/** Shows what this browser found when it checked each finished deal. */

import { el } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { findingsList, markTool, proofLink } from "../fair/report.js";
import { counted } from "../seats.js";
import { addTool, ICONS } from "../toolbar.js";
import { board, onTable, toast, witness } from "./page.js";

/** @import {Verdict} from "../fair/verify.js" */

/** @param {Verdict} verdict */
const isProven = ({ faults, committed }) => committed && !faults.length;

export function fairnessSummary() {
  const verdicts = Object.values(witness.verdicts);
  const failed = verdicts.filter(({ faults }) => faults.length).length;
  const proven = verdicts.filter(isProven).length;
  if (!failed && !proven) return null;
  const text = failed
    ? `${counted(failed, "deal")} failed the fairness check.`
    : `Your browser verified ${counted(proven, "deal")} as fair.`;
  return el(
    "p",
    { class: `small ${failed ? "bad" : "good"}` },
    text,
    " ",
    el("a", { href: "/fair" }, "How?"),
  );
}

function explain() {
  const next = board.isDrawn ? board.state.table.shuffle.next : null;
  openDialog("Fair deals", [
    el(
      "p",
      {},
      "The server commits to a secret before each deal, and your browser then adds randomness of its own. ",
      "When the hand ends, your browser repeats the shuffle and compares it with the cards that you saw.",
    ),
    findingsList(witness.verdicts),
    next &&
      el("p", { class: "small" }, `Commitment for hand ${next.deal + 1}: `, el("code", {}, next.commitment)),
    proofLink(),
  ]);
}

const tool = addTool("Fair?", ICONS.shield, explain);

onTable(() => {
  const verdicts = Object.values(witness.verdicts);
  const failed = verdicts.some(({ faults }) => faults.length);
  if (failed && !tool.matches(".bad"))
    toast("fairness", "A deal at this table failed the fairness check. Press Failed for the details.");
  if (failed || verdicts.some(isProven)) markTool(tool, failed);
});
