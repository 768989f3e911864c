/** The tournament that this page shows, kept up to date with the room. */

import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { LiveSocket } from "../socket.js";
import { clockFace } from "../table/durations.js";

/** @import {Entrant, Tournament} from "./types.js" */

const TICK_MS = 500;
// A connection that comes straight back is not worth a warning.
const OFFLINE_NOTICE_MS = 3_000;
const REST_PER_DRAW = 9;
const MAX_REST_MS = 3_000;

/** @type {Tournament} */
export let tournament;
/** @type {Map<string, Entrant>} */
let entrants;
let arrivedAt = 0;
let redraw = () => {};
let drawn = "";
let restUntil = 0;
let drawTimer = 0;

/** A reply and a push may overtake each other. @param {Tournament} latest */
function adopt(latest) {
  if (tournament && latest.seq < tournament.seq) return;
  tournament = latest;
  entrants = new Map(latest.entrants.map((each) => [each.id, each]));
  arrivedAt = Date.now();
}

/** One's own change comes twice, as a reply and a push, and each ping brings only the time. */
function drawIfChanged() {
  const content = JSON.stringify({ ...tournament, now: null });
  if (content === drawn) return;
  drawn = content;
  const began = performance.now();
  redraw();
  const ended = performance.now();
  restUntil = ended + Math.min(MAX_REST_MS, REST_PER_DRAW * (ended - began));
}

/** A field of 500 is slow to draw, and a burst of its results must leave time for taps and typing. */
function drawAfterRest() {
  clearTimeout(drawTimer);
  const restMs = restUntil - performance.now();
  if (restMs > 0) drawTimer = window.setTimeout(drawIfChanged, restMs);
  else drawIfChanged();
}

adopt(JSON.parse(find("script#tournament").textContent ?? ""));

/** @param {string} id */
export const entrant = (id) => /** @type {Entrant} */ (entrants.get(id));

/** Calls `draw` now, and after every change. @param {() => void} draw */
export function follow(draw) {
  redraw = draw;
  drawIfChanged();
  let pushed = tournament;
  let warning = 0;
  const notice = find("#connection");
  const socket = new LiveSocket(`/tournaments/${tournament.id}/live`, {
    onMessage(message) {
      if (message.error) return fill(notice, message.error.message);
      pushed = message.tournament ?? { ...pushed, rounds: [...pushed.rounds], ...message.changed };
      for (const [number, round] of Object.entries(message.rounds ?? {}))
        pushed.rounds[Number(number) - 1] = round;
      adopt(pushed);
      drawAfterRest();
    },
    onState(state) {
      clearTimeout(warning);
      if (state === "open") fill(notice);
      if (state !== "reconnecting") return;
      const warn = () => fill(notice, t("ui.tournament.offline"));
      warning = window.setTimeout(warn, OFFLINE_NOTICE_MS);
    },
  });
  document.addEventListener("playerchange", () => socket.reconnect());
  setInterval(() => {
    for (const face of document.querySelectorAll("[data-deadline]"))
      face.textContent = timeLeft(Number(face.getAttribute("data-deadline")));
  }, TICK_MS);
}

/** Asks the room for a change, and shows it. @param {string} method @param {string} path @param {object} [body] */
export async function change(method, path, body) {
  adopt(await request(method, `/tournaments/${tournament.id}${path}`, body));
  drawIfChanged();
}

/** By the room's clock, since this device's may be wrong. @param {number} deadline */
export const msUntil = (deadline) =>
  deadline - tournament.now - (tournament.paused ? 0 : Date.now() - arrivedAt);

/** @param {number} deadline */
const timeLeft = (deadline) => clockFace(Math.max(0, msUntil(deadline)));

/** A clock face that runs by itself. @param {number} deadline */
export const countdown = (deadline) =>
  el("span", { class: "countdown", role: "timer", "data-deadline": deadline }, timeLeft(deadline));
