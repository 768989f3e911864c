import assert from "node:assert/strict";
import test from "node:test";
import { withChanges } from "#js/lobby/changes.js";

const LOBBY = {
  open: [{ id: "a" }, { id: "b" }],
  playing: [],
  mine: [{ id: "b" }],
  online: { count: 1, players: [{ id: "p", name: "Ada" }] },
};

test("changes add, replace and drop by id, and leave the other lists alone", () => {
  const changes = {
    open: { put: [{ id: "c" }], drop: ["a"] },
    online: { count: 7, put: [{ id: "p", name: "Ann" }], drop: [] },
  };
  assert.deepEqual(withChanges(LOBBY, changes), {
    ...LOBBY,
    open: [{ id: "b" }, { id: "c" }],
    online: { count: 7, players: [{ id: "p", name: "Ann" }] },
  });
});

test("the answer to a ping changes nothing", () => {
  assert.deepEqual(withChanges(LOBBY, {}), LOBBY);
});
