import "./page.js";
import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { getPref, setPref } from "#js/prefs.js";
import { Memory } from "#js/table/memory.js";

beforeEach(() => localStorage.clear());

test("two tabs share a table's memory, and other tables have their own", () => {
  const [tab, other] = [new Memory("one"), new Memory("one")];
  tab.set("own", ["7H"]);
  other.set("sort", "own");
  assert.deepEqual([other.get("own", []), tab.get("sort", "")], [["7H"], "own"]);
  assert.deepEqual(new Memory("two").get("own", []), []);
});

test("only the forty tables last visited are remembered", (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => now++);
  const tables = Array.from({ length: 40 }, (_, index) => new Memory(`table${index}`));
  for (const memory of tables) memory.set("kept", true);
  new Memory("table0");
  new Memory("another");
  assert.equal(
    tables.findIndex((memory) => !memory.get("kept", false)),
    1,
  );
  assert.equal(tables.filter((memory) => memory.get("kept", false)).length, 39);
});

test("a preference that is damaged, forgotten or of another type gives the fallback", () => {
  setPref("sort", "suit");
  assert.equal(getPref("sort", "melds"), "suit");
  assert.equal(getPref("sort", false), false);
  setPref("sort", null);
  assert.equal(getPref("sort", "melds"), "melds");
  localStorage.setItem("ginrummy.sort", "{");
  assert.equal(getPref("sort", "melds"), "melds");
});

test("the four-colour pack applies at once", () => {
  setPref("fourColour", true);
  assert.equal(document.documentElement.className, "four-colour");
  setPref("fourColour", false);
  assert.equal(document.documentElement.className, "");
});
