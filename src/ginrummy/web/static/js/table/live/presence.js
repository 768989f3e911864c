/** Says when the other player's connection comes and goes, and when a visitor is only watching. */

import { isSeated, playerName } from "../seats.js";
import { onTable, toast } from "./page.js";

onTable((table, before) => {
  if (table.status !== "playing") return;
  if (!isSeated(table) && before?.status !== "playing") {
    toast("presence", "Both seats are taken, so you are watching. Hands stay hidden until the showdown.");
  }
  if (isSeated(table) && before && !isSeated(before)) toast("presence", "");
  table.seats.forEach((player, seat) => {
    const was = before?.deal && before.seats[seat];
    if (!player || !was || seat === table.view.seat || player.online === was.online) return;
    toast("presence", `${playerName(table, seat)} ${player.online ? "is back" : "has lost the connection"}.`);
  });
});
