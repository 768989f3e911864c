/** Finds what a style sheet uses: nesting, at-rules, selectors, properties, keywords, functions and units. */

import { find, parse, walk } from "css-tree";
import { entry, judge, prefixOf } from "./support.js";

/** @import {Fault} from "./support.js" */

/** Where the data keeps functions and units, each under the type of value that it makes. */
const TYPES = [[], ...Object.keys(entry(["css", "types"])).map((type) => [type])];
/** Features that the data names otherwise than a style sheet does. */
const DATA_NAMES = { linear: "linear-function" };

/** @param {string} name @param {string[]} rest */
const valuePaths = (name, ...rest) =>
  TYPES.map((type) => ["css", "types", ...type, DATA_NAMES[name] ?? name, ...rest]);

/** @param {string} source @returns {Fault[]} */
export function checkStyles(source) {
  /** @type {Fault[]} */
  const faults = [];
  const sheet = parse(source, {
    positions: true,
    parseCustomProperty: true,
    // The parser takes a nested rule for a broken declaration, unless it starts with "&".
    onParseError: ({ line, message }) =>
      faults.push({ line, problem: `a nested rule, or bad syntax: ${message}` }),
  });
  walk(sheet, function (node) {
    faults.push(...checkNode(node, this));
  });
  return faults;
}

/** The second argument holds the nearest enclosing node of each kind. @returns {Fault[]} */
function checkNode(node, { rule, atrule, block, declaration }) {
  const line = node.loc?.start.line;
  const { name } = node;
  const nesting = ["css", "selectors", "nesting"];
  switch (node.type) {
    case "Rule":
      return rule ? judge(line, nesting) : [];
    case "NestingSelector":
      return judge(line, nesting);
    case "Atrule":
      return judge(line, rule ? nesting : ["css", "at-rules", name]);
    case "Feature":
      return judge(line, ["css", "at-rules", atrule.name, name]);
    case "FeatureFunction":
      return node.feature === "style"
        ? judge(line, ["css", "at-rules", "container", "style_queries_for_custom_properties"])
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return judge(line, ["css", "selectors", name]);
    case "Declaration":
      return checkProperty(node, rule ? ["css", "properties"] : ["css", "at-rules", atrule.name], block);
    case "Identifier":
      return declaration ? checkKeyword(line, declaration.property, name) : [];
    case "Function":
      return [
        ...judge(line, ...valuePaths(name)),
        ...(node.children.first?.name === "from" ? judge(line, ...valuePaths(name, "relative_syntax")) : []),
      ];
    case "Dimension":
      return judge(line, ["css", "types", "length", node.unit]);
    default:
      return [];
  }
}

function checkProperty({ property, value, loc }, family, block) {
  const path = [...family, property];
  // Safari drops the whole declaration if it has a colour, style or thickness.
  if (property === "text-decoration" && value.children.size > 1) path.push("includes_thickness");
  const prefix = prefixOf(path);
  const hasPrefixedTwin = prefix && block && find(block, (other) => other.property === prefix + property);
  return hasPrefixedTwin ? [] : judge(loc.start.line, path);
}

/** @param {number} line @param {string} property @param {string} keyword */
function checkKeyword(line, property, keyword) {
  const path = ["css", "properties", property];
  // A prefixed property's keywords are recorded as prefixed too, and the property has been judged.
  if (prefixOf(path)) return [];
  return judge(line, [...path, keyword], ["css", "types", "global_keywords", keyword]);
}
