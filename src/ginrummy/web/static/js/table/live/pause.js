/** Pausing: the offer and its answer, and a table that is paused by agreement or by the director. */

import { el, fill, find } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { roughly } from "../durations.js";
import { farSeat, isSeated, playerName } from "../seats.js";
import { playSound } from "../sound.js";
import { countdown } from "./countdown.js";
import { onTable, send, toast } from "./page.js";

/** @import {Child} from "../../dom.js" */
/** @import {Pause, Table} from "../types.js" */

const words = el("p", { role: "status" });
const buttons = el("div", { class: "actions" });
const strip = el(
  "section",
  { class: "pause paper", "aria-label": t("ui.pause.label"), hidden: true },
  words,
  buttons,
);
find("#felt").before(strip);

/** @param {Table} table */
export function mayAskToPause(table) {
  const { status, deal, options, seats, pause, time_limit } = table;
  const isTimed = options.clock !== "untimed" && !seats.some((player) => player?.bot);
  const isUnderWay = status === "playing" && deal !== null && time_limit?.remaining_ms !== 0;
  return isSeated(table) && isTimed && isUnderWay && !pause;
}

/** @param {string} label @param {"pause" | "resume"} move */
const button = (label, move, style = "") =>
  el("button", { type: "button", class: style, onclick: () => send(move) }, label);

/** What is said, and then the buttons. @param {Table} table @param {Pause} pause @returns {[Child[], ...HTMLElement[]]} */
function content(table, { status, seat, remaining_ms }) {
  if (status === "director") return [[t("ui.pause.by-director")]];
  const [left, name] = [remaining_ms ?? 0, playerName(table, farSeat(table))];
  const isMine = seat === table.view.seat;
  if (status === "offered") {
    if (isMine) return [[t("ui.pause.offered.you", { name })], button(t("ui.pause.take-back"), "resume")];
    return [
      [t("ui.pause.offered.other", { name, duration: roughly(left) })],
      button(t("ui.pause.decline"), "resume"),
      button(t("ui.pause.accept"), "pause", "primary"),
    ];
  }
  const values = { name, time: countdown(left) };
  if (!isSeated(table)) return [tParts("ui.pause.agreed", values)];
  if (status === "agreed")
    return [tParts("ui.pause.agreed", values), button(t("ui.pause.play-on"), "resume")];
  if (isMine) return [tParts("ui.pause.ending.you", values)];
  return [tParts("ui.pause.ending.other", values), button(t("ui.pause.play-on-now"), "resume", "primary")];
}

/** An offer is the players' own affair. @param {Table | null} table */
const shownPause = (table) =>
  table?.pause && (isSeated(table) || table.pause.status !== "offered") ? table.pause : null;

onTable((table, before) => {
  const [pause, earlier] = [shownPause(table), shownPause(before)];
  strip.hidden = !pause;
  const isNews = pause?.status !== earlier?.status || pause?.seat !== earlier?.seat;
  if (pause) {
    const [said, ...actions] = content(table, pause);
    // Buttons that stay keep their focus, and an offer is not read out again at every move.
    if (isNews || pause.status !== "offered") fill(words, said);
    if (isNews) fill(buttons, actions);
  } else {
    fill(words);
  }
  if (!before || !isNews || table.status !== "playing") return;
  if (pause?.seat !== table.view.seat) playSound("chat");
  toast("pause", pause ? "" : t(earlier?.status === "offered" ? "ui.pause.none" : "ui.pause.over"));
});
