/** What the checks found, as the table and the replay both show it. */

import { el, fill } from "../../dom.js";
import { ICONS, icon } from "../toolbar.js";

/** @import {Verdict} from "./verify.js" */

/** @param {Verdict} verdict */
function finding({ faults, committed, contributed }) {
  if (faults.length) return `FAILED. ${faults.join(" ")}`;
  if (!committed)
    return "The deck follows from the secret, but this browser was not here to see the commitment.";
  if (!contributed) return "Verified against the commitment. This browser’s randomness was not part of it.";
  return "Verified, with your own randomness in the shuffle.";
}

/** @param {Record<number, Verdict>} verdicts By the deal's index. */
export function findingsList(verdicts) {
  const items = Object.entries(verdicts).map(([deal, verdict]) =>
    el(
      "li",
      { class: verdict.faults.length ? "bad" : null },
      el("b", {}, `Hand ${Number(deal) + 1}: `),
      finding(verdict),
    ),
  );
  return items.length ? el("ul", { class: "findings" }, items) : el("p", {}, "No hand has finished yet.");
}

export const proofLink = () =>
  el("p", {}, el("a", { href: "/fair", target: "_blank" }, "What this proves, and what it does not"));

/** @param {HTMLElement} tool @param {boolean} failed */
export function markTool(tool, failed) {
  const [state, label, mark] = failed ? ["bad", "Failed", ICONS.cross] : ["good", "Verified", ICONS.tick];
  if (tool.matches(`.${state}`)) return;
  tool.className = `tool ${state}`;
  fill(tool, icon(ICONS.shield + mark), el("span", {}, label));
}
