import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { houseWords, stakeWords, termsTitle } from "#js/terms.js";

// No real game type or house rule is here: the script must know only what the page tells it.
const RULES = {
  variants: { plain: { label: "Plain" } },
  gameTypes: {
    long: {
      label: "Long",
      hasTarget: true,
      perPoint: true,
      houseDefaults: { box: 25, wild: false, cut: "low" },
    },
    short: { label: "Short", hasTarget: false, perPoint: false, houseDefaults: { wild: false } },
  },
  houseRules: [
    { name: "box", summaries: { "{value}": "Boxes of {value}" } },
    { name: "wild", summaries: { true: "Wild cards" } },
    { name: "cut", summaries: { low: "Low deals", high: "High deals" } },
  ],
};
document.head.innerHTML = `<script id="rules" type="application/json">${JSON.stringify(RULES)}</script>`;

test("a title has a target only if the game type does", () => {
  assert.equal(termsTitle({ variant: "plain", game: "long", target: 75 }), "Plain · Long to 75");
  assert.equal(termsTitle({ variant: "plain", game: "short", target: 75 }), "Plain · Short");
});

test("a stake is for the game or for each point", () => {
  const pence = (sum) => `${sum}p`;
  assert.equal(stakeWords({ game: "long", stake: 5, buy_in: 90 }, pence), "5p a point, 90p buy-in");
  assert.equal(stakeWords({ game: "short", stake: 5, buy_in: 0 }, pence), "5p stake");
  assert.equal(stakeWords({ game: "long", stake: 0, buy_in: 0 }, pence), "No stake");
});

test("house rules are listed as they were declared", () => {
  const house = { cut: "high", wild: true, box: 0 };
  assert.deepEqual(houseWords({ game: "long", house }), ["Boxes of 0", "Wild cards", "High deals"]);
});

test("a rule goes unsaid if it is off, left out of the terms, or of no use in the game type", () => {
  assert.deepEqual(houseWords({ game: "long", house: { wild: false } }), []);
  assert.deepEqual(houseWords({ game: "short", house: { box: 10, wild: true } }), ["Wild cards"]);
});
