import assert from "node:assert/strict";
import test from "node:test";
import { cutFrom, deckFrom } from "#js/table/fair/shuffle.js";
import { SHUFFLES } from "./support.js";

test("decks are the server's", () => {
  assert.deepEqual(
    SHUFFLES.map((proof) => deckFrom(proof).join(" ")),
    SHUFFLES.map(({ deck }) => deck),
  );
});

test("cuts are the server's, through equal ranks and for either dealer", () => {
  const expected = SHUFFLES.map(({ cut, dealer }) => ({ rounds: cut, dealer }));
  assert.deepEqual(SHUFFLES.map(cutFrom), expected);
  assert.ok(expected.some(({ rounds }) => rounds.length > 1));
  assert.deepEqual(new Set(expected.map(({ dealer }) => dealer)), new Set([0, 1]));
});
