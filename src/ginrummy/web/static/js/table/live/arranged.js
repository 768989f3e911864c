/** A tournament's game before its first deal: the wait for the opponent, and a walkover. */

import { el } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { farSeat, isPaused, playerName } from "../seats.js";
import { countdown } from "./countdown.js";
import { tournamentLink } from "./round.js";
import { termsList } from "./terms.js";

/** @import {Table} from "../types.js" */

/** @param {Table} table */
const opponent = (table) => ({ name: playerName(table, farSeat(table)) });

/** @param {Table} table @param {ReturnType<typeof el>} note */
const waiting = (table, note) => [
  el("h2", {}, t("ui.waiting.for-player", opponent(table))),
  note,
  termsList(table),
  el("p", {}, tournamentLink(table, "")),
];

/** @param {Table} table */
function graceView(table) {
  const time = countdown(table.clock?.remaining_ms ?? 0);
  return waiting(table, el("p", {}, tParts("ui.round.grace", { ...opponent(table), time })));
}

/** @param {Table} table */
const pausedView = (table) => waiting(table, el("p", {}, t("ui.round.starts-after-pause")));

/** @param {Table} table */
function whatHappened(table) {
  const { end, offer, view } = table;
  if (end?.reason === "closed") return t("ui.news.stopped.closed");
  if (offer?.outcome === "left")
    return t(end?.seat === view.seat ? "ui.round.you-withdrew" : "ui.round.withdrew", opponent(table));
  return t(
    offer?.absent?.includes(view.seat ?? 0) ? "ui.round.you-missed" : "ui.round.walkover",
    opponent(table),
  );
}

/** @param {Table} table */
const walkoverView = (table) => [
  el("h2", {}, t("ui.round.not-played")),
  el("p", { role: "status" }, whatHappened(table)),
  el("div", { class: "actions" }, tournamentLink(table)),
];

/** What covers the felt for one of its players, if anything does. @param {Table} table */
export function arrangedView(table) {
  if (table.deal) return null;
  if (table.status === "finished") return walkoverView;
  if (isPaused(table)) return pausedView;
  return table.seats[farSeat(table)]?.ready ? null : graceView;
}
