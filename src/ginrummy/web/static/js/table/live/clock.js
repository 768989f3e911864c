/** Shows the server's clock, warns before it runs out, and offers the claim at an untimed table. */

import { fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { clockFace, DAY_MS } from "../durations.js";
import { isByDays, isPaused, playerName, tSeat } from "../seats.js";
import { playSound } from "../sound.js";
import { warn } from "../warnings.js";
import { board, onTable, send, toast } from "./page.js";

/** @import {Table} from "../types.js" */

const TICK_MS = 250;
const WARNING_MS = 10_000;
const CLAIM_NOTICE_MS = 60_000;

/** @type {Table | null} */
let table = null;
let arrivedAt = 0;
let warned = false;
let claimable = false;

function tick() {
  if (!table?.deal || !board.isDrawn) return;
  const { clock, view } = table;
  const timed = typeof clock?.remaining_ms === "number";
  const allowed = clock?.remaining_ms ?? clock?.claim_in_ms ?? Infinity;
  const isRunning = !isPaused(table);
  const left = Math.max(0, allowed - (isRunning ? performance.now() - arrivedAt : 0));
  const urgent = isRunning && left <= (timed ? WARNING_MS : CLAIM_NOTICE_MS);
  for (const seat of [0, 1]) {
    const { timer } = board.plate(seat);
    timer.hidden = !clock?.seats.includes(seat) || !(timed || urgent);
    timer.classList.toggle("urgent", urgent || (isByDays(table) && left < DAY_MS));
    if (!timer.hidden && timer.textContent !== clockFace(left)) fill(timer, clockFace(left));
  }

  const mine = view.seat !== null && Boolean(clock?.seats.includes(view.seat));
  if (mine && urgent && !warned) {
    playSound("warning");
    const warning = timed ? "ui.clock.seconds-left" : "ui.clock.claim-soon";
    toast("clock", t(warning, { count: Math.ceil(left / 1000) }));
  }
  if (warned && !(mine && urgent)) toast("clock", "");
  warned = mine && urgent;

  const due = view.seat !== null && !mine && !timed && isRunning && left === 0;
  if (due === claimable) return;
  claimable = due;
  if (due) board.say([t("ui.clock.may-claim")]);
  else board.update({});
}

/** @param {Table} now @param {Table} before */
function reportTimeouts(now, before) {
  now.seats.forEach((player, seat) => {
    if (!player || now.status !== "playing" || player.timeouts <= (before.seats[seat]?.timeouts ?? 0)) return;
    toast(
      "timeout",
      seat === now.view.seat
        ? t("ui.clock.timed-out.you", { count: player.timeouts_left ?? 0 })
        : t("ui.clock.timed-out.other", { name: playerName(now, seat) }),
    );
  });
}

/** @param {Table} now */
function warnOfForfeit(now) {
  now.seats.forEach((player, seat) => {
    const isLastChance = now.status === "playing" && player?.timeouts && player.timeouts_left === 1;
    const text = tSeat(now, seat, "ui.clock.last-chance.you", "ui.clock.last-chance.other");
    warn(`forfeit-${seat}`, isLastChance ? text : "");
  });
}

onTable((now, before) => {
  table = now;
  arrivedAt = performance.now();
  if (before) reportTimeouts(now, before);
  warnOfForfeit(now);
  tick();
});

board.extend({
  actions: () =>
    claimable ? [{ id: "claim", label: [t("ui.clock.claim")], primary: true, run: () => send("claim") }] : [],
});

setInterval(tick, TICK_MS);
