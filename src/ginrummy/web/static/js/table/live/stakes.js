/** Money during play: what the game is worth as it stands, and the purses. */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney, signedMoney } from "../../money.js";
import { gameType } from "../../rules.js";
import { isSeated, nearSeat, tSeat } from "../seats.js";
import { board, send } from "./page.js";

/** @import {Stakes, Table} from "../types.js" */

const worth = el("div", { class: "worth" });
board.piles.aside.append(worth);

/** @param {Table} table @param {Stakes} stakes */
function worthWords(table, { holdings, bring }) {
  if (!table.view.terms.buy_in) return [t("ui.statement.stake"), formatMoney(bring)];
  const gains = holdings.map((pence) => pence - bring);
  if (isSeated(table)) return [t("ui.stakes.as-it-stands"), signedMoney(gains[nearSeat(table)])];
  return [t("ui.stakes.leader-is-up"), formatMoney(Math.max(0, ...gains))];
}

/** @param {Table} table @param {Stakes} stakes */
function payment(table, { settlement }) {
  if (!settlement) return null;
  const { winner, paid, rake } = settlement;
  const text = tSeat(table, winner, "ui.stakes.gains.you", "ui.stakes.gains.other", {
    sum: formatMoney(paid - rake),
    rake: formatMoney(rake),
  });
  return el("p", { class: "story" }, text);
}

board.extend({
  actions: ({ table }) =>
    table.deal && table.can_leave
      ? [{ id: "leave", label: [t("ui.menu.leave")], run: () => send("leave", table) }]
      : [],

  rendered({ table, laid }) {
    const { stakes } = table;
    if (!stakes || laid !== null) return;
    const [label, amount] = worthWords(table, stakes);
    fill(worth, el("span", {}, label), " ", el("b", {}, amount));
    if (!gameType(table.view.terms).paysEachDeal) return;
    for (const seat of [0, 1]) {
      fill(
        board.plate(seat).money,
        el("span", { class: "unit" }, t("ui.stakes.purse"), " "),
        formatMoney(stakes.holdings[seat]),
      );
    }
    board.element.querySelector(".sum")?.append(payment(table, stakes) ?? "");
  },
});
