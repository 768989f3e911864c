/** Getting a seat: become a player if need be, ask the room, and go to the table or say why not. */

import { ApiError, ensurePlayer, messageOf, request } from "./api.js";
import { el, fill } from "./dom.js";

/** The opponent for anyone who has not chosen one. */
export const USUAL_OPPONENT = "bot:club";

// One seat at a time, so that a double click opens one table. Coming back to the page starts afresh.
let busy = false;
window.addEventListener("pageshow", () => setBusy(false));

/**
 * @param {string} path A route that answers with a table.
 * @param {object} [offer] Left out to join a table. A page's offer is withdrawn when its player gets another game.
 * @param {{ replace?: boolean }} [options] Whether the Back button should skip this page.
 */
export async function goToSeat(path, offer, { replace = false } = {}) {
  if (busy) return;
  setBusy(true);
  try {
    await ensurePlayer();
    const table = await request("POST", path, offer && { ...offer, exclusive: true });
    location[replace ? "replace" : "assign"](`/table/${table.id}`);
  } catch (error) {
    setBusy(false);
    throw error;
  }
}

/**
 * As `goToSeat`, explaining any refusal.
 * @param {string} path
 * @param {object | undefined} offer
 * @param {HTMLElement} problem
 */
export async function sitDown(path, offer, problem) {
  fill(problem);
  await goToSeat(path, offer).catch((error) => {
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
  "too-little-money": () => el("a", { href: "/wallet" }, "Open your wallet"),
  "too-many-tables": () => el("a", { href: "/lobby#mine" }, "See your tables"),
  "guests-unrated": () => accountLink("/register", "Register"),
  "bad-token": () => accountLink("/sign-in", "Sign in"),
  "no-token": () => accountLink("/sign-in", "Sign in"),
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
