/** A table's full terms, as they are shown before sitting down and during play. */

import { el } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { houseWords, optionWords, stakeWords, termsTitle } from "../../terms.js";

/** @import {Table} from "../types.js" */

/** @param {Table} table */
export function termsList({ view: { terms }, options, stakes }) {
  const rows = [
    ["Game", termsTitle(terms)],
    ["Rules", houseWords(terms).join(", ")],
    ["Table", optionWords(options).join(", ")],
    ["Stake", stakeWords(terms, formatMoney) + (stakes ? " (play money)" : "")],
  ];
  if (stakes) {
    const [won, lost] = [stakes.most_won, stakes.most_lost].map((pence) => formatMoney(pence));
    rows.push(["At most", `Win ${won} or lose ${lost}`], ["Rake", `${stakes.rake_percent}% of winnings`]);
  }
  return el(
    "dl",
    { class: "terms" },
    rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}
