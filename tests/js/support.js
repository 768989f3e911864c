import { readFileSync } from "node:fs";

/** What the server's shuffle gives. test_scripts.py holds the file to that. */
export const SHUFFLES = JSON.parse(readFileSync(new URL("shuffles.json", import.meta.url), "utf8"));

/** `cards("7H 8H")` */
export const cards = (text) => (text ? text.split(" ") : []);

/** `layout(["7H 8H 9H"], "KS 2C", 12)` */
export const layout = (melds, unmatched, deadwood) => ({
  melds: melds.map(cards),
  unmatched: cards(unmatched),
  deadwood,
});

/** A table in play, as Ada sees it from seat 0. `view` and the other keys replace parts of it. */
export function tableOf({ view = {}, ...rest } = {}) {
  return {
    status: "playing",
    seats: [{ name: "Ada" }, { name: "Bo" }],
    deal: { index: 0, over: false, cut: [], drawn: null, hand_sizes: [10, 10] },
    aids: null,
    showdown: null,
    columns: [],
    result: null,
    end: null,
    ...rest,
    view: {
      terms: { house: {} },
      seat: 0,
      dealer: 1,
      turn: 0,
      upcard: "7H",
      pile: ["7H"],
      hand: [],
      moves: [],
      legal: [],
      ...view,
    },
  };
}

/** Puts the rules in the page, as the server does. Import page.js first. */
export function giveRules(rules) {
  document.head.innerHTML = `<script id="rules" type="application/json">${JSON.stringify(rules)}</script>`;
}
