import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { news, position, prompt, verdict } from "#js/table/board/words.js";
import { spoken } from "#js/table/phrase.js";
import { layout, tableOf } from "./support.js";

const say = (line, table, selected = null) =>
  spoken(line({ table: tableOf(table), selected, cutting: false, laid: null }));
const DISCARDS = { legal: ["discard KS", "discard 2C"], stock: 20 };
const KNOCKS = { legal: ["discard KS", "discard 2C", "knock KS"], stock: 20 };
const LAST = { phase: "last-take", stock_is_out: true };
const leaving = (deadwood) => ({ layouts: { KS: [{ deadwood }] } });

const PROMPTS = [
  ["Your turn: take the 7 of hearts or pass.", { view: { legal: ["take", "pass"] } }],
  ["Your turn: draw, or take the 7 of hearts.", { view: { legal: ["draw", "take"] } }],
  ["Your turn: draw from the stock.", { view: { legal: ["draw"] } }],
  ["Your turn: select a card to discard.", { view: DISCARDS }],
  ["You can knock: select a card.", { view: KNOCKS, aids: leaving(2) }],
  ["Your turn: knock, or discard the king of spades.", { view: KNOCKS, aids: leaving(2) }, "KS"],
  ["Your turn: discard the 2 of clubs?", { view: KNOCKS, aids: leaving(2) }, "2C"],
  ["Your turn: you have gin!", { view: KNOCKS, aids: leaving(0) }],
  ["Last turn: after your discard, nobody scores.", { view: DISCARDS, deal: { stock_is_out: true } }],
  ["Last turn: knock, or nobody scores.", { view: KNOCKS, deal: { stock_is_out: true }, aids: leaving(2) }],
  [
    "Bo may take the 7 of hearts or pass.",
    { view: { turn: 1, moves: ["0 pass"] }, deal: { phase: "offer" } },
  ],
  ["You have eleven cards: discard one.", { view: { ...DISCARDS, upcard: null, pile: [] } }],
  [
    "Last turn: your discard may be taken to knock.",
    { view: { ...DISCARDS, terms: { house: { last_take: true } } }, deal: { stock_is_out: true } },
  ],
  [
    "Last chance: take the 7 of hearts and knock, or pass.",
    { view: { legal: ["pass", "take"] }, deal: LAST },
  ],
  ["The 7 of hearts would not let you knock, so pass.", { view: { legal: ["pass"] }, deal: LAST }],
  ["Bo may take the 7 of hearts to knock, or pass.", { view: { turn: 1 }, deal: LAST }],
  ["Bo’s turn…", { view: { turn: 1, moves: ["0 take", "0 discard KS"] } }],
  ["Ready for the next hand?", { deal: { over: true }, view: { legal: ["ready"] } }],
  ["Waiting for Bo…", { deal: { over: true } }],
];

for (const [expected, table, selected] of PROMPTS) {
  test(`prompt: ${expected}`, () => assert.equal(say(prompt, table, selected), expected));
}

const DREW = { over: false, cut: [], drawn: "QH" };
const NEWS = [
  ["You cut a 2 to a king. You dealt.", { deal: { cut: [["KD", "2C"]] }, view: { seat: 1 } }],
  ["Both players passed.", { view: { moves: ["0 pass", "1 pass"] } }],
  ["You drew the queen of hearts.", { deal: DREW, view: { ...DISCARDS, moves: ["0 draw"] } }],
  ["Bo took the 7 of hearts.", { view: { moves: ["0 pass", "1 take"] } }],
  ["Bo took your king of spades.", { view: { moves: ["0 take", "0 discard KS", "1 take"] } }],
  ["You took the 7 of hearts and discarded king of spades.", { view: { moves: ["0 take", "0 discard KS"] } }],
  ["Bo drew, then discarded 2 of clubs.", { view: { moves: ["1 draw", "1 discard 2C"] } }],
  ["Bo discarded 2 of clubs.", { view: { upcard: null, moves: ["1 discard 2C"] } }],
  ["Bo drew.", { deal: DREW, view: { moves: ["1 draw"] } }],
  [
    "Bo took your king of spades and discarded 2 of clubs.",
    { view: { moves: ["0 take", "0 discard KS", "1 take", "1 discard 2C"] } },
  ],
  ["No score: the hand is void, as the stock ran out.", { deal: { over: true, stock_is_out: true } }],
  ["No score: the hand is void, as nobody would draw.", { deal: { over: true, stock_is_out: false } }],
  ["Bo ran out of time.", { end: { reason: "forfeit", seat: 1 } }],
];

for (const [expected, table] of NEWS) {
  test(`news: ${expected}`, () => assert.equal(say(news, table), expected));
}

test("the verdict names the winner", () => {
  assert.deepEqual(
    [0, 1, null].map((winner) => verdict(tableOf({ result: { winner } }))),
    ["You win the game!", "Bo wins the game.", "The game is a tie."],
  );
});

test("the whole position is read out, with the player's own score first", () => {
  const view = { seat: 1, knock_limit: 10, stock: 31, score: [12, 40] };
  assert.equal(
    spoken(position(tableOf({ view, aids: layout(["4S 4H 4C"], "KS", 10) }))),
    "Your hand. Meld: 4 of spades, 4 of hearts, 4 of clubs. Deadwood 10: king of spades. " +
      "Knock limit 10. Open pile: 7 of hearts. Stock: 31. Score: You 40, Ada 12.",
  );
});
