/** The order of a hand, and the groups that it is shown in. */

import { t } from "../../i18n.js";

/** @import {Layout, Showdown} from "../types.js" */
/** @typedef {{cards: string[], kind: "meld" | "loose", caption: string}} Group */

const RANKS = "A23456789TJQK";
// Black and red alternate, so that neighbouring suits are easy to tell apart.
const SUITS = "SHCD";

/** @param {string} card */
const rank = (card) => RANKS.indexOf(card[0]);
/** @param {string} card */
const suit = (card) => SUITS.indexOf(card[1]);

/** @param {string[]} cards */
const byRank = (cards) => cards.toSorted((a, b) => rank(a) - rank(b) || suit(a) - suit(b));
/** @param {string[]} cards */
const bySuit = (cards) => cards.toSorted((a, b) => suit(a) - suit(b) || rank(a) - rank(b));

/** @param {string[]} cards @returns {Group} */
const meldGroup = (cards) => ({
  cards,
  kind: "meld",
  caption: cards[0][0] === cards[1][0] ? t("ui.hand.set") : t("ui.hand.run"),
});

/** @param {Layout} layout */
export const deadwoodCaption = ({ unmatched, deadwood }) =>
  t(unmatched.length > 2 ? "ui.hand.deadwood-count" : "ui.hand.short-count", { deadwood });

/** Melds first, then the rest. @param {Layout} layout @param {string} [caption] Under the rest. */
export function layoutGroups({ melds, unmatched }, caption = "") {
  const groups = melds.map((meld) => meldGroup(byRank(meld)));
  if (unmatched.length) groups.push({ cards: byRank(unmatched), kind: "loose", caption });
  return groups;
}

/** Cards in a given order, with each meld that lies together set apart. @param {string[]} cards @param {string[][]} melds */
function groupsInOrder(cards, melds) {
  /** @type {Group[]} */
  const groups = [];
  for (let at = 0; at < cards.length; ) {
    const meld = melds.find((some) => some.every((card) => cards.slice(at, at + some.length).includes(card)));
    const next = cards.slice(at, at + (meld?.length ?? 1));
    const last = groups.at(-1);
    if (meld) groups.push(meldGroup(next));
    else if (last?.kind === "loose") last.cards.push(...next);
    else groups.push({ cards: next, kind: "loose", caption: "" });
    at += next.length;
  }
  return groups;
}

/** The player's order, less the cards that have gone, and with new ones last. @param {string[]} own @param {string[]} held */
export const ownOrder = (own, held) => [...new Set([...own.filter((card) => held.includes(card)), ...held])];

/**
 * @param {Layout} layout
 * @param {string} sort "melds", "suit", "rank" or "own".
 * @param {string[]} own The player's own order. New cards go at its end.
 */
export function handGroups(layout, sort, own) {
  const held = [...layout.melds.flat(), ...layout.unmatched];
  if (sort === "suit") return groupsInOrder(bySuit(held), layout.melds);
  if (sort === "rank") return groupsInOrder(byRank(held), layout.melds);
  if (sort !== "own") {
    // A long run goes first, where it can have a row to itself on a phone.
    const melds = layout.melds.toSorted((a, b) => Number(b.length > 4) - Number(a.length > 4));
    return layoutGroups({ ...layout, melds }, layout.deadwood ? t("ui.hand.deadwood") : "");
  }
  return groupsInOrder(ownOrder(own, held), layout.melds);
}

/** Both hands, by seat, after the first `laid` lay-offs. @param {Showdown} showdown @param {number} laid */
export function showdownGroups({ hands, knocker }, laid) {
  const { layoffs } = hands[1 - knocker];
  const [gone, waiting] = [layoffs.slice(0, laid), layoffs.slice(laid)];
  return hands.map(({ melds, unmatched, deadwood }, seat) => {
    if (seat !== knocker) {
      const rest = [...unmatched, ...waiting.map(({ card }) => card)];
      return layoutGroups(
        { melds, unmatched: rest, deadwood },
        waiting.length ? "" : deadwoodCaption(hands[seat]),
      );
    }
    const grown = melds.map((meld, index) => [
      ...meld,
      ...gone.filter(({ onto }) => onto === index).map(({ card }) => card),
    ]);
    const groups = layoutGroups({ melds: grown, unmatched, deadwood }, deadwoodCaption(hands[seat]));
    melds.forEach((meld, index) => {
      const added = grown[index].length - meld.length;
      if (added)
        groups[index].caption = t("ui.hand.meld-with-layoffs", { meld: groups[index].caption, count: added });
    });
    return groups;
  });
}
