/** Repeats every shuffle of the game in this page, and says what it found. */

import { messageOf, request } from "../../api.js";
import { el, fill, find } from "../../dom.js";
import { sentences } from "../../format.js";
import { t } from "../../i18n.js";
import { openDialog } from "../dialog.js";
import { verifyRecord } from "../fair/record.js";
import { findingsList, markTool, proofLink } from "../fair/report.js";
import { Witness } from "../fair/witness.js";
import { Memory } from "../memory.js";
import { addTool, ICONS } from "../toolbar.js";
import { warn } from "../warnings.js";
import { tableId } from "./viewer.js";

const report = el("div", {}, t("ui.fair.checking"));
const tool = addTool(t("ui.fair.tool"), ICONS.shield, () => {
  if (!tool.matches(".good, .bad")) void checkDeals();
  openDialog(t("ui.fair.title"), [report, proofLink()]);
});

export async function checkDeals() {
  try {
    const record = await request("GET", `/tables/${tableId}/record`);
    const verdicts = verifyRecord(record, new Witness(new Memory(tableId)).verdicts);
    const failed = verdicts.filter(({ faults }) => faults.length).length;
    const summary = failed
      ? t("ui.fair.failed-in-game", { count: failed })
      : t("ui.fair.repeated", { count: verdicts.length });
    fill(report, el("p", {}, el("b", {}, summary)), findingsList(verdicts));
    markTool(tool, failed > 0);
    if (failed) warn("fairness", summary);
    else find("#score").after(el("p", { class: "good" }, summary));
  } catch (error) {
    fill(report, el("p", { class: "bad" }, sentences(t("ui.fair.unchecked"), messageOf(error))));
  }
}
