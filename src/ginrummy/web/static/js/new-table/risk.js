/** What a stake puts at risk, shown before anyone sits down. */

import { currentPlayer, request } from "../api.js";
import { ratesNote } from "../currency-picker.js";
import { el } from "../dom.js";
import { display, formatMoney } from "../money.js";

/** @typedef {{ bring: number, rake_percent: string, most_won: number, most_lost: number }} Stakes */

/** @param {Stakes} stakes */
export function riskList(stakes) {
  const rows = [
    ["You bring", formatMoney(stakes.bring)],
    ["Most you can win", formatMoney(stakes.most_won)],
    ["Most you can lose", formatMoney(stakes.most_lost)],
    ["Rake, on winnings only", `${stakes.rake_percent}%`],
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
    `Not enough money: this table needs ${formatMoney(bring)}, and you have ${formatMoney(balance)}. `,
    el("a", { href: "/wallet" }, "Open your wallet"),
  );
}
