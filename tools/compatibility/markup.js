/** Finds the elements and attributes that a template uses. */

import { parse } from "parse5";
import { judge } from "./support.js";

/** @import {Fault} from "./support.js" */

const JINJA_TAG = /\{[{%#].*?[}%#]\}/gs;

/** @param {number} line @param {string} tag @param {{name: string, value?: string}[]} attributes */
export function checkElement(line, tag, attributes) {
  const element = ["html", "elements", tag];
  return [
    ...judge(line, element),
    ...attributes.flatMap(({ name, value = "" }) => [
      ...judge(line, [...element, name], ["html", "global_attributes", name]),
      ...judge(
        line,
        [...element, name, value],
        [...element, `${name}_${value}`],
        ["html", "global_attributes", name, value],
      ),
    ]),
  ];
}

/** @param {string} source @returns {Fault[]} */
export function checkMarkup(source) {
  const visit = ({ tagName, attrs, sourceCodeLocation, childNodes = [], content }) => [
    ...(tagName && sourceCodeLocation ? checkElement(sourceCodeLocation.startLine, tagName, attrs) : []),
    ...(content?.childNodes ?? childNodes).flatMap(visit),
  ];
  const html = source.replace(JINJA_TAG, (tag) => tag.replace(/./g, " "));
  // Inside a <template>, the parser keeps rows and cells whose table is in another file.
  return visit(parse(`<template>${html}`, { sourceCodeLocationInfo: true, scriptingEnabled: false }));
}
