/** Sums of money, in the player's currency and number format. The room counts only in pence sterling. */

import { find } from "./dom.js";

const MAX_DECIMALS = 8;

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

/**
 * `£5.35`, `6,99 €` or `￥1,113`. A sum too small for the currency's decimals gets more, so it is never zero.
 * @param {number} pence
 */
export function formatMoney(pence) {
  const amount = (pence * display.perPound) / 100;
  let { decimals } = display;
  while (amount !== 0 && Math.abs(amount) * 10 ** decimals < 0.5 && decimals < MAX_DECIMALS) decimals++;
  return formatOf(display.currency, decimals).format(amount || 0);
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
  return `${pence < 0 ? "−" : pence > 0 ? "+" : ""}${formatMoney(Math.abs(pence))}`;
}

/**
 * A sum already in the player's currency, without decimals if it is whole: for the axis of a chart.
 * @param {number} amount
 */
export function formatRoundSum(amount) {
  return formatOf(display.currency, Number.isInteger(amount) ? 0 : display.decimals).format(amount);
}
