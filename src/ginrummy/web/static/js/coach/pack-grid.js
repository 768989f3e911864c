/** The memory aid: the whole pack, 13 by 4. */

import { cardName, RANKS, rankLetter, SUIT_SYMBOLS, SUITS } from "../cards.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { roughPercent } from "./words.js";

/** @import {MemoryAid} from "./types.js" */

const PROBABLY = 0.5;
const MARKS = ["mine", "gone", "known", "likely", "out"];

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
  const shown = MARKS.filter((mark) => marks[mark]);
  const hidden = !marks.mine && !marks.gone && !marks.known && chance !== undefined;
  const words = [cardName(card), ...shown.map((mark) => t(`ui.memory.card.${mark}`))];
  if (hidden) words.push(t("ui.memory.card.chance", { percent: roughPercent(chance) }));
  const label = words.join(", ");
  return el(
    "td",
    { class: shown.join(" "), "data-card": card, "aria-label": label, title: label },
    rankLetter(card[0]),
  );
}

/** The outs are those that discarding `selected` would leave. @param {MemoryAid} aid @param {string[]} hand @param {string | null} selected */
export function packGrid(aid, hand, selected) {
  const outs = aid.outs_after[selected ?? ""] ?? aid.outs;
  const rows = [...SUITS].map((suit) =>
    el(
      "tr",
      { class: `suit-${suit}` },
      el("th", { scope: "row", "aria-label": t(`ui.card.suit.${suit}`) }, `${SUIT_SYMBOLS[suit]}\uFE0E`),
      [...RANKS].map((rank) => cell(rank + suit, aid, hand, outs)),
    ),
  );
  const keys = MARKS.map((mark) => el("li", {}, el("i", { class: mark }), t(`ui.memory.legend.${mark}`)));
  return el(
    "div",
    { class: "pack-grid" },
    el("table", { "aria-label": t("ui.card.pack") }, el("tbody", {}, rows)),
    el("ul", {}, keys, el("li", {}, el("b", {}, "%"), t("ui.memory.legend.risk"))),
  );
}
