/** What the checks found, as the table and the replay both show it. */

import { el, fill } from "../../dom.js";
import { sentences } from "../../format.js";
import { t } from "../../i18n.js";
import { ICONS, icon } from "../toolbar.js";

/** @import {Verdict} from "./verify.js" */

/** @param {Verdict} verdict */
function finding({ faults, committed, contributed }) {
  if (faults.length) return sentences(t("ui.fair.finding.failed"), ...faults);
  if (!committed) return t("ui.fair.finding.unseen");
  if (!contributed) return t("ui.fair.finding.not-ours");
  return t("ui.fair.finding.verified");
}

/** @param {Record<number, Verdict>} verdicts By the deal's index. */
export function findingsList(verdicts) {
  const items = Object.entries(verdicts).map(([deal, verdict]) =>
    el(
      "li",
      { class: verdict.faults.length ? "bad" : null },
      el("b", {}, t("ui.fair.finding.hand", { number: Number(deal) + 1 }), " "),
      finding(verdict),
    ),
  );
  return items.length ? el("ul", { class: "findings" }, items) : el("p", {}, t("ui.fair.no-hands"));
}

export const proofLink = () =>
  el("p", {}, el("a", { href: "/fair", target: "_blank" }, t("ui.fair.what-it-proves")));

/** @param {HTMLElement} tool @param {boolean} failed */
export function markTool(tool, failed) {
  const [state, label, mark] = failed
    ? ["bad", t("ui.fair.tool-failed"), ICONS.cross]
    : ["good", t("ui.fair.tool-verified"), ICONS.tick];
  if (tool.matches(`.${state}`)) return;
  tool.className = `tool ${state}`;
  fill(tool, icon(ICONS.shield + mark), el("span", {}, label));
}
