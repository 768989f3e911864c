import "./english.js";
import assert from "node:assert/strict";
import test from "node:test";
import {
  dealInPlay,
  farSeat,
  history,
  isSeated,
  nearSeat,
  playerName,
  seatLabel,
  tSeat,
} from "#js/table/seats.js";
import { tableOf } from "./support.js";

const seenFrom = (seat) => tableOf({ view: { seat } });

test("a player sits at the bottom, and a spectator behind seat 0", () => {
  assert.deepEqual(
    [0, 1, null].map(seenFrom).map((table) => [nearSeat(table), farSeat(table), isSeated(table)]),
    [
      [0, 1, true],
      [1, 0, true],
      [0, 1, false],
    ],
  );
});

test("a deal is in play only between the dealing and its end", () => {
  const tables = [{}, { deal: null }, { deal: { over: true } }, { status: "finished" }].map(tableOf);
  assert.deepEqual(tables.map(dealInPlay), [true, false, false, false]);
});

test("the player is you, and everyone else is named", () => {
  const said = (table, seat) => [
    seatLabel(table, seat),
    tSeat(table, seat, "ui.cut.deals.you", "ui.cut.deals.other"),
  ];
  assert.deepEqual(said(seenFrom(0), 0), ["You", "You deal"]);
  assert.deepEqual(said(seenFrom(0), 1), ["Bo", "Bo deals"]);
  assert.deepEqual(said(seenFrom(null), 0), ["Ada", "Ada deals"]);
});

test("a right-to-left name is isolated, and an empty seat has a name", () => {
  const table = tableOf({ seats: [{ name: "דנה" }, null] });
  assert.deepEqual([playerName(table, 0), playerName(table, 1)], ["\u2068דנה\u2069", "Opponent"]);
});

test("history names the card that each take lifted", () => {
  const moves = ["0 pass", "1 take", "1 discard KS", "0 draw", "0 discard 2C", "1 take", "1 knock"];
  assert.deepEqual(history({ upcard: "7H", moves }), [
    { seat: 0, verb: "pass", card: null },
    { seat: 1, verb: "take", card: "7H" },
    { seat: 1, verb: "discard", card: "KS" },
    { seat: 0, verb: "draw", card: null },
    { seat: 0, verb: "discard", card: "2C" },
    { seat: 1, verb: "take", card: "2C" },
    { seat: 1, verb: "knock", card: null },
  ]);
});
