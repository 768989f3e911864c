/** Sums of money, in the player's currency and number format. The room counts only in pence sterling. */

const MOST_DECIMALS = 8;

const served = document.querySelector("meta[name=money]")?.getAttribute("content");

/**
 * `perPound` is the exchange rate, and `decimals` how many the currency has.
 * @type {{ currency: string, locale: string, perPound: number, decimals: number }}
 */
export const display = served
  ? JSON.parse(served)
  : { currency: "GBP", locale: "en-GB", perPound: 1, decimals: 2 };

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
  while (amount !== 0 && Math.abs(amount) * 10 ** decimals < 0.5 && decimals < MOST_DECIMALS) decimals++;
  return formatOf(display.currency, decimals).format(amount || 0);
}

/**
 * The sum that the books hold.
 * @param {number} pence
 */
export function formatSterling(pence) {
  return formatOf("GBP", 2).format(pence / 100 || 0);
}
