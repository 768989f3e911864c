import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { hex, sha256 } from "#js/table/fair/sha256.js";

test("the standard's own examples", () => {
  assert.equal(hex(sha256("abc")), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  assert.equal(hex(sha256("")), "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
});

test("every length up to four blocks, in any script, agrees with Node", () => {
  for (const letter of ["x", "é", "♥", "🂡"]) {
    for (let length = 0; length <= 256; length++) {
      const text = letter.repeat(length);
      assert.deepEqual(
        sha256(text),
        [...createHash("sha256").update(text).digest()],
        `${length} × ${letter}`,
      );
    }
  }
});

test("hex keeps leading zeros", () => {
  assert.equal(hex(new Uint8Array([0, 10, 255])), "000aff");
});
