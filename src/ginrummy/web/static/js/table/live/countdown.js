/** A time that the server gave, counted down on the page. */

import { el } from "../../dom.js";
import { clockFace } from "../durations.js";

const TICK_MS = 250;

/**
 * It stops by itself once it has left the page, so add it there at once.
 * @param {number} remainingMs @param {() => void} [onZero]
 */
export function countdown(remainingMs, onZero) {
  const endsAt = performance.now() + remainingMs;
  const face = el("b", { class: "countdown", role: "timer" }, clockFace(remainingMs));
  const ticking = setInterval(() => {
    const left = Math.max(0, endsAt - performance.now());
    if (face.textContent !== clockFace(left)) face.textContent = clockFace(left);
    if (left > 0 && face.isConnected) return;
    clearInterval(ticking);
    if (face.isConnected) onZero?.();
  }, TICK_MS);
  return face;
}
