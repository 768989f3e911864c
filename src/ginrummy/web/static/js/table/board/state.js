/** What the board is drawn from: the server's table, and what the player has done with it since. */

import { history } from "../seats.js";

/** @import {Phrase} from "../phrase.js" */
/** @import {Table} from "../types.js" */

/**
 * @typedef {object} BoardState
 * @property {Table} table
 * @property {string | null} selected
 * @property {string} sort
 * @property {string[]} own The player's own order of the hand.
 * @property {boolean} cutting Whether the cut is on show, before the cards go out.
 * @property {number | null} laid How many lay-offs have moved, while the showdown is being told.
 * @property {Phrase | null} notice Replaces the news until the next move or selection.
 * @property {string | null} sending The move that the room has yet to answer. No other is taken meanwhile.
 * @property {Hidden} [hidden]
 * @property {string[]} pointed Cards, or "stock" and "pile", that are pointed out.
 *
 * @typedef {object} Hidden What a player who counts for themselves has turned off.
 * @property {boolean} [melds]
 * @property {boolean} [count]
 *
 * @typedef {object} Action A button under the hand.
 * @property {string} id
 * @property {Phrase} label
 * @property {() => void} run
 * @property {boolean} [primary]
 * @property {boolean} [first] Goes before the buttons of other extensions.
 * @property {boolean} [idle] Dimmed. It still runs, to say what is missing.
 * @property {boolean} [locked] Shown as out of use, while a move is on its way.
 * @property {string} [key] Its keyboard shortcut.
 *
 * @typedef {object} Extension
 * @property {(state: BoardState) => Action[]} [actions] More buttons, after the game's own.
 * @property {(state: BoardState) => Phrase | null} [prompt] Replaces the line that says what to do next.
 * @property {(card: string, state: BoardState) => string | null} [badge] A short tag on a card in hand.
 * @property {(card: string, dialog: HTMLDialogElement) => void} [knocking] Called as a knock is put to the player.
 * @property {(state: BoardState) => void} [rendered] Called after every redraw.
 */

/** @param {Table} table */
export const showdownOf = (table) => (table.deal?.over ? table.showdown : null);

/** The cards with which a legal move of this kind can be made. @param {Table} table @param {string} verb */
export const cardsFor = (table, verb) =>
  table.view.legal.filter((move) => move.startsWith(`${verb} `)).map((move) => move.split(" ")[1]);

/** @param {Table} table */
export const ginCards = (table) =>
  cardsFor(table, "knock").filter((card) => table.aids?.layouts[card]?.[0].deadwood === 0);

/** Whether the player has drawn, and must now end the turn. @param {Table} table */
export const isDiscarding = (table) => table.view.legal.some((move) => /^(discard|knock|big-gin)/.test(move));

/** Whether nothing but gin may end this hand. @param {Table} table */
export const isGinOnly = (table) => table.view.knock_limit === 0;

/** Whether the player is deciding on the last discard, which may be taken only to knock. @param {Table} table */
export const isLastTake = (table) => table.deal?.phase === "last-take" && table.view.legal.length > 0;

/** Whether the player took that last discard, and so has to knock. @param {Table} table */
export const mustKnock = (table) =>
  Boolean(table.deal?.stock_is_out) && isDiscarding(table) && history(table.view).at(-1)?.verb === "take";

/**
 * The moves to show as open. The legal ones give the count away, so with the count hidden these are the
 * moves that any hand might have, and a wrong one is refused when it is tried.
 * @param {Pick<BoardState, "table" | "hidden">} state
 */
export function shownMoves({ table, hidden }) {
  if (!hidden?.count) return table.view.legal;
  if (isLastTake(table)) return ["pass", "take"];
  if (!isDiscarding(table)) return table.view.legal;
  return mustKnock(table) ? [] : Object.keys(table.aids?.after ?? {}).map((card) => `discard ${card}`);
}

/** How the hand is sorted. With the melds hidden, suits stand in for them. @param {BoardState} state */
export const sortOf = ({ sort, hidden }) => (sort === "melds" && hidden?.melds ? "suit" : sort);

/** The card that a move throws or knocks with. @param {string | null} move */
export const cardOf = (move) => move?.match(/^(?:discard|knock) (\w\w)/)?.[1] ?? null;

/** @param {BoardState} state */
export function phaseOf({ table, cutting }) {
  if (cutting) return "cut";
  if (!table.deal) return "empty";
  return showdownOf(table) ? "showdown" : "play";
}
