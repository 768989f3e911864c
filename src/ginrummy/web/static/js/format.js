/** Lists, numbers and names, as the reader's language writes them. */

import { el } from "./dom.js";
import { locale, tParts } from "./i18n.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder what is around it. @param {string} name */
export const isolate = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Whole sentences, one after another, less any that do not apply. @param {...(string | false | 0 | null | undefined)} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** A message of which the eye gets only its `{number}`, and a screen reader all. @param {string} key @param {HTMLElement} number */
export const wordsUnseen = (key, number) =>
  tParts(key, { number }).map((part) =>
    part === number ? part : el("span", { class: "visually-hidden" }, part),
  );

/** `a, b and c` @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(locale).format(items);

// Outside English, even a list of units ends with "and". So take the mark from the start of a list.
const comma = new Intl.ListFormat(locale).formatToParts(["a", "b", "c"])[1].value;

/** `a, b, c` @param {string[]} items */
export const commaList = (items) => items.join(comma);

/** `12%` for 0.12. @param {number} share @param {number} [mostDecimals] */
export const percent = (share, mostDecimals = 0) =>
  share.toLocaleString(locale, { style: "percent", maximumFractionDigits: mostDecimals });

/** `2.0` @param {number} number */
export const decimal = (number, decimals = 1) =>
  number.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
