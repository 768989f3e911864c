/** Makes cards travel. The board is always drawn as it ends up; each card is then flown in from where it was. */

/** @typedef {Map<string, {slot: HTMLElement, rect: DOMRect, place: string}>} Snapshot */

export const TRAVEL_MS = 420;
const SLIDE_MS = 240;
const EASING = "cubic-bezier(0.25, 0.7, 0.25, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => stillness.matches || document.hidden;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, document.hidden ? 0 : ms));

/** @param {HTMLElement} root @returns {HTMLElement[]} */
const slotsIn = (root) => Array.from(root.querySelectorAll(".slot[data-key]"));

/** @param {HTMLElement} slot */
const placeOf = ({ style }) => `${style.left} ${style.top} ${style.translate}`;

/** @param {HTMLElement} root @returns {Snapshot} */
export function snapshot(root) {
  const seen = slotsIn(root).map((slot) => ({
    slot,
    rect: slot.getBoundingClientRect(),
    place: placeOf(slot),
  }));
  return new Map(seen.filter(({ rect }) => rect.width).map((card) => [card.slot.dataset.key ?? "", card]));
}

/**
 * @param {Element | null | undefined} slot @param {DOMRect} from
 * @param {{delay?: number, duration?: number, above?: boolean}} [options] A delayed card is unseen until it leaves.
 */
export function travel(slot, from, { delay = 0, duration = TRAVEL_MS, above = true } = {}) {
  if (!slot || isStill()) return;
  for (const animation of slot.getAnimations()) animation.cancel();
  const to = slot.getBoundingClientRect();
  if (!to.width || !from.width) return;
  const across = from.left + from.width / 2 - (to.left + to.width / 2);
  const down = from.top + from.height / 2 - (to.top + to.height / 2);
  const layer = above ? { zIndex: 20 } : {};
  const start = { transform: `translate(${across}px, ${down}px) scale(${from.width / to.width})`, ...layer };
  slot.animate([start, { transform: "none", ...layer }], { duration, delay, easing: EASING });
  if (delay) slot.animate({ visibility: ["hidden", "hidden"] }, delay);
}

/** Moves every card that has a new place since the snapshot. @param {HTMLElement} root @param {Snapshot} before */
export function glide(root, before) {
  for (const slot of slotsIn(root).filter((some) => !some.matches(".dragging"))) {
    const was = before.get(slot.dataset.key ?? "");
    if (!was || (was.slot === slot && was.place === placeOf(slot))) continue;
    const crossing = was.slot !== slot && !was.slot.matches("button") === !slot.matches("button");
    travel(slot, was.rect, { duration: crossing ? TRAVEL_MS : SLIDE_MS, above: crossing });
  }
}

/** Turns cards face up, one after another. @param {Iterable<Element>} cards */
export function turnOver(cards) {
  if (isStill()) return;
  [...cards].forEach((card, index) => {
    card.animate({ scale: ["0 1", "1 1"] }, { duration: 220, delay: index * 40, fill: "backwards" });
  });
}
