import "./page.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { cardElement, cardName, cardSymbol, RANKS, SUITS } from "#js/cards.js";

const PACK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

test("cards as people say and print them", () => {
  const codes = ["AS", "2C", "TH", "JD", "QH", "KC"];
  assert.equal(
    codes.map(cardName).join(", "),
    "ace of spades, 2 of clubs, 10 of hearts, jack of diamonds, queen of hearts, king of clubs",
  );
  assert.equal(codes.map(cardSymbol).join(" "), "A♠ 2♣ 10♥ J♦ Q♥ K♣");
});

test("every card and the back has its own label, and its own picture in the pack", () => {
  const pictures = readFileSync("src/ginrummy/web/static/img/pack.svg", "utf8");
  const elements = [...PACK, null].map(cardElement);
  const ids = elements.map((card) => card.querySelector("use").getAttribute("href").split("#")[1]);
  assert.deepEqual(
    ids.filter((id) => !pictures.includes(`id="${id}"`)),
    [],
  );
  assert.equal(new Set(ids).size, 53);
  assert.equal(new Set(elements.map((card) => card.getAttribute("aria-label"))).size, 53);
});
