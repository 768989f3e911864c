/** Repeats every shuffle of the game in this page, and says what it found. */

import { messageOf, request } from "../../api.js";
import { el, fill, find } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { verifyRecord } from "../fair/record.js";
import { findingsList, markTool, proofLink } from "../fair/report.js";
import { Witness } from "../fair/witness.js";
import { Memory } from "../memory.js";
import { counted } from "../seats.js";
import { addTool, ICONS } from "../toolbar.js";
import { warn } from "../warnings.js";
import { tableId } from "./viewer.js";

const report = el("div", {}, "Checking the deals…");
const tool = addTool("Fair?", ICONS.shield, () => {
  if (!tool.matches(".good, .bad")) void checkDeals();
  openDialog("Fair deals", [report, proofLink()]);
});

export async function checkDeals() {
  try {
    const record = await request("GET", `/tables/${tableId}/record`);
    const verdicts = verifyRecord(record, new Witness(new Memory(tableId)).verdicts);
    const failed = verdicts.filter(({ faults }) => faults.length).length;
    const summary = failed
      ? `${counted(failed, "deal")} of this game failed the fairness check.`
      : `Your browser repeated the shuffle of ${counted(verdicts.length, "deal")}, and found nothing wrong.`;
    fill(report, el("p", {}, el("b", {}, summary)), findingsList(verdicts));
    markTool(tool, failed > 0);
    if (failed) warn("fairness", summary);
    else find("#score").after(el("p", { class: "good" }, summary));
  } catch (error) {
    fill(report, el("p", { class: "bad" }, "The deals could not be checked. ", messageOf(error)));
  }
}
