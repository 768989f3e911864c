import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { el } from "#js/dom.js";
import { drawn, named, phrase, spoken } from "#js/table/phrase.js";

test("a phrase takes words, numbers, nothing, and other phrases", () => {
  const inner = phrase`the ${named("QH")}`;
  assert.equal(spoken(phrase`${"Bo"} took ${inner}${null} for ${0}.`), "Bo took the queen of hearts for 0.");
});

test("the voice pauses between cards, and only there", () => {
  const meld = phrase`${"Meld"} ${named("9S", "TS", "JS")} ${"and"} ${named("AC")}`;
  assert.equal(spoken(meld), "Meld 9 of spades, 10 of spades, jack of spades and ace of clubs");
});

test("on the page, cards are symbols and a name is never markup", () => {
  const line = el("p", {}, drawn(phrase`${"<b>Bo</b>"} took ${named("TD", "2C")}`));
  assert.equal(line.textContent, "<b>Bo</b> took 10♦\uFE0E 2♣\uFE0E");
  assert.deepEqual(
    [...line.children].map((child) => child.className),
    ["card-text suit-D", "card-text suit-C"],
  );
});
