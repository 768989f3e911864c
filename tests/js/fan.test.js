import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { BACK, Fan } from "#js/table/board/fan.js";
import { cards } from "./support.js";

const run = { cards: cards("7H 8H 9H"), kind: "meld", caption: "Run" };
const loose = (text, caption = "") => ({ cards: cards(text), kind: "loose", caption });
const OWN = { label: "Your hand", playable: true, look: () => ({}) };

function fanOf(groups, options = {}) {
  const fan = new Fan("near");
  document.body.replaceChildren(fan.element);
  fan.show(groups, { ...OWN, ...options });
  return fan;
}

/** Happy DOM lays nothing out, so the box is given here. */
function resize(fan, width, height) {
  Object.defineProperties(fan.element, { clientWidth: { value: width }, clientHeight: { value: height } });
  fan.element.style.cssText = "--min-step: 0.5; --caption: 20; --lift: 10";
}

const each = (fan, selector, read) => [...fan.element.querySelectorAll(selector)].map(read);

test("a screen reader hears each card with its group, tag and note", () => {
  const look = (card) => (card === "KS" ? { marks: { selected: true }, tag: "New", note: "leaves 0" } : {});
  const fan = fanOf([run, loose("KS")], { look });
  assert.deepEqual(
    each(fan, "button", (slot) => [slot.getAttribute("aria-label"), slot.getAttribute("aria-pressed")]),
    [
      ["7 of hearts, Run", "false"],
      ["8 of hearts, Run", "false"],
      ["9 of hearts, Run", "false"],
      ["king of spades, New, leaves 0", "true"],
    ],
  );
});

test("a card keeps its element as the hand changes, so that it can travel", () => {
  const fan = fanOf([loose("KS 8H 7H")]);
  const seven = fan.slots.get("7H");
  fan.show([run], OWN);
  assert.ok(fan.slots.get("7H") === seven);
  assert.deepEqual(fan.order, run.cards);
  assert.deepEqual(
    each(fan, ".slot", (slot) => slot.dataset.key),
    run.cards,
  );
});

test("the hand is one tab stop, even after the focused card has gone", () => {
  const fan = fanOf([run, loose("KS")]);
  const stops = () => each(fan, "[tabindex='0']", (slot) => slot.dataset.key);
  fan.focus("KS");
  assert.deepEqual([stops(), document.activeElement.dataset.key], [["KS"], "KS"]);
  fan.show([run], OWN);
  assert.deepEqual(stops(), ["7H"]);
});

test("face-down cards are backs, and cannot be picked", () => {
  const fan = fanOf([loose(`${BACK}1-0 ${BACK}1-1`)], { playable: false });
  assert.equal(fan.element.querySelectorAll("div.slot .card.back").length, 2);
  assert.equal(fan.element.querySelectorAll("button, [data-card]").length, 0);
});

test("cards and captions are placed in the fan's box", () => {
  const fan = fanOf([run, loose("KS")]);
  resize(fan, 1200, 250);
  assert.equal(fan.layOut(100), 100);
  assert.deepEqual(
    each(fan, ".slot", ({ style }) => Number.parseFloat(style.left)),
    [420, 495, 570, 680],
  );
  assert.deepEqual(
    each(fan, ".caption", ({ textContent, style }) => [textContent, Number.parseFloat(style.width)]),
    [["Run", 250]],
  );
});

test("a group on two rows is named once", () => {
  const fan = fanOf([loose("AS 2H 3C 4D 5S 6H 7C 8D 9S TH", "Deadwood 55")]);
  resize(fan, 344, 260);
  fan.layOut();
  assert.deepEqual(
    each(fan, ".caption", (caption) => caption.textContent),
    ["", "Deadwood 55"],
  );
});
