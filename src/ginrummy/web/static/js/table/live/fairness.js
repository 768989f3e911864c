/** Shows what this browser found when it checked each finished deal. */

import { el, fill } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { counted } from "../seats.js";
import { addTool, ICONS, icon } from "../toolbar.js";
import { board, onTable, toast, witness } from "./page.js";

/** @import {Verdict} from "../fair/verify.js" */

/** @param {Verdict} verdict */
const isProven = ({ faults, committed }) => committed && !faults.length;

/** @param {Verdict} verdict */
function finding({ faults, committed, contributed }) {
  if (faults.length) return `FAILED. ${faults.join(" ")}`;
  if (!committed)
    return "The deck follows from the secret, but this browser was not here to see the commitment.";
  if (!contributed) return "Verified against the commitment. This browser’s randomness was not part of it.";
  return "Verified, with your own randomness in the shuffle.";
}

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
  const findings = Object.entries(witness.verdicts).map(([deal, verdict]) =>
    el(
      "li",
      { class: verdict.faults.length ? "bad" : null },
      el("b", {}, `Hand ${Number(deal) + 1}: `),
      finding(verdict),
    ),
  );
  openDialog("Fair deals", [
    el(
      "p",
      {},
      "The server commits to a secret before each deal, and your browser then adds randomness of its own. ",
      "When the hand ends, your browser repeats the shuffle and compares it with the cards that you saw.",
    ),
    findings.length ? el("ul", { class: "findings" }, findings) : el("p", {}, "No hand has finished yet."),
    next &&
      el("p", { class: "small" }, `Commitment for hand ${next.deal + 1}: `, el("code", {}, next.commitment)),
    el("p", {}, el("a", { href: "/fair", target: "_blank" }, "What this proves, and what it does not")),
  ]);
}

const tool = addTool("Fair?", ICONS.shield, explain);

onTable(() => {
  const verdicts = Object.values(witness.verdicts);
  const failed = verdicts.some(({ faults }) => faults.length);
  const [state, label, mark] = failed ? ["bad", "Failed", ICONS.cross] : ["good", "Verified", ICONS.tick];
  if ((!failed && !verdicts.some(isProven)) || tool.matches(`.${state}`)) return;
  tool.className = `tool ${state}`;
  fill(tool, icon(ICONS.shield + mark), el("span", {}, label));
  if (failed)
    toast("fairness", "A deal at this table failed the fairness check. Press Failed for the details.");
});
