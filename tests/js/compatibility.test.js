/** The check for iOS 16.4 finds what is planted for it, and nothing in what that iPhone can do. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

/** For each file, its lines, with what the check should say of each. */
const PLANTED = {
  "names.js": [
    ['export const query = new URLSearchParams("a");', null],
    ["query.size;", "URLSearchParams.size needs iOS 17"],
    ["const { size } = query;", "URLSearchParams.size"],
    ["(size ? query : null)?.size;", "URLSearchParams.size"],
    ["new Set().size + [].toSorted().length + { showPopover: 1 }.showPopover;", null],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["Promise.withResolvers();", "Promise.withResolvers"],
    ["new Set().union(new Set());", "Set.union"],
    ["new Map().keys().map(String);", "Iterator.map"],
    ["new Intl.Locale('en').getWeekInfo();", "Locale.getWeekInfo"],
    ['URL.canParse("");', "URL.canParse"],
    ["requestIdleCallback(() => {});", "requestIdleCallback"],
    ["new Highlight();", "Highlight"],
    ["document.body.showPopover();", "showPopover"],
    ["document.body.moveBefore;", "moveBefore"],
    ["document.body.requestPointerLock();", "requestPointerLock"],
    ['addEventListener("scrollend", () => {});', "scrollend"],
    ['el("div", { popover: true });', "popover"],
    ['el("dialog", { inert: true }).addEventListener("click", () => /(?<=a)b/);', null],
  ],
  "flag.js": [["/[a--b]/v;", "syntax"]],
  "await.js": [["export const a = await 0;", "top_level"]],
  "browser-check.js": [["const a = 1;", "syntax"]],
  "styles.css": [
    ["a { & b { color: red } }", "nesting"],
    ["a { b { color: red } }", "nested rule"],
    ["a { b:hover { color: red } }", "nested rule"],
    ["a { @media (width > 1px) { color: red } }", "nesting"],
    ["@media (width > 1px) { a:has(b) { height: 1dvh; container-type: size } }", null],
    ["a { user-select: none }", "-webkit-"],
    ["a { backdrop-filter: blur(1px) }", "-webkit-"],
    ["a { -webkit-user-select: none; user-select: none }", null],
    ["a { field-sizing: content }", "field-sizing"],
    ["a { text-decoration: underline 2px }", "text-decoration"],
    ["a { width: stretch }", "width.stretch"],
    ["a { align-items: safe center }", "safe"],
    ["a { --ink: light-dark(red, blue) }", "light-dark"],
    ["a { color: rgb(from red r g b) }", "relative_syntax"],
    ["a { width: 1rcap }", "rcap"],
    ["a:user-invalid { color: red }", "user-invalid"],
    ["@starting-style { a { color: red } }", "starting-style"],
    ["@media (scripting: none) { a { color: red } }", "scripting"],
  ],
  "page.html": [
    ["<dialog {% if a is none %}open{% endif %}></dialog>", null],
    ["<search></search>", "search"],
    ["<div popover></div>", "popover"],
    ['<details name="a"></details>', "details.name"],
  ],
};

test("each planted fault is reported at its line, and nothing else is", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "planted-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [file, lines] of Object.entries(PLANTED)) {
    writeFileSync(join(folder, file), lines.map(([line]) => line).join("\n"));
  }
  const run = spawnSync(process.execPath, ["tools/compatibility/main.js", folder], { encoding: "utf8" });
  assert.equal(run.status, 1, run.stderr);
  const wrong = Object.entries(PLANTED).flatMap(([file, lines]) =>
    lines.flatMap(([line, expected], index) => {
      const said = run.stdout.split("\n").filter((report) => report.includes(`${file}:${index + 1}:`));
      const isRight = expected ? said.some((report) => report.includes(expected)) : !said.length;
      return isRight ? [] : [`${line} -> ${said.join(" ") || "nothing"} ${run.stderr}`];
    }),
  );
  assert.deepEqual(wrong, []);
});
