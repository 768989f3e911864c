/** Finds the syntax, built-ins and web APIs that scripts use. TypeScript says what each name refers to. */

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import * as ast from "typescript/ast";
import { API, ScriptTarget } from "typescript/sync";
import { checkElement } from "./markup.js";
import { entry, judge } from "./support.js";

/** @import {Fault, Path} from "./support.js" */

/** The last edition whose syntax iOS 16.4 has in full, apart from `await` outside a function. */
const EDITION = 2022;
/** This script tells older browsers that they are too old, so every one of them must be able to read it. */
const FOR_EVERY_BROWSER = "browser-check.js";
const EVENT_TARGETS = ["Element", "HTMLElement", "Document", "Window"];
/** Interfaces that the data knows by another name. */
const DATA_NAMES = [
  [/^Readonly/, ""],
  [/Constructor$/, ""],
  [/^IteratorObject$/, "Iterator"],
];

/** @param {string[]} files Absolute paths. @returns {Fault[][]} The faults of each. */
export function checkScripts(files) {
  const api = new API();
  try {
    const options = { allowJs: true, checkJs: true, strict: true, target: ScriptTarget.ESNext, types: [] };
    const program = api.createProgram(files, options);
    const library = new Library(program);
    return files.map((file) => [...checkSyntax(file), ...checkNames(program.getSourceFile(file), library)]);
  } finally {
    api.close();
  }
}

/** @param {string} file @returns {Fault[]} */
function checkSyntax(file) {
  const [ecmaVersion, sourceType] = file.endsWith(FOR_EVERY_BROWSER) ? [3, "script"] : [EDITION, "module"];
  try {
    parse(readFileSync(file, "utf8"), { ecmaVersion, sourceType });
    return [];
  } catch ({ loc, message }) {
    return [{ line: loc.line, problem: `syntax that is too new: ${message}` }];
  }
}

/** @param {ast.SourceFile} source @param {Library} library @returns {Fault[]} */
function checkNames(source, library) {
  const lineOf = (node) => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const names = [];
  const calls = [];
  const outerAwaits = [];
  // Safari mishandles these only in a module that several others import.
  const isImported = /^export /m.test(source.text);
  const visit = (node, inFunction) => {
    if (ast.isAwaitExpression(node) && !inFunction && isImported) outerAwaits.push(node);
    if (ast.isIdentifier(node)) names.push(node);
    if (ast.isCallExpression(node)) calls.push(node);
    node.forEachChild((child) => visit(child, inFunction || ast.isFunctionLikeDeclaration(node)));
  };
  visit(source, false);
  return [
    ...library.featuresOf(names).flatMap((paths, index) => judge(lineOf(names[index]), ...paths)),
    ...calls.flatMap((call) => checkCall(lineOf(call), call)),
    ...outerAwaits.flatMap((node) => judge(lineOf(node), ["javascript", "operators", "await", "top_level"])),
  ];
}

/** Events and elements are named by strings: `addEventListener("scrollend")`, and dom.js's `el("search")`. */
function checkCall(line, { expression, arguments: [first, second] }) {
  if (!first || !ast.isStringLiteral(first)) return [];
  const callee = (expression.name ?? expression).text;
  if (callee === "addEventListener")
    return judge(line, ...EVENT_TARGETS.map((target) => ["api", target, `${first.text}_event`]));
  if (callee !== "el" && callee !== "createElement") return [];
  const attributes = [...(second?.properties ?? [])]
    .filter(({ name }) => name?.text)
    .map(({ name, initializer }) => ({ name: name.text, value: initializer?.text }));
  return checkElement(line, first.text, attributes);
}

/** TypeScript's declarations of the language and the browser. */
class Library {
  #checker;
  /** For each interface, those that extend it. @type {Map<string, string[]>} */
  #heirs = new Map();

  constructor(program) {
    this.#checker = program.getProject().checker;
    const dom = program.getSourceFileNames().find((name) => name.endsWith("/lib.dom.d.ts"));
    for (const { name, heritageClauses = [] } of program.getSourceFile(dom).statements) {
      for (const base of [...heritageClauses].flatMap(({ types }) => [...types])) {
        this.#heirs.set(base.getText(), [...(this.#heirs.get(base.getText()) ?? []), name.text]);
      }
    }
  }

  /** @param {ast.Identifier[]} names @returns {Path[][]} For each, the features that it could be. */
  featuresOf(names) {
    return this.#checker.getSymbolAtLocation(names).map((found, index) => {
      const symbol = this.#unpackedBy(names[index]) ?? found;
      return (symbol?.declarations ?? [])
        .filter(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))
        .flatMap((declaration) => this.#pathsOf(symbol.name, declaration.resolve().parent));
    });
  }

  /** In `const { size } = query`, the name is a new variable, but it reads a property. */
  #unpackedBy({ parent, text }) {
    if (!ast.isBindingElement(parent) || parent.propertyName || !ast.isObjectBindingPattern(parent.parent))
      return;
    return this.#checker.getPropertyOfType(this.#checker.getTypeAtLocation(parent.parent), text);
  }

  /** @param {string} name @param {ast.Node} holder What it is declared in. @returns {Path[]} */
  #pathsOf(name, holder) {
    const owners = [];
    for (let node = holder; node; node = node.parent) {
      if (node.name && node.name.text !== "global") owners.unshift(node.name.text);
    }
    if (!owners.length)
      return [
        ["javascript", "builtins", name],
        ["api", name],
        ["api", "Window", name],
      ];
    const [owner] = owners;
    const builtin = owners.map((part) => DATA_NAMES.reduce((text, change) => text.replace(...change), part));
    // The data lists a mixin's members under each interface that includes it.
    const hosts = entry(["api", owner]) ? [owner] : (this.#heirs.get(owner) ?? []);
    const member = ast.isInterfaceDeclaration(holder) ? name : `${name}_static`;
    return [
      ["javascript", "builtins", ...builtin, name],
      ...hosts.flatMap((host) => [
        ["api", host, member],
        ["api", host, name.replace(/^on(.+)/, "$1_event")],
      ]),
    ];
  }
}
