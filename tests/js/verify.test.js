import "./english.js";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { verifyRecord } from "#js/table/fair/record.js";
import { cutFrom, deckFrom } from "#js/table/fair/shuffle.js";
import { verify } from "#js/table/fair/verify.js";
import { cards, SHUFFLES } from "./support.js";

/** A deal in which the first player takes the upcard and discards, and the dealer draws. */
function honestDeal(dealer) {
  const proof = { ...SHUFFLES.find((each) => each.dealer === dealer), deal: 0 };
  const [deck, first] = [cards(proof.deck), 1 - dealer];
  const moves = [`${first} take`, `${first} discard ${deck[0]}`, `${dealer} draw`];
  const evidence = {
    commitments: [proof.commitment],
    sent: { seat: 1, text: proof.contributions[1], accepted: true },
    play: { dealer, upcard: deck[20], cut: proof.cut, moves },
    hands: {
      [`0 ${first}`]: deck.slice(0, 10).join(" "),
      [`2 ${first}`]: [...deck.slice(1, 10), deck[20]].join(" "),
      [`3 ${dealer}`]: [...deck.slice(10, 20), deck[21]].join(" "),
    },
  };
  return { proof, evidence, deck };
}

for (const dealer of [0, 1]) {
  test(`an honest deal by seat ${dealer} has no faults`, () => {
    const { proof, evidence } = honestDeal(dealer);
    assert.deepEqual(verify(proof, evidence), { faults: [], committed: true, contributed: true });
  });
}

const { proof, evidence, deck } = honestDeal(1);
const { play } = evidence;
const OTHER = "ab".repeat(32);
const CHEATS = [
  ["a false commitment in the proof", /committed to/, { commitment: OTHER }, {}],
  ["a commitment changed on the way", /committed to/, {}, { commitments: [OTHER, proof.commitment] }],
  ["dropped randomness", /left out/, {}, { sent: { seat: 1, text: "dropped", accepted: true } }],
  ["randomness given to the other seat", /left out/, {}, { sent: { ...evidence.sent, seat: 0 } }],
  ["a false deck in the proof", /published deck/, { deck: deck.toReversed().join(" ") }, {}],
  ["another hand", /cards that you saw/, {}, { hands: { "0 0": deck.slice(1, 11).join(" ") } }],
  ["a draw from deeper in the stock", /cards that you saw/, {}, { hands: { "3 1": deck[22] } }],
  ["a discard that stayed in the hand", /cards that you saw/, {}, { hands: { "2 0": deck[0] } }],
  ["another upcard", /cards that you saw/, {}, { play: { ...play, upcard: deck[30] }, hands: {} }],
  [
    "a discard that was never held",
    /cards that you saw/,
    {},
    { play: { ...play, moves: [...play.moves, `1 discard ${deck[40]}`] } },
  ],
  ["another cut", /The cut/, {}, { play: { ...play, cut: [["KS", "2C"]] } }],
  ["the wrong dealer", /The cut/, {}, { play: { ...play, dealer: 0, moves: [] }, hands: {} }],
];

for (const [name, words, inProof, inEvidence] of CHEATS) {
  test(`${name} is caught, and nothing else is blamed`, () => {
    const { faults } = verify({ ...proof, ...inProof }, { ...evidence, ...inEvidence });
    assert.equal(faults.length, 1);
    assert.match(faults[0], words);
  });
}

test("with no upcard, the 21st card is the non-dealer's", () => {
  const moves = [`0 discard ${deck[20]}`, "1 take", `1 discard ${deck[10]}`, "0 draw"];
  const faults = (hands) =>
    verify(proof, { ...evidence, play: { ...play, upcard: null, moves }, hands }).faults.length;
  assert.equal(faults({ "0 0": deck[20], "2 1": deck[20], "4 0": deck[21] }), 0);
  assert.equal(faults({ "0 0": deck[21] }), 1);
  const record = { cut: proof.cut, deals: [{ dealer: 1, deck: proof.deck, moves, proof }] };
  const inRecord = (opening) =>
    verifyRecord({ ...record, terms: { house: { opening } } }, {})[0].faults.length;
  assert.deepEqual(["eleven", "offer"].map(inRecord), [0, 1]);
});

test("only the first deal has a cut", () => {
  assert.deepEqual(verify({ ...proof, deal: 1 }, { ...evidence, play: { ...play, cut: [] } }).faults, []);
});

test("a latecomer, whose randomness was never accepted, finds no fault and vouches for less", () => {
  const late = { commitments: [], sent: { seat: 0, text: "late", accepted: false }, hands: {} };
  assert.deepEqual(verify(proof, late), { faults: [], committed: false, contributed: false });
});

test("a daily deal must follow from the day's secret alone", () => {
  const digest = (text) => createHash("sha256").update(text).digest("hex");
  const faults = (secret, contributions, daily) => {
    const proof = { commitment: digest(secret), secret, contributions };
    const { rounds, dealer } = cutFrom(proof);
    const deals = [{ dealer, deck: deckFrom(proof).join(" "), moves: [], proof }];
    return verifyRecord({ deals, cut: rounds, daily }, {})[0].faults.length;
  };
  const [day, first] = [{ commitment: digest(OTHER), secret: OTHER }, digest(`${OTHER}:deal:1`)];
  assert.equal(faults(first, ["", ""], day), 0);
  assert.equal(faults(first, ["", ""], { ...day, secret: null }), 0);
  assert.equal(faults(first, ["9f3c", ""], day), 1);
  assert.equal(faults(digest(`${OTHER}:deal:2`), ["", ""], day), 1);
  assert.equal(faults(first, ["", ""], { ...day, commitment: OTHER }), 1);
});
