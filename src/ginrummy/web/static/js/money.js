/** Sums of money, in the player's currency and number format. The room counts only in pence sterling. */

import { find } from "./dom.js";

const MAX_DECIMALS = 8;
/** Any error in a price for each point is multiplied by the score. */
const MAX_RATE_ERROR = 0.001;

/**
 * @typedef {object} Display
 * @property {string} currency
 * @property {string} locale
 * @property {number} perPound The exchange rate.
 * @property {number} decimals How many the currency has.
 * @property {string} currencies The codes that can be chosen, with spaces between.
 * @property {string} ratesDate
 * @property {boolean} stale
 */

/** @type {Display} */
export const display = JSON.parse(find("meta[name=money]", HTMLMetaElement).content);

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * @param {string} currency
 * @param {number} decimals
 */
function formatOf(currency, decimals) {
  const key = `${currency} ${decimals}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format =
    formats.get(key) ?? new Intl.NumberFormat(display.locale, { style: "currency", currency, ...digits });
  formats.set(key, format);
  return format;
}

/** @param {number} pence */
const convert = (pence) => (pence * display.perPound) / 100;

/** Half rounds away from zero, as Intl rounds it. @param {number} amount @param {number} decimals */
const rounded = (amount, decimals) =>
  (Math.sign(amount) * Math.round(Number((Math.abs(amount) * 10 ** decimals).toPrecision(15)))) /
  10 ** decimals;

/** The fewest decimals that will do, and at least the currency's own. @param {(decimals: number) => boolean} willDo */
function fewestDecimals(willDo) {
  let { decimals } = display;
  while (decimals < MAX_DECIMALS && !willDo(decimals)) decimals++;
  return decimals;
}

/** A sum too small for the currency's decimals gets more, so it is never zero. @param {number} amount */
const decimalsFor = (amount) => fewestDecimals((decimals) => !amount || rounded(amount, decimals) !== 0);

/** The figure that the player reads for a sum. @param {number} pence */
const shown = (pence) => rounded(convert(pence), decimalsFor(convert(pence)));

/** A sum that is already in the player's currency. @param {number} amount */
export function formatSum(amount, decimals = decimalsFor(amount)) {
  return formatOf(display.currency, decimals).format(rounded(amount, decimals) || 0);
}

/**
 * `£5.35`, `6,99 €` or `￥1,113`.
 * @param {number} pence
 * @param {{ perPoint?: boolean }} [options] A price for each point is shown as `formatRate` shows it.
 */
export function formatMoney(pence, { perPoint = false } = {}) {
  return perPoint ? formatRate(pence) : formatSum(convert(pence));
}

/**
 * A price for each point, such as `￥10.4`, with enough decimals to multiply out.
 * @param {number} pence
 * @param {number[]} [counts] The figure shown, times each of these, comes to the sum that is shown for it.
 */
export function formatRate(pence, counts = []) {
  const rate = convert(pence);
  const decimals = fewestDecimals((places) => {
    const figure = rounded(rate, places);
    const multipliesOut = (/** @type {number} */ count) =>
      rounded(figure * count, decimalsFor(convert(pence * count))) === shown(pence * count);
    return Math.abs(figure - rate) <= rate * MAX_RATE_ERROR && counts.every(multipliesOut);
  });
  return formatSum(rate, decimals);
}

/**
 * What a column of converted sums lacks of their converted total, in the player's currency.
 * @param {number[]} parts In pence.
 */
export function roundingOf(parts) {
  const total = shown(parts.reduce((sum, pence) => sum + pence, 0));
  const gap = parts.reduce((left, pence) => left - shown(pence), total);
  return rounded(gap, Math.max(...parts.map((pence) => decimalsFor(convert(pence)))));
}

/**
 * The sum that the books hold.
 * @param {number} pence
 */
export function formatSterling(pence) {
  return formatOf("GBP", 2).format(pence / 100 || 0);
}

/**
 * `+£5.35` or `−£5.35`.
 * @param {number} pence
 */
export function signedMoney(pence) {
  return signedSum(convert(pence));
}

/** As `signedMoney`, for a sum that is already in the player's currency. @param {number} amount */
export function signedSum(amount) {
  return `${amount < 0 ? "−" : amount > 0 ? "+" : ""}${formatSum(Math.abs(amount))}`;
}

/**
 * A sum already in the player's currency, without decimals if it is whole: for the axis of a chart.
 * @param {number} amount
 */
export function formatRoundSum(amount) {
  return formatOf(display.currency, Number.isInteger(amount) ? 0 : display.decimals).format(amount);
}
