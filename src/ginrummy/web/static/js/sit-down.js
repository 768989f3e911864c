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
 * @param {unknown} body
 * @param {HTMLElement} problem Where to explain a refusal.
 */
export async function sitDown(path, body, problem) {
  if (busy) return;
  setBusy(true);
  problem.textContent = "";
  try {
    await ensurePlayer();
    const table = await request("POST", path, body);
    location.assign(`/table/${table.id}`);
  } catch (error) {
    setBusy(false);
    fill(problem, whyNoSeat(error));
    problem.focus();
  }
}

/** A link to register, which comes back to this page. @param {string} label */
export function registerLink(label, style = "") {
  const next = encodeURIComponent(location.pathname + location.search);
  return el("a", { href: `/register?next=${next}`, class: style || null }, label);
}

/** The room's refusal, with the way to a top-up if money was lacking. @param {unknown} error */
export function whyNoSeat(error) {
  const short = error instanceof ApiError && error.code === "too-little-money";
  return [messageOf(error), ...(short ? [" ", el("a", { href: "/wallet" }, "Open your wallet")] : [])];
}

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  document.body.classList.toggle("busy", value);
}
