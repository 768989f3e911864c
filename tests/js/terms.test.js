import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { restored, sameRules, settle } from "#js/rules-picker/rule-set.js";
import { houseRuleCount, houseWords, ruleSentences, rulesText, stakeWords, termsTitle } from "#js/terms.js";
import { giveRules } from "./support.js";

const rule = (name, standard, summaries, sentences, limits = {}) => ({
  name,
  standard,
  summaries,
  sentences,
  notInVariants: [],
  notWith: [],
  ...limits,
});

// No real game type or house rule is here: the script must know only what the page tells it.
giveRules({
  defaults: { variant: "plain", game: "long", target: 100 },
  standardSentence: "As usual.",
  variants: { plain: { label: "Plain", sentence: null }, blind: { label: "Blind", sentence: "No looking." } },
  gameTypes: {
    long: {
      label: "Long",
      sentence: "Race to {target}.",
      hasTarget: true,
      perPoint: true,
      houseDefaults: { box: 25, wild: false, cut: "low" },
    },
    short: {
      label: "Short",
      sentence: "One hand.",
      hasTarget: false,
      perPoint: false,
      houseDefaults: { wild: true },
    },
  },
  houseRules: [
    rule("box", 25, { "{value}": "Boxes of {value}" }, { "{value}": "A box is {value}.", 0: "No boxes." }),
    rule(
      "wild",
      false,
      { true: "Wild cards", false: "Tame" },
      { true: "Twos are wild.", false: "None is wild." },
    ),
    rule(
      "cut",
      "low",
      { low: "Low deals", high: "High deals" },
      { high: "The high card deals." },
      { notInVariants: ["blind"], notWith: ["wild"] },
    ),
  ],
});

const terms = (changes) => ({ variant: "plain", game: "long", target: 100, house: {}, ...changes });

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

test("a rule goes unsaid if it is standard, left out of the terms, or of no use in the game type", () => {
  assert.deepEqual(houseWords({ game: "long", house: { wild: false, box: 25 } }), ["No house rules"]);
  assert.deepEqual(houseWords({ game: "short", house: { box: 10, wild: true } }), ["Wild cards"]);
  assert.equal(rulesText(terms({ house: { wild: false } })), "As usual.");
});

test("each difference from the standard rules is a sentence", () => {
  const changed = terms({ variant: "blind", target: 75, house: { box: 10 } });
  assert.deepEqual(ruleSentences(changed), ["Race to 75.", "No looking.", "A box is 10."]);
  assert.deepEqual(ruleSentences(terms({ house: { box: 0 } })), ["No boxes."]);
});

test("a game type's own rule is explained, and so is playing without it", () => {
  const [own, without] = [{}, { wild: false }].map((house) => terms({ game: "short", house }));
  assert.deepEqual(ruleSentences(own), ["One hand.", "Twos are wild."]);
  assert.deepEqual(ruleSentences(without), ["One hand.", "None is wild."]);
  assert.deepEqual([own, without].map(houseRuleCount), [0, 1]);
});

test("of two rules that contradict each other, only one is played, and it blocks the other", () => {
  for (const [wanted, house, blocked] of [
    [{ house: { cut: "high" } }, { cut: "high" }, { wild: "High deals" }],
    [{ house: { cut: "high", wild: true } }, { wild: true }, { cut: "Wild cards" }],
    [{ variant: "blind", house: { cut: "high" } }, {}, { cut: "Blind" }],
  ]) {
    const settled = settle(terms(wanted));
    assert.deepEqual([settled.terms.house, settled.blocked], [house, blocked]);
  }
});

test("rules are the same if they play the same", () => {
  const short = terms({ game: "short" });
  assert.ok(sameRules(short, { ...short, target: 75, house: { wild: true, box: 10 } }));
  assert.ok(!sameRules(short, { ...short, house: { wild: false } }));
});

test("what is unknown in remembered rules gives way to the standard", () => {
  assert.deepEqual(restored({ variant: "constructor", game: "gone", target: "many" }), terms({}));
});
