/** Taps and drags. A tap on a card only selects it: discarding always takes a second, different act. */

import { isDiscarding, shownMoves } from "./state.js";

/** @import {Board} from "./board.js" */
/** @typedef {{clientX: number, clientY: number}} Point */
/** @typedef {{over?: (point: Point) => void, drop: (point: Point) => void}} Drag */

const DRAG_START_PX = 12;
const PILE_MARGIN_PX = 28;

/** @param {Element} element @param {Point} point @param {number} [margin] */
function isOver(element, { clientX, clientY }, margin = 0) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return (
    clientX > left - margin && clientX < right + margin && clientY > top - margin && clientY < bottom + margin
  );
}

/** Carries `slot` with the pointer, once it has moved far enough. @param {PointerEvent} down @param {HTMLElement} slot @param {Drag} drag @param {() => void} cancel */
function follow(down, slot, drag, cancel) {
  const listening = new AbortController();
  const { signal } = listening;
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const [across, downwards] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.hypot(across, downwards) > DRAG_START_PX) slot.classList.add("dragging");
    if (!slot.matches(".dragging")) return;
    slot.style.translate = `${across}px ${downwards}px`;
    drag.over?.(event);
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!slot.matches(".dragging")) return;
    slot.classList.remove("dragging");
    swallowClick();
    if (event.type === "pointerup") drag.drop(event);
    else cancel();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** A mouse follows a drag with a click, which must not count as a tap. */
function swallowClick() {
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, true));
}

/** @param {Board} board @param {string} card @returns {Drag} */
function handDrag(board, card) {
  const { near, piles } = board;
  /** The place in the hand whose card shows under the pointer, or is nearest to it. @param {Point} point */
  const target = ({ clientX, clientY }) => {
    const origin = near.element.getBoundingClientRect();
    const distances = [...near.slots.values()].map(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
      Math.hypot(
        origin.left + offsetLeft + offsetWidth * 0.4 - clientX,
        2 * (origin.top + offsetTop + offsetHeight / 2 - clientY),
      ),
    );
    return distances.indexOf(Math.min(...distances));
  };
  /** @param {Point} point */
  const overPile = (point) => !isOver(near.element, point) && isOver(piles.open.cards, point, PILE_MARGIN_PX);
  /** @param {Point | null} point */
  const showTarget = (point) => {
    const to = point && isOver(near.element, point) ? target(point) : -1;
    const at = near.order.indexOf(card);
    [...near.slots.values()].forEach((slot, index) => {
      slot.classList.toggle("yields-right", to >= 0 && index >= to && index < at);
      slot.classList.toggle("yields-left", to >= 0 && index <= to && index > at);
    });
    piles.open.button.classList.toggle("target", point !== null && overPile(point));
  };
  return {
    over: showTarget,
    drop(point) {
      showTarget(null);
      if (overPile(point) && isDiscarding(board.state.table)) board.discard(card);
      else if (!isOver(near.element, point)) board.update({});
      // An unsteady tap moves a little, and is still a tap.
      else if (target(point) === near.order.indexOf(card)) board.select(card);
      else board.move(card, target(point));
    },
  };
}

/** @param {Board} board */
export function listenToPointer(board) {
  const { near, piles } = board;
  const putBack = () => {
    for (const slot of near.slots.values()) slot.classList.remove("yields-left", "yields-right");
    board.update({});
  };
  /** @param {Event} event */
  const cardAt = ({ target }) =>
    [...near.slots].find(([, slot]) => slot.matches("button") && slot.contains(/** @type {Node} */ (target)));

  near.element.addEventListener("click", (event) => {
    const [card] = cardAt(event) ?? [];
    if (card) board.select(card === board.state.selected ? null : card);
  });
  near.element.addEventListener("pointerdown", (event) => {
    const [card, slot] = cardAt(event) ?? [];
    if (card && slot && event.isPrimary && event.button === 0 && !board.state.sending)
      follow(event, slot, handDrag(board, card), putBack);
  });
  for (const [move, { button, cards }] of Object.entries({ draw: piles.stock, take: piles.open })) {
    const isOpen = () => shownMoves(board.state).includes(move);
    button.addEventListener("click", () => {
      const { table, selected } = board.state;
      if (isOpen()) board.play(move);
      else if (move === "take" && selected && isDiscarding(table)) board.discard(selected);
    });
    button.addEventListener("pointerdown", (event) => {
      const slot = cards.lastElementChild;
      if (!(slot instanceof HTMLElement) || !isOpen() || event.button !== 0 || board.state.sending) return;
      /** @param {Point} point */
      const drop = (point) => {
        if (isOver(near.element, point, PILE_MARGIN_PX) || isOver(cards, point)) board.play(move);
        putBack();
      };
      follow(event, slot, { drop }, putBack);
    });
  }
}
