/** What a stake puts at risk, shown before anyone sits down. */

import { currentPlayer, request } from "../api.js";
import { ratesNote } from "../currency-picker.js";
import { el } from "../dom.js";
import { percent } from "../format.js";
import { t } from "../i18n.js";
import { display, formatMoney } from "../money.js";

/** @typedef {{ bring: number, rake_percent: string, most_won: number, most_lost: number }} Stakes */

/** `7.5%` @param {Stakes} stakes */
export const rakeWords = ({ rake_percent }) => percent(Number(rake_percent) / 100, 4);

/** @param {Stakes} stakes */
export function riskList(stakes) {
  const rows = [
    [t("ui.risk.bring"), formatMoney(stakes.bring)],
    [t("ui.risk.most-won"), formatMoney(stakes.most_won)],
    [t("ui.risk.most-lost"), formatMoney(stakes.most_lost)],
    [t("ui.risk.rake"), rakeWords(stakes)],
  ];
  const cells = rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  return el("div", {}, el("dl", { class: "risk" }, cells), display.currency !== "GBP" && ratesNote());
}

/**
 * A notice if the player cannot cover the stake. For a first visit, the room says so on sitting down.
 * @param {Stakes} stakes
 */
export async function shortfallNotice({ bring }) {
  if (!currentPlayer()) return null;
  const { balance } = await request("GET", "/me");
  if (balance >= bring) return null;
  return el(
    "p",
    { class: "notice error" },
    t("ui.risk.shortfall", { needed: formatMoney(bring), balance: formatMoney(balance) }),
    " ",
    el("a", { href: "/wallet" }, t("ui.seat.wallet")),
  );
}
