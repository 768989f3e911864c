/** Knocking with the selected card: why not, or which melds to show. */

import { cardElement } from "../../cards.js";
import { el } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { drawn, named, phrase } from "../phrase.js";
import { layoutGroups } from "./order.js";
import { ginCards, mustKnock } from "./state.js";

/** @import {Layout, Table} from "../types.js" */

/** Why the server does not offer this move. @param {Table} table @param {"discard" | "knock"} verb @param {string} card */
export function refusal(table, verb, card) {
  const { aids, view } = table;
  if (verb === "discard" && mustKnock(table)) return ["You took the last discard, so you have to knock."];
  if (ginCards(table).length && view.terms.house.must_gin) {
    return ["At this table, a player who can go gin must."];
  }
  const left = aids?.after[card];
  if (left === undefined) return phrase`You just took the ${named(card)}, so choose another card.`;
  const instead = mustKnock(table) ? "Choose another card." : "Discard instead.";
  return [`That leaves ${left} deadwood, and the limit is ${view.knock_limit}. ${instead}`];
}

/** For a player with the count hidden, who has no button for Big Gin. @param {(move: string) => void} send */
export function confirmBigGin(send) {
  return openDialog(
    "Big Gin?",
    [el("p", {}, "All eleven of your cards meld, so you need not discard.")],
    [{ label: "Cancel" }, { label: "Big Gin!", style: "primary", run: () => send("big-gin") }],
  );
}

/** @param {Layout} layout */
function picture(layout) {
  const groups = layoutGroups(layout).map(({ cards, kind }) =>
    el("span", { class: `cards ${kind}` }, cards.map(cardElement)),
  );
  return el("span", { class: "layout" }, groups);
}

/**
 * Asks before the knock is sent. The automatic layout is first, and needs no declaring.
 * @param {string} card @param {Layout[]} layouts @param {(move: string) => void} send
 */
export function confirmKnock(card, layouts, send) {
  // A radio's value is its declaration, which the coach reads too.
  const radios = layouts.map(({ melds }, index) => {
    const value = index ? melds.map((meld) => meld.join(" ")).join(" / ") : "";
    return el("input", { type: "radio", name: "layout", checked: index === 0, value });
  });
  const options = layouts.map((layout, index) =>
    el(
      "label",
      { class: "layout-choice" },
      radios[index],
      el("b", {}, `Deadwood ${layout.deadwood}`, index === 0 && el("small", {}, " (automatic)")),
      picture(layout),
    ),
  );
  const content =
    layouts.length > 1
      ? el("fieldset", {}, el("legend", {}, "Choose the melds to show"), options)
      : el("p", {}, picture(layouts[0]));
  const run = () => {
    const melds = radios.find((radio) => radio.checked)?.value;
    send(melds ? `knock ${card}: ${melds}` : `knock ${card}`);
  };
  const count = layouts.length > 1 ? "" : `, leaving ${layouts[0].deadwood} deadwood`;
  return openDialog(
    "Knock?",
    [el("p", {}, drawn(phrase`The ${named(card)} goes face down${count}.`)), content],
    [{ label: "Cancel" }, { label: "Knock", style: "primary", run }],
  );
}
