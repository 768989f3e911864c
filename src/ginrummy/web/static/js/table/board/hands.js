/** What each of the two fans shows. */

import { t } from "../../i18n.js";
import { dealInPlay, history, tSeat } from "../seats.js";
import { BACK } from "./fan.js";
import { deadwoodCaption, handGroups, layoutGroups, showdownGroups } from "./order.js";
import { cardOf, cardsFor, showdownOf, sortOf } from "./state.js";

/** @import {Table} from "../types.js" */
/** @import {Fan} from "./fan.js" */
/** @import {BoardState} from "./state.js" */
/** @typedef {Parameters<Fan["show"]>} Showing */

/**
 * @param {BoardState} state @param {number} seat @param {(card: string) => string | null} badge
 * @returns {Showing}
 */
export function handOf(state, seat, badge) {
  const { table, cutting, laid } = state;
  const options = {
    label: tSeat(table, seat, "ui.hand.label.you", "ui.hand.label.other"),
    playable: false,
    look: () => ({}),
  };
  const showdown = showdownOf(table);
  if (cutting || !table.deal) return [[], options];
  if (showdown) {
    const { layoffs } = showdown.hands[1 - showdown.knocker];
    /** @param {string} card */
    const look = (card) => {
      const moved = seat === showdown.knocker && layoffs.some((layoff) => layoff.card === card);
      return { marks: { "laid-off": moved }, note: moved ? t("ui.hand.laid-off-here") : "" };
    };
    return [showdownGroups(showdown, laid ?? layoffs.length)[seat], { ...options, look }];
  }
  if (seat === table.view.seat && table.view.hand.length) return ownHand(state, options.label, badge);
  const open = table.open_hands?.[seat];
  /** @param {string} card */
  const look = (card) =>
    card === table.deal?.drawn ? { marks: { fresh: true }, tag: t("ui.hand.new") } : {};
  if (open) return [layoutGroups(open, deadwoodCaption(open)), { ...options, look }];
  return hiddenHand(table, seat, table.deal.hand_sizes[seat]);
}

/**
 * @param {BoardState} state @param {string} label @param {(card: string) => string | null} badge
 * @returns {Showing}
 */
function ownHand(state, label, badge) {
  const { table, selected, own, pointed, sending, hidden } = state;
  const layout = (!hidden?.melds && table.aids) || { melds: [], unmatched: table.view.hand, deadwood: 0 };
  const knocks = cardsFor(table, "knock");
  /** @param {string} card */
  const look = (card) => {
    const fresh = card === table.deal?.drawn;
    const left = hidden?.count ? undefined : table.aids?.after[card];
    const knockable = knocks.includes(card);
    const sent = card === cardOf(sending);
    const melded = !layout.unmatched.includes(card);
    return {
      marks: { selected: card === selected, pointed: pointed.includes(card), fresh, melded, sent },
      tag: badge(card) ?? (fresh ? t("ui.hand.new") : null),
      note:
        left === undefined
          ? ""
          : t(knockable ? "ui.hand.leaves-can-knock" : "ui.hand.leaves", { deadwood: left }),
    };
  };
  return [handGroups(layout, sortOf(state), own), { label, playable: dealInPlay(table), look }];
}

/**
 * Face down, except for a card taken from the open pile on the latest turn.
 * @param {Table} table @param {number} seat @param {number} size
 * @returns {Showing}
 */
function hiddenHand(table, seat, size) {
  const lastPick = history(table.view).findLast((move) => move.seat === seat && move.verb !== "discard");
  const taken = lastPick?.verb === "take" && lastPick.card ? [lastPick.card] : [];
  const backs = Array.from({ length: size - taken.length }, (_, index) => `${BACK}${seat}-${index}`);
  return [
    [{ cards: [...backs, ...taken], kind: "loose", caption: "" }],
    {
      label: tSeat(table, seat, "ui.hand.hidden.you", "ui.hand.hidden.other", { count: size }),
      playable: false,
      look: () => ({ marks: { fresh: true }, tag: t("ui.hand.took") }),
    },
  ];
}
