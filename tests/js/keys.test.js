import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutOf } from "#js/table/board/keys.js";

test("in another alphabet, a key means what it does on QWERTY", () => {
  // Russian, with Caps Lock too; Greek; Hebrew; Arabic; Thai; a Hindi vowel sign; Korean.
  for (const key of ["в", "В", "δ", "ג", "ي", "ก", "्", "ㅇ"])
    assert.equal(shortcutOf({ key, code: "KeyD" }), "d");
  assert.equal(shortcutOf({ key: "لا", code: "KeyB" }), "b");
});

test("in the Latin alphabet, a key means what is printed on it", () => {
  const layouts = {
    AZERTY: ["a", "KeyQ"],
    Dvorak: ["d", "KeyH"],
    Turkish: ["ı", "KeyR"],
    BÉPO: [",", "KeyG"],
  };
  for (const [key, code] of Object.values(layouts)) assert.equal(shortcutOf({ key, code }), key);
  assert.equal(shortcutOf({ key: "D", code: "KeyD" }), "d");
});
