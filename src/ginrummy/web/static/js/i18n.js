/** Words in the reader's language, from the keys under `ui.` in the room's catalogue. */

/**
 * @typedef {object} Catalogue
 * @property {string} locale
 * @property {(count: number) => number} plural Which of a message's forms goes with a count.
 * @property {Record<string, string | string[]>} messages
 */

/** Set by /catalogue.js, which every page loads first. @type {Catalogue} */
const catalogue = Reflect.get(globalThis, "catalogue");

/** For `Intl`. */
export const locale = catalogue.locale;

const numbers = new Intl.NumberFormat(locale);

/**
 * A message as text. A value named `count` chooses the plural.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => tParts(key, values).join("");

/**
 * A message whose values are not all text: `el("p", {}, tParts("ui.inbox.rematch", { name: el("bdi", {}, name) }))`.
 * @template Part
 * @param {string} key @param {Record<string, Part | Part[] | string | number>} [values]
 * @returns {(Part | string)[]}
 */
export function tParts(key, values = {}) {
  const forms = catalogue.messages[key];
  if (forms === undefined) throw new Error(`The catalogue has no message ${key}.`);
  const template = typeof forms === "string" ? forms : forms[catalogue.plural(Number(values.count))];
  /** @type {(Part | string)[]} */
  const parts = template.split(/\{(\w+)\}/).flatMap((piece, index) => {
    // Splitting at the placeholders leaves their names at the odd places.
    if (index % 2 === 0) return piece;
    const value = values[piece];
    if (value === undefined) throw new Error(`The message ${key} needs a value for ${piece}.`);
    return typeof value === "number" ? numbers.format(value) : value;
  });
  return parts.filter((part) => part !== "");
}
