import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { hollywoodSheet } from "#js/hollywood-sheet.js";
import { showdownWords } from "#js/table/board/centre.js";
import { spoken } from "#js/table/phrase.js";
import { plateScore } from "#js/table/progress.js";
import { tableOf } from "./support.js";

const column = (entries, score, winner, gameBonus, totals) => ({
  entries: entries.map(([deal, seat, score]) => ({ deal, seat, score })),
  score,
  winner,
  lines: [
    { key: "game_points", points: score },
    { key: "shutout_bonus", points: [0, 0] },
    { key: "game_bonus", points: gameBonus },
  ],
  totals,
});

/** Ada wins 40, Bo 30, a hand is void, and Ada wins 65, which ends game 1. */
const COLUMNS = [
  column(
    [
      [0, 0, 40],
      [1, 1, 30],
      [3, 0, 105],
    ],
    [105, 30],
    0,
    [100, 0],
    [205, 30],
  ),
  column([[3, 0, 65]], [65, 0], null, [0, 0], [65, 0]),
  column([], [0, 0], null, [0, 0], [0, 0]),
];

function rows(options) {
  const sheet = hollywoodSheet({ columns: COLUMNS, names: ["Ada", "Bo"], ...options });
  const cells = (row) => [...row.children].map((cell) => cell.textContent);
  return [...sheet.querySelectorAll("tbody tr")].map((row) => cells(row).join("|"));
}

test("only a game that has ended has bonuses and a total, and the reader's side comes first", () => {
  assert.deepEqual(rows({ seats: [1, 0] }), [
    "Hand 1||40||||",
    "Hand 2|30|||||",
    "Hand 4||105, wins the game||65||",
    "Game points|30|105||||",
    "Game bonus|–|100||||",
    "Total|30|205||||",
  ]);
});

test("a series that was abandoned has its entries, and no bonuses", () => {
  assert.equal(rows({ bonuses: false, totals: [105, 30] }).length, 3);
});

const hands = [0, 40].map((deadwood) => ({ deadwood, layoffs: [] }));
const GIN = { outcome: "gin", winner: 0, knocker: 0, points: 65, extra_boxes: 2, hands };
const AT_THE_SHOWDOWN = { columns: COLUMNS, deal: { index: 3, over: true }, showdown: GIN };

test("a plate keeps to the game that a showdown ends, and moves on with the next hand", () => {
  const table = tableOf({ ...AT_THE_SHOWDOWN, view: { score: [65, 0] } });
  assert.deepEqual(plateScore(table, 0, true), { score: 40, game: 0 });
  assert.deepEqual(plateScore(table, 0, false), { score: 105, game: 0 });
  assert.deepEqual(plateScore({ ...table, deal: { index: 4 }, showdown: null }, 0, false), {
    score: 65,
    game: 1,
  });
});

test("a showdown says where its points went, and what else it earned", () => {
  assert.match(
    spoken(showdownWords(tableOf(AT_THE_SHOWDOWN), GIN)),
    /You score 65 points\. Written in games 1 and 2\. 2 extra boxes in each\. You win game 1\.$/,
  );
  const undercut = { ...GIN, outcome: "undercut", winner: 1, points: 0, extra_boxes: 1 };
  assert.match(
    spoken(showdownWords(tableOf(), undercut)),
    /Undercut! Bo wins the hand, for no points\. It earns 1 extra box\.$/,
  );
});
