import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";

const POUNDS = { currency: "GBP", locale: "en-GB", perPound: 1, decimals: 2 };
const EUROS = { currency: "EUR", locale: "de-DE", perPound: 1.2, decimals: 2 };
const YEN = { currency: "JPY", locale: "ja-JP", perPound: 208, decimals: 0 };
const DINARS = { currency: "KWD", locale: "en-GB", perPound: 0.04, decimals: 3 };

/** The module reads the page once, so each currency gets its own copy. */
function moneyIn(display) {
  document.head.innerHTML = `<meta name="money" content='${JSON.stringify(display)}'>`;
  return import(new URL(`?${display.currency}`, import.meta.resolve("#js/money.js")));
}

test("pence are converted, and written in the player's way", async () => {
  assert.equal((await moneyIn(POUNDS)).formatMoney(123_456), "£1,234.56");
  assert.equal((await moneyIn(EUROS)).formatMoney(123_456), "1.481,47\u00a0€");
  assert.equal((await moneyIn(YEN)).formatMoney(535), "￥1,113");
});

test("a small sum gets more decimals, so that it never shows as zero", async () => {
  const { formatMoney } = await moneyIn(DINARS);
  assert.deepEqual([1, 100, 0].map(formatMoney), ["KWD\u00a00.0004", "KWD\u00a00.040", "KWD\u00a00.000"]);
});

test("wins and losses are signed, and zero is not", async () => {
  const { formatMoney, formatSterling, signedMoney } = await moneyIn(POUNDS);
  assert.deepEqual([535, -535, 0].map(signedMoney), ["+£5.35", "−£5.35", "£0.00"]);
  assert.deepEqual([formatMoney(-0), formatSterling(-0)], ["£0.00", "£0.00"]);
});

test("sterling is not converted", async () => {
  assert.equal((await moneyIn(EUROS)).formatSterling(535), "5,35\u00a0£");
});

test("a chart's axis leaves the decimals off whole sums", async () => {
  assert.deepEqual([20, 2.5].map((await moneyIn(POUNDS)).formatRoundSum), ["£20", "£2.50"]);
});
