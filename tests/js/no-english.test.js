/** Words in a script would stay English in every language, so they belong in the catalogue. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { parse } from "acorn";

const STATIC = "src/ginrummy/web/static";
/** @returns {[name: string, source: string][]} */
const sources = (folder) =>
  readdirSync(`${STATIC}/${folder}`, { recursive: true })
    .filter((name) => name.endsWith(`.${folder}`))
    .map((name) => [name, readFileSync(`${STATIC}/${folder}/${name}`, "utf8")]);

const CLASSES = new Set(sources("css").flatMap(([, css]) => css.match(/(?<=\.)[a-z][\w-]*/g) ?? []));
/** Stands for each `${…}` of a template. */
const VALUE = "§";

/** A capitalised word, or a word next to a space. Names in code have neither. */
const PROSE = /^[A-Z][a-z]|[a-z]{2}[,.:]? | [a-z]{2}/;
/** What looks like prose, and is read only by a program. */
const NOTATIONS = [
  /^(Enter|Escape|Home|End|Tab|Arrow\w+)$/,
  /^[A-Z][a-z]+(-[A-Z][a-z]+)+$/, // An HTTP header
  /^(discard|knock|ready) [§: ]*$/, // A move
  /(^| )[.#][a-z]|:(is|not)\(/, // A selector
  /^translate\(|§px/, // A style
  /^\{"/, // JSON
  /^M[\d\s.,§-][\d\s.,§MLHVCSQTAZ-]*$/i, // An SVG path
];
/** Functions whose arguments are for the browser, or for a programmer. */
const NOT_SHOWN = /^(find|querySelector(All)?|matches|closest|matchMedia|supports|animate|Error)$/;
const SHOWN_PROPERTY = /^(aria-label|aria-valuetext|alt|title|placeholder|label|textContent)$/;
/** The index of the first child, among each function's arguments. */
const FIRST_CHILD = new Map(Object.entries({ el: 2, svg: 2, fill: 1, append: 0, prepend: 0 }));

const nameOf = (node) => node?.property?.name ?? node?.name ?? node?.value;

/** Whether a value is put straight on the page, where even one small word counts. */
function isShown(node, [parent, ...above]) {
  if (parent.type === "Property") return node === parent.value && SHOWN_PROPERTY.test(nameOf(parent.key));
  if (parent.type === "AssignmentExpression") return SHOWN_PROPERTY.test(nameOf(parent.left));
  if (parent.type === "CallExpression")
    return parent.arguments.indexOf(node) >= FIRST_CHILD.get(nameOf(parent.callee));
  return /^(Conditional|Logical|Array)Expression$/.test(parent.type) && isShown(parent, above);
}

function isEnglish(text, node, parents) {
  if (isShown(node, parents)) return /[a-z]{2}/i.test(text);
  if (!PROSE.test(text) || NOTATIONS.some((notation) => notation.test(text))) return false;
  if (NOT_SHOWN.test(nameOf(parents[0].callee))) return false;
  if (parents.some(({ key, left }) => /^class(Name)?$/.test(nameOf(key ?? left)))) return false;
  return !/^\S.* .*\S$/.test(text) || !text.split(" ").every((word) => CLASSES.has(word));
}

/** Each English literal, after its line. A comment `// Not words: REASON` excuses the line beneath it. */
function englishIn(source) {
  const lines = source.split("\n");
  const found = [];
  const visit = (node, parents) => {
    const text = node.quasis?.map(({ value }) => value.cooked).join(VALUE) ?? node.value;
    const { line } = node.loc.start;
    const isExcused = /^\s*\/\/ Not words: \S/.test(lines[line - 2] ?? "");
    if (typeof text === "string" && !isExcused && isEnglish(text, node, parents))
      found.push(`${line}: ${text}`);
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, [node, ...parents]);
  };
  visit(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), []);
  return found;
}

const wordsInContent = (css) => css.match(/(?<![\w-])content:[^;]*["'][^"';]*[a-z]{2}[^"';]*["']/gi) ?? [];

test("no script holds English", () => {
  const found = sources("js").flatMap(([name, source]) => englishIn(source).map((each) => `${name}:${each}`));
  assert.ok(found.length === 0, `Move these to the catalogue:\n${found.join("\n")}`);
});

test("no style sheet adds words to the page", () => {
  assert.deepEqual(
    sources("css").flatMap(([, css]) => wordsInContent(css)),
    [],
  );
  assert.equal(wordsInContent('a::after { justify-content: end; content: "→" " new"; }').length, 1);
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are the texts of scripts.
const PLANTED = [
  'const label = "Pass";',
  'say("that is all");',
  "const line = `${count} cards`;",
  "const line = `leaves ${count}`;",
  'const line = name + " wins";',
  'el("p", {}, isNew ? "new" : null);',
  'fill(note, [name, "wins"]);',
  'el("button", { "aria-label": "close" });',
  'input.placeholder = "name";',
  'button.setAttribute("aria-label", "Close");',
];

// biome-ignore-end lint/suspicious/noTemplateCurlyInString: as above.

for (const source of PLANTED) {
  test(`it is caught in ${source}`, () => assert.equal(englishIn(source).length, 1));
}
