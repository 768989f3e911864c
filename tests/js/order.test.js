import "./english.js";
import assert from "node:assert/strict";
import test from "node:test";
import { deadwoodCaption, handGroups, showdownGroups } from "#js/table/board/order.js";
import { cards, layout } from "./support.js";

const shown = (groups) => groups.map(({ cards, caption }) => `${caption}: ${cards.join(" ")}`);
const HAND = layout(["4D 4S 4C", "9H 7H 8H"], "KS 2C 8D AH", 21);

test("by melds: each meld in order, then the deadwood by rank", () => {
  const groups = handGroups(HAND, "melds", []);
  assert.deepEqual(shown(groups), ["Set: 4S 4C 4D", "Run: 7H 8H 9H", "Deadwood: AH 2C 8D KS"]);
  assert.deepEqual(
    groups.map(({ kind }) => kind),
    ["meld", "meld", "loose"],
  );
});

test("a long run goes first, and gin has no deadwood group", () => {
  const gin = layout(["4D 4S 4C 4H", "7H 8H 9H TH JH QH"], "", 0);
  assert.deepEqual(shown(handGroups(gin, "melds", [])), ["Run: 7H 8H 9H TH JH QH", "Set: 4S 4H 4C 4D"]);
});

test("by suit: colours alternate, and only melds that lie together are set apart", () => {
  assert.deepEqual(shown(handGroups(HAND, "suit", [])), [": 4S KS AH", "Run: 7H 8H 9H", ": 2C 4C 4D 8D"]);
});

test("by rank: aces are low", () => {
  assert.deepEqual(shown(handGroups(HAND, "rank", [])), [": AH 2C", "Set: 4S 4C 4D", ": 7H 8H 8D 9H KS"]);
});

test("the player's own order drops cards that have gone, and puts new ones last", () => {
  const own = cards("KS QD 9H 7H 8H 4D 2C 4S 4C 8D");
  assert.deepEqual(shown(handGroups(HAND, "own", own)), [": KS", "Run: 9H 7H 8H", ": 4D 2C 4S 4C 8D AH"]);
});

test("the caption is shorter under one or two cards", () => {
  assert.equal(deadwoodCaption(layout([], "AH 2C 3D", 6)), "Deadwood 6");
  assert.equal(deadwoodCaption(layout([], "AH 2C", 3)), "Count 3");
});

test("lay-offs cross one at a time, and the defender's count waits for the last", () => {
  const knocker = { ...layout(["4D 4S 4C", "7H 8H 9H"], "2C", 2), layoffs: [] };
  const layoffs = [
    { card: "6H", onto: 1 },
    { card: "5H", onto: 1 },
  ];
  const showdown = { knocker: 1, hands: [{ ...layout(["JS QS KS"], "9D", 9), layoffs }, knocker] };
  assert.deepEqual(
    [0, 1, 2].map((laid) => showdownGroups(showdown, laid).map(shown)),
    [
      [
        ["Run: JS QS KS", ": 5H 6H 9D"],
        ["Set: 4S 4C 4D", "Run: 7H 8H 9H", "Count 2: 2C"],
      ],
      [
        ["Run: JS QS KS", ": 5H 9D"],
        ["Set: 4S 4C 4D", "Run + 1 laid off: 6H 7H 8H 9H", "Count 2: 2C"],
      ],
      [
        ["Run: JS QS KS", "Count 9: 9D"],
        ["Set: 4S 4C 4D", "Run + 2 laid off: 5H 6H 7H 8H 9H", "Count 2: 2C"],
      ],
    ],
  );
});
