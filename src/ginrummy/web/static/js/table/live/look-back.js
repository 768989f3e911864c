/** A game by days: the end of a hand that the player has not seen, and stepping back through the moves. */

import { messageOf, request } from "../../api.js";
import { t } from "../../i18n.js";
import { isDiscarding } from "../board/state.js";
import { history, isByDays, isSeated } from "../seats.js";
import { board, holdBoard, memory, newestTable, onTable, releaseBoard, tableId, toast } from "./page.js";

/** @import {Action} from "../board/state.js" */
/** @import {Table} from "../types.js" */
/** @typedef {Pick<Table, "view" | "deal" | "aids" | "showdown" | "sheet" | "lines" | "columns">} Frame */

/** The earlier position that is on the board, if one is. @type {{deal: number, step: number, frames: Frame[]} | null} */
let place = null;
let isLoading = false;

/** @param {Table} table @param {number} deal @param {Frame[]} frames @param {number} step @returns {Table} */
function tableAt(table, deal, frames, step) {
  place = { deal, step, frames };
  const frame = frames[step];
  return {
    ...table,
    ...frame,
    view: { ...frame.view, legal: [] },
    seats: table.seats.map((seat) => seat && { ...seat, ready: false }),
    status: "playing",
    result: null,
    end: null,
    pause: undefined,
    // Every position needs a seq of its own, for the board to know that it is new.
    seq: -1 - deal * 1000 - step,
  };
}

/**
 * @param {number} deal
 * @param {number} step From the deal's end if it is negative.
 * @param {(table: Table) => unknown} [show]
 */
async function go(deal, step, show = board.jump) {
  const live = newestTable();
  if (isLoading || !live) return;
  isLoading = true;
  holdBoard();
  try {
    /** @type {{frames: Frame[]}} */
    const { frames } =
      place?.deal === deal ? place : await request("GET", `/tables/${tableId}/positions/${deal}`);
    await show(tableAt(live, deal, frames, step < 0 ? frames.length + step : step));
  } catch (error) {
    toast("look-back", messageOf(error));
    place = null;
    releaseBoard();
  } finally {
    isLoading = false;
  }
}

function backToTheGame() {
  place = null;
  memory.set("dealSeen", newestTable()?.deal?.index);
  releaseBoard();
}

/** One move before this one, or the end of the hand before. @param {number} deal @param {number} step */
const stepBack = (deal, step) => (step > 0 ? go(deal, step - 1) : go(deal - 1, -1));

/** @param {NonNullable<typeof place>} here */
function stepOn({ deal, step, frames }) {
  const live = newestTable();
  const now = live?.deal?.index ?? 0;
  if (step + (deal === now ? 2 : 1) < frames.length) return go(deal, step + 1);
  const nextHasMoves = deal + 1 < now || (deal < now && Boolean(live?.view.moves.length));
  return nextHasMoves ? go(deal + 1, 0) : backToTheGame();
}

/** Somebody who has moved in this hand, on any device, has been shown how the last one ended. @param {Table} table */
const hasMissedAnEnding = ({ deal, view }) =>
  deal !== null &&
  deal.index > memory.get("dealSeen", 0) &&
  !history(view).some(({ seat }) => seat === view.seat);

onTable((table, before) => {
  const isNewDeal = table.deal?.index !== before?.deal?.index;
  if (isByDays(table) && isSeated(table) && table.deal && isNewDeal && hasMissedAnEnding(table))
    void go(table.deal.index - 1, -1, board.show);
});

/** @param {NonNullable<typeof place>} here @returns {Action[]} */
function stepper(here) {
  const { deal, step, frames } = here;
  const isLastEnding = frames[step].deal?.over && deal + 1 === newestTable()?.deal?.index;
  const earlier = { id: "earlier", label: [t("ui.look-back.earlier")], idle: !deal && !step };
  const label = [t(isLastEnding ? "ui.move.next-hand" : "ui.look-back.done")];
  return [
    { ...earlier, run: () => earlier.idle || stepBack(deal, step) },
    ...(isLastEnding ? [] : [{ id: "later", label: [t("ui.look-back.later")], run: () => stepOn(here) }]),
    { id: "now", label, key: "n", primary: true, run: backToTheGame },
  ];
}

board.extend({
  actions({ table }) {
    if (place) return stepper(place);
    const { deal, view, status } = table;
    const hasPast = deal && (deal.index > 0 || view.moves.length > 0);
    if (!isByDays(table) || !hasPast || status !== "playing" || isDiscarding(table)) return [];
    const run = () => stepBack(deal.index, view.moves.length);
    return [{ id: "look-back", label: [t("ui.look-back.open")], idle: true, run }];
  },

  prompt() {
    if (!place) return null;
    const { deal, step, frames } = place;
    const values = { number: deal + 1, step, steps: frames.length - 1 };
    if (frames[step].deal?.over) return [t("ui.look-back.ending", values)];
    return [t(step ? "ui.look-back.move" : "ui.look-back.start", values)];
  },
});

export const isLookingBack = () => place !== null;
