import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { el } from "#js/dom.js";
import { drawn, named, paragraph, phrase, spoken } from "#js/table/phrase.js";

test("a paragraph takes texts and phrases, and leaves out what does not apply", () => {
  const took = phrase("ui.news.took.other", { name: "Bo", card: named("QH") });
  assert.equal(spoken(paragraph(null, "One.", [], took, false, "")), "One. Bo took the queen of hearts.");
});

test("the voice pauses between cards, and only there", () => {
  const meld = phrase("ui.recap.meld", { cards: named("9S", "TS", "JS") });
  assert.equal(spoken(meld), "Meld: 9 of spades, 10 of spades, jack of spades.");
});

test("on the page, cards are symbols and a name is never markup", () => {
  const line = el(
    "p",
    {},
    drawn(phrase("ui.showdown.laid-off.other", { name: "<b>Bo</b>", cards: named("TD", "2C") })),
  );
  assert.equal(line.textContent, "<b>Bo</b> laid off 10♦\uFE0E 2♣\uFE0E.");
  assert.deepEqual(
    [...line.children].map((child) => child.className),
    ["card-text suit-D", "card-text suit-C"],
  );
});
