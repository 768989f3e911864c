/** Play from the keyboard, and keep the focus somewhere useful as buttons and cards come and go. */

import { spoken } from "../phrase.js";
import { isDiscarding } from "./state.js";
import { position } from "./words.js";

/** @import {Board} from "./board.js" */

/** As the menu lists them. */
export const SHORTCUTS = [
  ["← →", "Select a card"],
  ["Shift ← →", "Move it"],
  ["S, T, P", "Stock, take, pass"],
  ["D, K", "Discard, knock"],
  ["G, B", "Gin, Big Gin"],
  ["N", "Next hand"],
  ["R", "Screen reader’s recap"],
  ["Esc", "Put the card back"],
];

/** @param {Board} board @param {KeyboardEvent} event */
function walkHand(board, { key, shiftKey, target }) {
  const { near } = board;
  const { order } = near;
  const focused = order.find((card) => near.slots.get(card) === target);
  const card = focused ?? board.state.selected ?? "";
  const at = order.indexOf(card);
  const to = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  if (to === undefined || !near.slots.get(order[0])?.matches("button")) return false;
  const index = (to + order.length) % order.length;
  const moving = shiftKey && at >= 0;
  if (moving) board.move(card, index);
  else board.select(order[index]);
  near.focus(moving ? card : order[index]);
  return true;
}

/** @param {Board} board */
export function listenToKeys(board) {
  document.addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const ours = target === document.body || (target instanceof Node && board.element.contains(target));
    if (!ours || ctrlKey || metaKey || altKey || !board.isDrawn || document.querySelector("dialog[open]"))
      return;
    const action = board.bar.actions.find((some) => some.key === key.toLowerCase());
    if (action && !event.repeat) action.run();
    else if (key.toLowerCase() === "r") board.announce(spoken(position(board.state.table)));
    else if (key === "Escape") board.select(null);
    else if (!walkHand(board, event)) return;
    event.preventDefault();
  });
}

/** @param {Board} board @param {Element | null} had What was focused before the board was redrawn. */
export function keepFocus(board, had) {
  if (document.activeElement !== document.body || !(had instanceof HTMLElement)) return;
  const { table } = board.state;
  if (had.isConnected) had.focus();
  else if (isDiscarding(table)) board.near.focus(table.deal?.drawn ?? board.near.order[0]);
  if (document.activeElement === document.body) board.element.focus();
}
