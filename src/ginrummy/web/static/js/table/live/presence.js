/** Says when the other player's connection comes and goes, when a bot is not ready yet, and when a visitor is only watching. */

import { explainLongWait } from "../../api.js";
import { t } from "../../i18n.js";
import { dealInPlay, farSeat, isSeated, playerName } from "../seats.js";
import { newestTable, onTable, toast } from "./page.js";

onTable((table, before) => {
  if (table.status !== "playing") return;
  if (!isSeated(table) && before?.status !== "playing") {
    toast("presence", t("ui.presence.watching"));
  }
  if (isSeated(table) && before && !isSeated(before)) toast("presence", "");
  if (dealInPlay(table) && table.seats[farSeat(table)]?.bot && !table.view.legal.length) {
    explainLongWait(() => newestTable()?.seq === table.seq);
  }
  table.seats.forEach((player, seat) => {
    const was = before?.deal && before.seats[seat];
    if (!player || !was || seat === table.view.seat || player.online === was.online) return;
    toast(
      "presence",
      t(player.online ? "ui.presence.back" : "ui.presence.gone", { name: playerName(table, seat) }),
    );
  });
});
