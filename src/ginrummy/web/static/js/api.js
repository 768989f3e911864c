/** Calls to the room's API, as the player whose cookie this browser holds. */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { noteBuild } from "./install/build.js";

const TIMEOUT_MS = 20_000;
// A newly installed room compiles its coach, and the first question waits for that.
const COACH_TIMEOUT_MS = 300_000;
const LONG_WAIT_MS = 3000;
const DOWNLOAD_TIMEOUT_MS = 900_000;
// The room forgets an idle guest, so a page that has lain open for longer asks again who this is.
const PLAYER_KNOWN_MS = 24 * 3600 * 1000;

/** @typedef {{ id: string, name: string, guest: boolean }} Player */

/** A refusal, with a message fit to show. `status` is 0 and `code` is `network` when no reply came. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {number} status
   */
  constructor(code, message, status) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path Under /api/v1, like `/tables`.
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>} The reply's JSON, or null if it has none.
 */
export function request(method, path, body) {
  return fetchJson(method, `/api/v1${path}`, body);
}

/** @type {typeof request} */
export function askCoach(method, path, body) {
  let isAnswered = false;
  explainLongWait(() => !isAnswered);
  return fetchJson(method, `/api/v1${path}`, body, COACH_TIMEOUT_MS).finally(() => {
    isAnswered = true;
  });
}

/** @returns {Promise<{done: number, total: number}>} How many of the bots and the coach are compiled. */
export const preparation = () => fetchJson("GET", "/preparing");

/** For a wait on a bot or the coach. Few are long, so the script is fetched only then. @param {() => boolean} isWaiting */
export function explainLongWait(isWaiting) {
  setTimeout(async () => {
    const preparing = isWaiting() && (await import("./preparing.js").catch(() => null));
    if (preparing) await preparing.showPreparation(isWaiting);
  }, LONG_WAIT_MS);
}

/** @type {typeof request} */
export const requestLongWork = (method, path, body) =>
  fetchJson(method, `/api/v1${path}`, body, DOWNLOAD_TIMEOUT_MS);

/**
 * Saves a reply as a file. A plain link would save a refusal too, or fail without a word.
 * @param {string} path Under /api/v1.
 * @param {string} fileName
 */
export async function download(path, fileName) {
  const text = await fetchText("GET", `/api/v1${path}`, undefined, DOWNLOAD_TIMEOUT_MS);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: fileName }).click();
}

/** @returns {Player | null} Who the page was served to. */
export function currentPlayer() {
  const { playerId, playerName = "", playerGuest } = document.documentElement.dataset;
  return playerId ? { id: playerId, name: playerName, guest: playerGuest === "true" } : null;
}

/** @type {Promise<Player> | null} */
let arriving = null;
let knownAt = Date.now();

/** @returns {Promise<Player>} The visitor, made a guest if they are nobody yet. */
export async function ensurePlayer() {
  const player = currentPlayer();
  if (player && Date.now() - knownAt < PLAYER_KNOWN_MS) return player;
  arriving ??= arrive().finally(() => {
    arriving = null;
  });
  return arriving;
}

async function arrive() {
  // Another tab may have become a player since this page loaded, and a new guest would replace its cookie.
  const { player } = await fetchJson("GET", "/visitor");
  return becomePlayer(player ?? (await request("POST", "/guests")));
}

/**
 * Tells the page who its player now is, with a `playerchange` event.
 * @param {Player & { emblem: string }} player
 */
export function becomePlayer({ id, name, guest, emblem }) {
  knownAt = Date.now();
  const page = document.documentElement.dataset;
  Object.assign(page, { playerId: id, playerName: name, playerGuest: guest });
  document.dispatchEvent(new CustomEvent("playerchange", { detail: { id, name, guest, emblem } }));
  return { id, name, guest };
}

/**
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 */
async function fetchJson(method, url, body, timeoutMs = TIMEOUT_MS) {
  const text = await fetchText(method, url, body, timeoutMs);
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    // Such as the sign-in page of a hotel's network.
    throw unreachable();
  }
}

/**
 * @param {string} method
 * @param {string} url
 * @param {unknown} body
 * @param {number} timeoutMs
 */
async function fetchText(method, url, body, timeoutMs) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  try {
    const response = await fetch(url, {
      method,
      headers: isJson ? { "Content-Type": "application/json" } : {},
      body: isJson ? JSON.stringify(body) : body,
      signal: patience.signal,
    });
    const text = await response.text();
    noteBuild(response);
    if (!response.ok) throw refusal(response.status, text);
    return text;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
}

function unreachable() {
  return new ApiError("network", t("ui.api.unreachable"), 0);
}

/**
 * @param {number} status
 * @param {string} text
 */
function refusal(status, text) {
  try {
    const { code, message } = JSON.parse(text).error;
    return new ApiError(code, message, status);
  } catch {
    // A proxy in front of the room answers in its own words.
    return new ApiError("unavailable", t("ui.api.unavailable"), status);
  }
}

/**
 * What to tell the player about something caught.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
