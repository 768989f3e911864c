/** Play from the keyboard, and keep the focus somewhere useful as buttons and cards come and go. */

import { t } from "../../i18n.js";
import { spoken } from "../phrase.js";
import { isDiscarding } from "./state.js";
import { position } from "./words.js";

/** @import {Board} from "./board.js" */

/** As the menu lists them. The letters are the same in every language. */
export const SHORTCUTS = [
  ["← →", t("ui.keys.select")],
  [t("ui.keys.shift-arrows"), t("ui.keys.move")],
  ["S, T, P", t("ui.keys.pick-up")],
  ["D, K", t("ui.keys.end-turn")],
  ["G, B", t("ui.keys.gin")],
  ["N", t("ui.move.next-hand")],
  ["R", t("ui.keys.recap")],
  [t("ui.keys.escape"), t("ui.keys.deselect")],
];

/** Controls that have their own use for keys. With the focus anywhere else, keys go to the board. */
const TAKES_LETTERS = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
const TAKES_ARROWS = "[type=radio], [type=range]";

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

/**
 * The letter printed on the key. Layouts of other alphabets have none of ours, so there it is the letter
 * that the same key has on a QWERTY keyboard, which is usually printed on it too.
 * @param {{key: string, code: string}} event
 */
export function shortcutOf({ key, code }) {
  const isOtherAlphabet = /[^\p{Script=Latin}\p{Script=Common}]/u.test(key);
  return (isOtherAlphabet ? code.replace(/^Key/, "") : key).toLowerCase();
}

/** @param {Board} board */
export function listenToKeys(board) {
  document.addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof Element) || target.matches(TAKES_LETTERS)) return;
    if (ctrlKey || metaKey || altKey || !board.isDrawn || document.querySelector("dialog[open]")) return;
    const shortcut = shortcutOf(event);
    const action = board.bar.actions.find((some) => some.key === shortcut);
    if (action && !event.repeat) action.run();
    else if (shortcut === "r") board.announce(spoken(position(board.state.table, board.state.hidden)));
    else if (key === "Escape") board.select(null);
    else if (target.matches(TAKES_ARROWS) || !walkHand(board, event)) return;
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
