/** Shows what this browser found when it checked each finished deal. */

import { el } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { openDialog } from "../dialog.js";
import { findingsList, markTool, proofLink } from "../fair/report.js";
import { isByDays } from "../seats.js";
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
    ? t("ui.fair.failed-count", { count: failed })
    : t("ui.fair.verified-count", { count: proven });
  return el(
    "p",
    { class: `small ${failed ? "bad" : "good"}` },
    text,
    " ",
    el("a", { href: "/fair" }, t("ui.fair.how")),
  );
}

function explain() {
  const next = board.isDrawn ? board.state.table.shuffle.next : null;
  openDialog(t("ui.fair.title"), [
    el("p", {}, t(board.isDrawn && board.state.table.daily ? "ui.fair.daily" : "ui.fair.explanation")),
    board.isDrawn && isByDays(board.state.table) && el("p", {}, t("ui.fair.by-days")),
    findingsList(witness.verdicts),
    next &&
      el(
        "p",
        { class: "small" },
        tParts("ui.fair.commitment", { number: next.deal + 1, hash: el("code", {}, next.commitment) }),
      ),
    proofLink(),
  ]);
}

const tool = addTool(t("ui.fair.tool"), ICONS.shield, explain);

onTable(() => {
  const verdicts = Object.values(witness.verdicts);
  const failed = verdicts.some(({ faults }) => faults.length);
  if (failed && !tool.matches(".bad")) toast("fairness", t("ui.fair.failed-notice"));
  if (failed || verdicts.some(isProven)) markTool(tool, failed);
});
