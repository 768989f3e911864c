/** A held key or a double tap acts once. Its repeats must not press whatever the first press brought up. */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;
/** What can appear under the pointer, or be uncovered there, between two clicks. */
const SURFACES = "dialog, .moves button, .pile";

let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
let isSecondTap = false;
/** @type {EventTarget[]} */
let firstClicked = [];

/** iOS counts every tap as a first click, so taps are paired here. @param {PointerEvent} event */
function noteTap(event) {
  const distance = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY);
  const isSoon = event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  isSecondTap = event.pointerType === "touch" && isSoon && distance < DOUBLE_TAP_PX;
  if (!isSecondTap) lastTap = event;
}

/** @param {MouseEvent} event @param {string} surfaces */
function filterClick(event, surfaces) {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard) return;
  if (event.detail === 1 && !isSecondTap) firstClicked = event.composedPath();
  isSecondTap = false;
  const surface = event.target instanceof Element && event.target.closest(surfaces);
  if (!surface || firstClicked.includes(surface)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export function ignoreStrayPresses(surfaces = SURFACES) {
  addEventListener("pointerdown", noteTap, true);
  addEventListener("click", (event) => filterClick(event, surfaces), true);
  addEventListener("keydown", filterKey, true);
}
