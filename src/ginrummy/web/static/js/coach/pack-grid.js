/** The memory aid: the whole pack, 13 by 4. */

import { cardName, RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS } from "../cards.js";
import { el } from "../dom.js";
import { percent } from "./words.js";

/** @import {MemoryAid} from "./types.js" */

const PROBABLY = 0.5;
const LEGEND = { mine: "Yours", gone: "Gone", known: "Theirs", likely: "Probably theirs", out: "Your outs" };

/** @param {string} card @param {MemoryAid} aid @param {string[]} hand @param {string[]} outs */
function cell(card, aid, hand, outs) {
  const chance = aid.held?.[card];
  /** @type {Record<string, boolean>} */
  const marks = {
    mine: hand.includes(card),
    gone: aid.gone.includes(card),
    known: aid.known.includes(card),
    likely:
      chance !== undefined && chance >= PROBABLY && !aid.known.includes(card) && !aid.gone.includes(card),
    out: outs.includes(card),
  };
  const shown = Object.entries(LEGEND).filter(([mark]) => marks[mark]);
  const hidden = !marks.mine && !marks.gone && !marks.known && chance !== undefined;
  const words = [cardName(card), ...shown.map(([, label]) => label.toLowerCase())];
  const label = [...words, ...(hidden ? [`${percent(chance)} that your opponent holds it`] : [])].join(", ");
  return el(
    "td",
    { class: shown.map(([mark]) => mark).join(" "), "data-card": card, "aria-label": label, title: label },
    card[0].replace("T", "10"),
  );
}

/** The outs are those that discarding `selected` would leave. @param {MemoryAid} aid @param {string[]} hand @param {string | null} selected */
export function packGrid(aid, hand, selected) {
  const outs = aid.outs_after[selected ?? ""] ?? aid.outs;
  const rows = [...SUITS].map((suit) =>
    el(
      "tr",
      { class: `suit-${suit}` },
      el("th", { scope: "row", "aria-label": SUIT_NAMES[suit] }, `${SUIT_SYMBOLS[suit]}\uFE0E`),
      [...RANKS].map((rank) => cell(rank + suit, aid, hand, outs)),
    ),
  );
  const keys = Object.entries(LEGEND).map(([mark, label]) => el("li", {}, el("i", { class: mark }), label));
  return el(
    "div",
    { class: "pack-grid" },
    el("table", { "aria-label": "The pack" }, el("tbody", {}, rows)),
    el("ul", {}, keys, el("li", {}, el("b", {}, "%"), "Chance that a discard melds for them")),
  );
}
