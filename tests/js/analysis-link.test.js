import assert from "node:assert/strict";
import test from "node:test";
import { analysisAddress } from "#js/coach/analysis-link.js";

test("a position's address names the open cards that the opponent took and kept", () => {
  const theirs = ["1 take", "1 discard 2C", "0 take", "0 discard 9D", "1 take", "1 discard 7H"];
  const view = { seat: 0, upcard: "7H", moves: theirs, hand: ["TS", "2C"], pile: ["7H"], knock_limit: 7 };
  assert.equal(analysisAddress(view), "/analysis?hand=10S+2C&pile=7H&taken=9D&knock_limit=7");
});
