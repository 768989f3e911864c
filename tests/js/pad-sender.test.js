import "./page.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Sender } from "../../src/ginrummy/web/static/js/pad/sender.js";

/** A room that takes each key once, and only at the sheet's `seq`. */
let room;

beforeEach(() => {
  localStorage.clear();
  room = { seq: 0, taken: [], refuses: () => false };
  globalThis.fetch = async (_, { body }) => {
    const change = JSON.parse(body);
    const refusal = (code, status) => Response.json({ error: { code, message: code } }, { status });
    if (!room.taken.some(({ key }) => key === change.key)) {
      if (change.seq !== room.seq) return refusal("stale-seq", 409);
      if (room.refuses(change)) return refusal("game-over", 422);
      room.taken.push(change);
      room.seq++;
    }
    return Response.json({ seq: room.seq });
  };
});

/** A page that finds these hands waiting, entered on an empty sheet. */
function senderWith(...hands) {
  const sender = new Sender("sheet", () => {});
  for (const [seq, add] of hands.entries()) sender.waiting.put({ key: `${9 - seq}`, seq, add });
  return sender;
}

const added = () => room.taken.map(({ add }) => add);

test("two tabs send what waits once, in order", async () => {
  const tabs = [senderWith("a", "b", "c"), senderWith()];
  await Promise.all(tabs.map((tab) => tab.send()));
  assert.deepEqual([added(), localStorage.length], [["a", "b", "c"], 0]);
});

test("a refusal holds up the rest, which follow once it is discarded", async () => {
  room.refuses = ({ add }) => add === "a";
  const sender = senderWith("a", "b");
  await sender.send();
  assert.deepEqual([sender.refusal.code, added()], ["game-over", []]);
  await sender.discard(room);
  assert.deepEqual([sender.refusal, added()], [null, ["b"]]);
});

test("each hand that another screen may have entered is asked about", async () => {
  room.seq = 2;
  const sender = senderWith("a", "b", "c");
  await sender.send();
  await sender.discard(room);
  assert.deepEqual([sender.refusal.code, added()], ["stale-seq", []]);
  await sender.discard(room);
  assert.deepEqual(added(), ["c"]);
});

test("entering a refused hand anyway sends the rest after it", async () => {
  room.seq = 1;
  const sender = senderWith("a", "b");
  await sender.send();
  await sender.insist(room);
  assert.deepEqual(added(), ["a", "b"]);
});
