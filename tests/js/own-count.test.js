import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { gameActions } from "#js/table/board/actions.js";
import { nextSort } from "#js/table/board/count.js";
import { handOf } from "#js/table/board/hands.js";
import { position, prompt } from "#js/table/board/words.js";
import { cards, layout, tableOf } from "./support.js";

const HAND = cards("4S 4H 4C KS");
const DISCARDS = HAND.map((card) => `discard ${card}`);

/** Everything that the board says of one hand, whose count and legal moves are made up. */
function shown(hidden, { legal, left = 30, deal = {}, view = {} }) {
  const after = Object.fromEntries(HAND.map((card) => [card, left]));
  const table = tableOf({
    deal: { over: false, ...deal },
    view: { hand: HAND, legal, knock_limit: 10, stock: 9, score: [0, 0], moves: ["0 draw"], ...view },
    aids: { ...layout(["4S 4H 4C"], "KS", left + 10), after, layouts: { KS: [{ deadwood: left }] } },
  });
  const state = { table, hidden, selected: "KS", sort: "melds", own: [], pointed: [], laid: null };
  const [groups, { look }] = handOf(state, 0, () => null);
  const parts = [groups, HAND.map(look), gameActions(null, state), prompt(state), position(table, hidden)];
  return JSON.stringify(parts);
}

const LAST = { phase: "last-take", stock_is_out: true };
const PAIRS = {
  "a knock": [{ legal: DISCARDS }, { legal: [...DISCARDS, "knock KS"], left: 4 }],
  "a forced gin": [{ legal: DISCARDS }, { legal: ["knock KS"], left: 0 }],
  "Big Gin": [{ legal: DISCARDS }, { legal: [...DISCARDS, "knock KS", "big-gin"], left: 0 }],
  "a knock on the last turn": [
    { legal: DISCARDS, deal: { stock_is_out: true } },
    { legal: [...DISCARDS, "knock KS"], left: 4, deal: { stock_is_out: true } },
  ],
  "gin where nothing else will do": [
    { legal: DISCARDS, view: { knock_limit: 0 } },
    { legal: [...DISCARDS, "knock KS"], left: 0, view: { knock_limit: 0 } },
  ],
  "the last take": [
    { legal: ["pass"], deal: LAST },
    { legal: ["pass", "take"], deal: LAST },
  ],
};

for (const [name, [without, withIt]] of Object.entries(PAIRS)) {
  test(`with the count hidden, nothing gives away ${name}`, () => {
    assert.notEqual(shown({}, without), shown({}, withIt));
    for (const melds of [false, true]) {
      assert.equal(shown({ count: true, melds }, without), shown({ count: true, melds }, withIt));
    }
  });
}

test("with the melds hidden, none is grouped, marked, read out or sorted by", () => {
  const melds = /"Set"|"melded":true|Meld:/g;
  assert.equal(new Set(shown({}, { legal: DISCARDS }).match(melds)).size, 3);
  assert.equal(shown({ melds: true }, { legal: DISCARDS }).match(melds), null);
  const next = (sort) => nextSort({ sort, own: [], hidden: { melds: true } });
  assert.deepEqual(["melds", "suit", "rank"].map(next), ["rank", "rank", "suit"]);
});
