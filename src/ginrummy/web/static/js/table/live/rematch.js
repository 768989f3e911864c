/** After a game: offering a rematch, and answering or withdrawing one. */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { decline, whyGone, withdraw } from "../../offers.js";
import { actionButton, goToSeat, takeSeat, whyNoSeat } from "../../sit-down.js";
import { openDialog } from "../dialog.js";
import { farSeat, isSeated, playerName } from "../seats.js";
import { playSound } from "../sound.js";
import { board, onTable, tableId, toast } from "./page.js";

/** @import {Child} from "../../dom.js" */
/** @import {Table} from "../types.js" */
/** @typedef {{ id: string, label: string, primary?: boolean, run: () => Promise<unknown> }} Choice */

const news = el("p", { role: "status" });
const buttons = el("div", { class: "rematch" });
const controls = el("div", { class: "rematch" }, news, buttons);

/** A rematch that has been played is no bar to another. @param {Table | null} table */
const openRematch = (table) => (table?.rematch && table.rematch.status !== "finished" ? table.rematch : null);

/** @param {Table} table @returns {Choice[]} */
function choices(table) {
  const { stakes, view } = table;
  const rematch = openRematch(table);
  if (table.status !== "finished" || !isSeated(table) || table.offer?.kind === "arranged") return [];
  if (table.daily) return [];
  /** @param {string} label @param {Choice["run"]} run */
  const main = (label, run) => ({ id: "again", label, primary: true, run });
  const price = stakes && { sum: formatMoney(stakes.bring) };
  const again = price ? t("ui.rematch.offer-for", price) : t("ui.rematch.offer");
  if (!rematch) return [main(again, () => goToSeat(`/tables/${tableId}/rematch`, {}))];
  const go = async () => location.assign(`/table/${rematch.id}`);
  if (rematch.status !== "waiting") return [main(t("ui.rematch.go"), go)];
  if (rematch.seat === view.seat)
    return [{ id: "withdraw", label: t("ui.rematch.withdraw"), run: () => withdraw(rematch.id) }];
  return [
    { id: "decline", label: t("ui.rematch.decline"), run: () => decline(rematch.id) },
    // Joining the offer itself cannot turn into a new offer, if it has just been withdrawn.
    main(price ? t("ui.rematch.accept-for", price) : t("ui.rematch.accept"), () => takeSeat(rematch.id)),
  ];
}

/** The buttons and their line of news, for the final sheet. They keep themselves up to date. */
export const rematchControls = () => controls;

/** @param {Child[]} words */
function tell(words) {
  fill(news, words);
  // An open sheet already shows it.
  if (!news.isConnected) toast("rematch", news.textContent ?? "");
}

/** @param {Table} table */
function standing(table) {
  const other = { name: playerName(table, farSeat(table)) };
  if (table.rematch?.status !== "waiting") return t("ui.rematch.under-way", other);
  return t(table.rematch.seat === table.view.seat ? "ui.rematch.awaited" : "ui.rematch.offered", other);
}

/** @param {Table} table */
const stage = ({ status, rematch, view }) => JSON.stringify([status, rematch, view.seat]);

let latest = "";

onTable((table, before) => {
  const now = stage(table);
  if (now === latest) return;
  latest = now;
  fill(
    buttons,
    choices(table).map(({ label, primary, run }) => actionButton(label, primary ? "primary" : "", run, news)),
  );
  const [rematch, earlier] = [openRematch(table), openRematch(before)];
  if (rematch) {
    tell([standing(table)]);
    if (before && !earlier && rematch.seat !== table.view.seat) playSound("chat");
  } else if (earlier) {
    tell([]);
    void whyGone(earlier.id).then((words) => latest === now && tell(words));
  }
});

board.extend({
  actions: ({ table }) =>
    choices(table).map(({ id, label, run }) => ({
      id,
      label: [label],
      primary: id === "again" && openRematch(table) !== null,
      run: () => run().catch((error) => openDialog(t("ui.rematch.refused"), [el("p", {}, whyNoSeat(error))])),
    })),
});
