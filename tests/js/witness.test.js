import "./page.js";
import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { Witness } from "#js/table/fair/witness.js";
import { Memory } from "#js/table/memory.js";
import { cards, SHUFFLES, tableOf } from "./support.js";

const proof = { ...SHUFFLES.find(({ dealer }) => dealer === 1), deal: 0 };
const deck = cards(proof.deck);

const promised = (commitment = proof.commitment) =>
  tableOf({ deal: null, shuffle: { next: { deal: 0, commitment }, last: null } });
const dealt = (hand) =>
  tableOf({ deal: { index: 0, cut: proof.cut }, view: { hand, upcard: deck[20] }, shuffle: {} });
const revealed = tableOf({ deal: null, shuffle: { next: null, last: proof } });

/** A new one each time, as after a reload. */
const witness = () => new Witness(new Memory("table"));

function verdictAfter(...tables) {
  for (const table of tables) witness().observe(table);
  return witness().verdicts[0];
}

beforeEach(() => localStorage.clear());

test("an honest deal is verified once its secret is out", () => {
  assert.equal(verdictAfter(promised(), dealt(deck.slice(0, 10))), undefined);
  assert.deepEqual(verdictAfter(revealed), { faults: [], committed: true, contributed: false });
});

test("the first hand shown counts, whatever is shown later", () => {
  const { faults } = verdictAfter(promised(), dealt(deck.slice(1, 11)), dealt(deck.slice(0, 10)), revealed);
  assert.deepEqual(faults, ["The cards that you saw did not come from that deck."]);
});

test("a replaced commitment is remembered, and the verdict stands", () => {
  const { faults } = verdictAfter(promised("ab".repeat(32)), promised(), revealed, revealed);
  assert.deepEqual(faults, ["The revealed secret is not the one that the server committed to."]);
});

test("randomness is made once a deal, by a player, after the commitment", () => {
  assert.equal(witness().contribute(revealed), "");
  assert.equal(witness().contribute({ ...promised(), view: { seat: null } }), "");
  const text = witness().contribute(promised());
  assert.match(text, /^[0-9a-f]{32}$/);
  assert.equal(witness().contribute(promised()), text);
});

test("randomness that was accepted must be in the shuffle", () => {
  witness().accepted(witness().contribute(promised()));
  assert.deepEqual(verdictAfter(revealed).faults, [
    "The randomness that your browser sent was left out of the shuffle.",
  ]);
});
