/** What happened before the puzzle. The board shows only the top of the pile, and nobody watched it grow. */

import { cardText, RANKS } from "../cards.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { history, seatLabel } from "../table/seats.js";
import { ruleSentences, termsTitle } from "../terms.js";

/** @import {PublicMove} from "../table/seats.js" */
/** @import {Table} from "../table/types.js" */

/** @param {string} one @param {string} other */
const byRank = (one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]) || one.localeCompare(other);

/** The cards that the opponent took and still holds, and the open pile by who threw each card. @param {Table} table */
export function openCards({ view }) {
  const lastMoves = new Map(history(view).map((move) => [move.card, move]));
  /** @param {string} verb */
  const theirs = (verb) =>
    [...lastMoves.values()].flatMap((move) =>
      move.card && move.seat !== view.seat && move.verb === verb ? [move.card] : [],
    );
  const threw = theirs("discard");
  return { took: theirs("take"), threw, rest: view.pile.filter((card) => !threw.includes(card)) };
}

/** Sorted by rank, so that a card is easy to look for. @param {Table} table */
export function openCardsList(table) {
  const { took, threw, rest } = openCards(table);
  /** @param {string} label @param {string[]} cards */
  const row = (label, cards) =>
    cards.length > 0 &&
    el("div", {}, el("dt", {}, label), el("dd", {}, cards.toSorted(byRank).map(cardText)));
  return el(
    "dl",
    { class: "open-cards" },
    row(t("ui.puzzle.they-took"), took),
    row(t("ui.puzzle.they-threw"), threw),
    row(t(threw.length ? "ui.puzzle.rest-of-pile" : "ui.puzzle.pile"), rest),
  );
}

/** @param {PublicMove} move */
const pickUp = ({ verb, card }) =>
  card ? cardText(card) : t(verb === "pass" ? "ui.puzzle.passed" : "ui.puzzle.stock");

/** The terms, then every turn in order. @param {Table} table */
export function playSoFar(table) {
  const { view } = table;
  const moves = history(view);
  const rows = moves.flatMap((move, index) => {
    const isDiscard = move.verb === "discard";
    // Only the opening turn of eleven cards starts with a discard.
    if (isDiscard && index > 0) return [];
    const thrown = isDiscard ? move : moves[index + 1];
    return el(
      "tr",
      { class: move.seat === view.seat ? "own" : null },
      el("th", { scope: "row" }, seatLabel(table, move.seat)),
      el("td", {}, !isDiscard && pickUp(move)),
      el("td", {}, thrown?.verb === "discard" && thrown.card && cardText(thrown.card)),
    );
  });
  const headings = [t("ui.puzzle.player"), t("ui.puzzle.picked-up"), t("ui.puzzle.threw")].map((heading) =>
    el("th", { scope: "col" }, heading),
  );
  return [
    el("p", { class: "hint" }, termsTitle(view.terms)),
    ...ruleSentences(view.terms).map((sentence) => el("p", { class: "hint" }, sentence)),
    rows.length
      ? el("table", { class: "turns" }, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows))
      : el("p", {}, t("ui.puzzle.first-move")),
  ];
}
