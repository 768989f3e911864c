import assert from "node:assert/strict";
import test from "node:test";
import { arrange } from "#js/table/board/arrange.js";

const STYLE = { minStep: 0.5, captionPx: 20, liftPx: 10, mostCardWidth: 100 };
const PHONE = { ...STYLE, width: 344, height: 260 };
const SIDEWAYS = { ...STYLE, width: 620, height: 130 };
const DESKTOP = { ...STYLE, width: 1200, height: 250 };

const rowSizes = ({ places }) =>
  [...new Set(places.map(({ y }) => y))].map((row) => places.filter(({ y }) => y === row).length);

/** Every way to cut this many cards into melds and runs of loose cards. */
function* groupings(count) {
  if (count === 0) yield [];
  for (let size = 1; size <= count; size++) {
    for (const rest of groupings(count - size)) yield [size, ...rest];
  }
}

test("a short hand is centred, with a gap between its groups", () => {
  assert.deepEqual(arrange([3, 1], DESKTOP), {
    width: 100,
    places: [
      { group: 0, x: 420, y: 50 },
      { group: 0, x: 495, y: 50 },
      { group: 0, x: 570, y: 50 },
      { group: 1, x: 680, y: 50 },
    ],
    spans: [
      { group: 0, x: 420, y: 190, width: 250 },
      { group: 1, x: 680, y: 190, width: 100 },
    ],
  });
});

test("only an upright phone needs two rows, and they part between groups", () => {
  assert.deepEqual(rowSizes(arrange([3, 3, 5], PHONE)), [6, 5]);
  assert.deepEqual(rowSizes(arrange([3, 3, 5], SIDEWAYS)), [11]);
  assert.deepEqual(rowSizes(arrange([3, 3, 5], DESKTOP)), [11]);
});

test("a group that is split over two rows gets a strip under each", () => {
  const hand = arrange([11], PHONE);
  assert.deepEqual(rowSizes(hand), [5, 6]);
  assert.deepEqual(
    hand.spans.map(({ group }) => group),
    [0, 0],
  );
});

test("cards keep their size when one is drawn", () => {
  for (const box of [PHONE, SIDEWAYS, DESKTOP]) {
    assert.equal(arrange([3, 3, 5], box).width, arrange([3, 3, 4], box).width);
  }
});

test("however eleven cards are grouped, each is inside the box and shows its corner", () => {
  for (const box of [PHONE, SIDEWAYS, DESKTOP]) {
    for (const sizes of groupings(11)) {
      const { width, places } = arrange(sizes, box);
      const name = `${sizes} in ${box.width} px`;
      assert.ok(places.length === 11 && width >= 44, name);
      places.forEach(({ x, y }, index) => {
        const next = places[index + 1];
        assert.ok(x > -0.01 && x + width < box.width + 0.01, name);
        assert.ok(y >= box.liftPx && y + width * 1.4 + box.captionPx < box.height + 0.01, name);
        assert.ok(!next || next.y > y || next.x - x > 0.42 * width, name);
      });
    }
  }
});

test("an empty hand, or a box with no room yet, is no error", () => {
  assert.deepEqual(arrange([], PHONE).places, []);
  assert.equal(arrange([3, 7], { ...STYLE, width: 0, height: 0 }).width, 0);
});

test("in a low box the upper row is tucked behind the lower, with its captions above", () => {
  const low = { ...PHONE, height: 180, liftPx: 0 };
  const { width, places, spans } = arrange([3, 3, 4], { ...low, tuck: 0.7 });
  assert.ok(width > arrange([3, 3, 4], low).width * 1.2);
  const [upper, lower] = [places[0].y, places.at(-1).y];
  assert.ok(lower - upper >= 0.7 * width, "the upper row's indexes show");
  assert.deepEqual([spans[0].y, upper], [0, 20]);
  assert.equal(spans.at(-1).y + 20, 180);
});

test("at a phone's showdown, a meld with its lay-offs stays in one row", () => {
  const box = { width: 374, height: 236, minStep: 0.36, captionPx: 15, liftPx: 0, tuck: 0.72 };
  for (const sizes of ["444", "363", "453"]) {
    const { width, spans } = arrange([...sizes].map(Number), { ...box, mostCardWidth: 200 });
    assert.equal(spans.length, 3, sizes);
    assert.ok(width >= 85, sizes);
  }
});
