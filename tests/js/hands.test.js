import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { nextSort } from "#js/table/board/count.js";
import { handOf } from "#js/table/board/hands.js";
import { cards, layout, tableOf } from "./support.js";

function hand(seat, table, selected = null) {
  const state = { table: tableOf(table), selected, sort: "melds", own: [], pointed: [], laid: null };
  const [groups, options] = handOf(state, seat, () => null);
  return { cards: groups.flatMap((group) => group.cards), ...options };
}

test("the opponent's cards are backs, but for one just taken in plain sight", () => {
  const faces = (...moves) => hand(1, { view: { moves } }).cards.filter((card) => !card.startsWith("back-"));
  assert.deepEqual(faces("1 take", "1 discard KS"), ["7H"]);
  assert.deepEqual(faces("1 take", "1 discard KS", "0 draw", "0 discard 2C", "1 draw"), []);
  const { cards, label, playable } = hand(1, { view: { moves: ["1 take", "1 discard KS"] } });
  assert.deepEqual([cards.length, label, playable], [10, "Bo’s hand: 10 cards", false]);
});

test("the player's cards say which is new, and what each discard would leave", () => {
  const table = {
    deal: { over: false, drawn: "4H" },
    view: { hand: cards("4S 4H 4C KS"), legal: ["discard 4H", "discard KS", "knock KS"] },
    aids: { ...layout(["4S 4H 4C"], "KS", 10), after: { "4H": 18, KS: 0 } },
  };
  const { look, playable } = hand(0, table, "KS");
  assert.equal(playable, true);
  assert.deepEqual(["4H", "KS"].map(look), [
    {
      marks: { selected: false, pointed: false, fresh: true, melded: true, sent: false },
      tag: "New",
      note: "leaves 18",
    },
    {
      marks: { selected: true, pointed: false, fresh: false, melded: false, sent: false },
      tag: null,
      note: "leaves 0, can knock",
    },
  ]);
});

test("sorting offers the player's own order only once there is one", () => {
  const round = (own) => ["melds", "suit", "rank", "own"].map((sort) => nextSort({ sort, own }));
  assert.deepEqual(round([]), ["suit", "rank", "melds", "melds"]);
  assert.deepEqual(round(["KS"]), ["suit", "rank", "own", "melds"]);
});
