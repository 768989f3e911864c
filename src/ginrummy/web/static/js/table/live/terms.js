/** A table's full terms, as they are shown before sitting down and during play. */

import { el, find } from "../../dom.js";
import { commaList, sentences } from "../../format.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { optionWords, rulesList, stakeWords, termsTitle } from "../../terms.js";
import { rakePercent } from "../statement.js";

/** @import {Table} from "../types.js" */

/** @type {Record<string, string>} */
const TIME_LIMITS = JSON.parse(find("meta[name=time-limits]", HTMLMetaElement).content);

/** @param {Table} table */
function timeWords({ options: { clock }, seats, stakes }) {
  if (clock !== "untimed") return TIME_LIMITS[clock];
  const betweenPeople = !seats.some((player) => player?.bot);
  return sentences(betweenPeople && TIME_LIMITS.untimed, stakes && TIME_LIMITS.staked);
}

/** @param {Table} table */
export function termsList(table) {
  const { view, options, stakes } = table;
  const { terms } = view;
  const stake = stakeWords(terms, formatMoney);
  const rows = [
    [t("ui.terms.row.game"), termsTitle(terms)],
    [t("ui.statement.stake"), stakes ? t("ui.terms.play-money", { stake }) : stake],
  ];
  if (stakes) {
    const [won, lost] = [stakes.most_won, stakes.most_lost].map((pence) => formatMoney(pence));
    rows.push(
      [t("ui.terms.row.at-most"), t("ui.terms.win-or-lose", { won, lost })],
      [t("ui.statement.rake"), t("ui.terms.rake-of-winnings", { percent: rakePercent(stakes.rake_percent) })],
    );
  }
  rows.push([t("ui.terms.row.table"), commaList(optionWords(options))]);
  const time = timeWords(table);
  return el(
    "dl",
    { class: "terms" },
    rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
    // After the money, which must be in sight on the smallest screen.
    [
      el("dt", { class: "visually-hidden" }, t("ui.terms.row.rules")),
      el("dd", { class: "all-rules" }, rulesList(terms)),
    ],
    time ? [el("dt", {}, t("ui.terms.row.time")), el("dd", {}, time)] : null,
  );
}
