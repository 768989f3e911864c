/** Getting a seat: become a player if need be, ask the room, and go to the table or say why not. */

import { ensurePlayer, messageOf, request } from "./api.js";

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
    problem.textContent = messageOf(error);
    problem.focus();
  }
}

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  document.body.classList.toggle("busy", value);
}
