/** A table's full terms, as they are shown before sitting down and during play. */

import { el, find } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { optionWords, rulesList, stakeWords, termsTitle } from "../../terms.js";

/** @import {Table} from "../types.js" */

/** @type {Record<string, string>} */
const TIME_LIMITS = JSON.parse(find("meta[name=time-limits]", HTMLMetaElement).content);

/** @param {Table} table */
function timeWords({ options: { clock }, seats, stakes }) {
  if (clock !== "untimed") return TIME_LIMITS[clock];
  const betweenPeople = !seats.some((player) => player?.bot);
  return [betweenPeople && TIME_LIMITS.untimed, stakes && TIME_LIMITS.staked].filter(Boolean).join(" ");
}

/** @param {Table} table */
export function termsList(table) {
  const { view, options, stakes } = table;
  const { terms } = view;
  const rows = [
    ["Game", termsTitle(terms)],
    ["Stake", stakeWords(terms, formatMoney) + (stakes ? " (play money)" : "")],
  ];
  if (stakes) {
    const [won, lost] = [stakes.most_won, stakes.most_lost].map((pence) => formatMoney(pence));
    rows.push(["At most", `Win ${won} or lose ${lost}`], ["Rake", `${stakes.rake_percent}% of winnings`]);
  }
  rows.push(["Table", optionWords(options).join(", ")]);
  const time = timeWords(table);
  return el(
    "dl",
    { class: "terms" },
    rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
    // After the money, which must be in sight on the smallest screen.
    [el("dt", { class: "visually-hidden" }, "Rules"), el("dd", { class: "all-rules" }, rulesList(terms))],
    time ? [el("dt", {}, "Time"), el("dd", {}, time)] : null,
  );
}
