import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { tableOf } from "./support.js";

const YEN = { currency: "JPY", locale: "ja-JP", perPound: 208, decimals: 0 };
document.head.innerHTML = `<meta name="money" content='${JSON.stringify(YEN)}'>`;
const { statement } = await import("#js/table/statement.js");

const rows = (table) =>
  statement(table)
    .flatMap((part) => [...(part?.querySelectorAll("tr") ?? [])])
    .map((row) => [...row.children].map((cell) => cell.textContent).join(" | "));

test("a statement in yen multiplies out and adds up", () => {
  const settlement = { winner: 0, difference: 193, owed: 965, paid: 965, rake: 97 };
  const table = tableOf({
    view: { terms: { stake: 5, buy_in: 1000 } },
    stakes: { bring: 1000, rake_percent: "10", settlement, payments: [] },
    result: { totals: [293, 100], payout: [1868, 35] },
  });
  assert.deepEqual(rows(table), [
    "Difference, 293 − 100 | 193 points",
    "At ￥10.4 a point | ￥2,007",
    "Stop loss of ￥2,080, not reached | ￥2,007",
    "Statement | You | Bo",
    "Buy-in | ￥2,080 | ￥2,080",
    "Won or lost | +￥2,007 | −￥2,007",
    "Rake, 10% | −￥202 | –",
    "Take home | ￥3,885 | ￥73",
  ]);
});

test("Purse Play lists each hand's payment and rake, by the hand's own number", () => {
  const payments = [
    { winner: 0, difference: 31, owed: 310, paid: 310, rake: 16 },
    { winner: 1, difference: 9, owed: 90, paid: 90, rake: 5 },
    { winner: 0, difference: 60, owed: 600, paid: 275, rake: 14 },
  ];
  const table = tableOf({
    view: { terms: { stake: 10, buy_in: 500 } },
    sheet: [0, null, 1, 0].map((winner) => ({ winner })),
    stakes: { bring: 500, rake_percent: "5", settlement: payments[2], payments },
    result: { totals: [91, 9], payout: [965, 0] },
  });
  assert.deepEqual(rows(table), [
    "Statement | You | Bo",
    "Buy-in | ￥1,040 | ￥1,040",
    "Won or lost | +￥1,030 | −￥1,030",
    "Rake, 5% | −￥62 | −￥10",
    "Rounding | −￥1 | –",
    "Take home | ￥2,007 | ￥0",
    "Points, at ￥20.8 each | Paid | Rake",
    "1. You win 31 | ￥645 | ￥33",
    "3. Bo wins 9 | ￥187 | ￥10",
    "4. You win 60, and the whole purse | ￥572 | ￥29",
  ]);
});
