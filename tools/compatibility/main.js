/** Holds the scripts, styles and templates in a folder to the oldest iPhone that the room serves. */

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { checkMarkup } from "./markup.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { MIN_IOS } from "./support.js";

const folder = process.argv[2] ?? "src/ginrummy/web";
const files = readdirSync(folder, { recursive: true }).map((file) => resolve(folder, file));
const each = (check) => (paths) => paths.map((path) => check(readFileSync(path, "utf8")));
const CHECKS = { ".js": checkScripts, ".css": each(checkStyles), ".html": each(checkMarkup) };

const lines = new Set();
for (const [extension, check] of Object.entries(CHECKS)) {
  const paths = files.filter((file) => file.endsWith(extension));
  check(paths).forEach((faults, index) => {
    for (const { line, problem } of faults) lines.add(`${relative(".", paths[index])}:${line}: ${problem}`);
  });
}

if (lines.size) {
  console.log([...lines].join("\n"));
  console.log(
    `Safari on iOS ${MIN_IOS} lacks these. If one does no harm, list it in tools/compatibility/support.js.`,
  );
  process.exitCode = 1;
}
