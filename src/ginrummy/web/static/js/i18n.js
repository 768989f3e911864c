/** Words in the reader's language, from the keys under `ui.` in the room's catalogue. */

/**
 * @typedef {object} Catalogue
 * @property {string} locale
 * @property {(count: number) => number} plural Which of a message's forms goes with a count.
 * @property {Record<string, string | string[]>} messages
 * @property {Record<string, string | string[]>} [english] The messages that this language lacks.
 * @property {Record<string, string>} [languages] The name of each that the room offers, by its tag.
 * @property {string | null} [courtLetters] This language's own, like `K D B`, if it has any.
 * @property {boolean} [ownLetters] Whether the reader has chosen those.
 * @property {string} [pack] The address of the pack that they see.
 */

/** Set by the language's script, which every page loads first. @type {Catalogue} */
export const catalogue = Reflect.get(globalThis, "catalogue");

/** For `Intl`. The page adds the browser's region, if that agrees with the language. */
export const locale = globalThis.document?.documentElement?.dataset?.locale ?? catalogue.locale;

export const packUrl = catalogue.pack ?? "/static/img/pack.svg";

const numbers = new Intl.NumberFormat(locale);

/** @param {string} key @param {number} count */
function templateOf(key, count) {
  const own = catalogue.messages[key];
  const forms = own ?? catalogue.english?.[key];
  if (forms === undefined) throw new Error(`The catalogue has no message ${key}.`);
  return typeof forms === "string" ? forms : forms[own ? catalogue.plural(count) : Number(count !== 1)];
}

/**
 * A message as text. A value named `count` chooses the plural.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export const t = (key, values) => tParts(key, values).join("");

/**
 * A message whose values are not all text: `el("p", {}, tParts(key, { name: el("bdi", {}, name) }))`.
 * @template Part
 * @param {string} key @param {Record<string, Part | Part[] | string | number>} [values]
 * @returns {(Part | string)[]}
 */
export function tParts(key, values = {}) {
  /** Splitting at the placeholders leaves their names at the odd places.
   * @type {(piece: string, index: number) => Part | Part[] | string} */
  const filled = (piece, index) => {
    if (index % 2 === 0) return piece;
    const value = values[piece];
    if (value === undefined) throw new Error(`The message ${key} needs a value for ${piece}.`);
    return typeof value === "number" ? numbers.format(value) : value;
  };
  const pieces = templateOf(key, Number(values.count)).split(/\{(\w+)\}/);
  return /** @type {(Part | string)[]} */ (pieces.flatMap(filled)).filter((part) => part !== "");
}
