/** Getting a seat: become a player if need be, ask the room, and go to the table or say why not. */

import { ApiError, ensurePlayer, messageOf, request } from "./api.js";
import { el, fill } from "./dom.js";
import { t } from "./i18n.js";

/** The opponent for anyone who has not chosen one. */
export const USUAL_OPPONENT = "bot:club";

// One seat at a time, so that a double click opens one table. Coming back to the page starts afresh.
let busy = false;
window.addEventListener("pageshow", () => setBusy(false));

/**
 * @param {string} path A route that answers with a table.
 * @param {object} offer A page's offer is withdrawn when its player gets another game.
 * @param {{ replace?: boolean }} [options] Whether the Back button should skip this page.
 */
export const goToSeat = (path, offer, { replace = false } = {}) =>
  go(() => request("POST", path, { ...offer, exclusive: true }), replace);

/** @param {string} tableId */
export async function joinTable(tableId) {
  // Most pages never need the shuffle's code.
  const { joiningBody } = await import("./table/fair/ahead.js");
  return request("POST", `/tables/${tableId}/join`, await joiningBody(tableId));
}

/** Takes the empty seat at a table, and goes there. @param {string} tableId */
export const takeSeat = (tableId) => go(() => joinTable(tableId), false);

/** @param {() => Promise<{ id: string }>} getSeat @param {boolean} replace */
async function go(getSeat, replace) {
  if (busy) return;
  setBusy(true);
  try {
    await ensurePlayer();
    const table = await getSeat();
    location[replace ? "replace" : "assign"](`/table/${table.id}`);
  } catch (error) {
    setBusy(false);
    throw error;
  }
}

/**
 * As `goToSeat`, explaining any refusal.
 * @param {string} path
 * @param {object} offer
 * @param {HTMLElement} problem
 */
export const sitDown = (path, offer, problem) => explaining(goToSeat(path, offer), problem);

/** @param {Promise<void>} going @param {HTMLElement} problem Where to explain a refusal. */
export async function explaining(going, problem) {
  fill(problem);
  await going.catch((error) => {
    fill(problem, whyNoSeat(error));
    problem.focus();
  });
}

/**
 * A button that is held down while the room answers.
 * @param {string} label
 * @param {string} style
 * @param {() => Promise<unknown>} act
 * @param {HTMLElement} problem Where to explain a refusal.
 */
export function actionButton(label, style, act, problem) {
  const onclick = async () => {
    button.disabled = true;
    if (problem.matches(".error")) fill(problem);
    await act().catch((error) => fill(problem, whyNoSeat(error)));
    button.disabled = false;
  };
  const button = el("button", { type: "button", class: style, onclick }, label);
  return button;
}

/** A link that comes back to this page afterwards. @param {"/register" | "/sign-in"} page @param {string} label */
export function accountLink(page, label, style = "") {
  const next = encodeURIComponent(location.pathname + location.search);
  return el("a", { href: `${page}?next=${next}`, class: style || null }, label);
}

/** The way on from a refusal, by its code. @type {Record<string, () => HTMLElement>} */
const WAYS_ON = {
  "too-little-money": () => el("a", { href: "/wallet" }, t("ui.seat.wallet")),
  "too-many-tables": () => el("a", { href: "/lobby#mine" }, t("ui.seat.tables")),
  "guests-unrated": () => accountLink("/register", t("ui.seat.register")),
  "bad-token": () => accountLink("/sign-in", t("ui.seat.sign-in")),
  "no-token": () => accountLink("/sign-in", t("ui.seat.sign-in")),
};

/** The room's refusal, with a link to whatever mends it. @param {unknown} error */
export function whyNoSeat(error) {
  const wayOn = error instanceof ApiError && WAYS_ON[error.code];
  return [messageOf(error), ...(wayOn ? [" ", wayOn()] : [])];
}

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  document.body.classList.toggle("busy", value);
}
