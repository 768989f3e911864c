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

/** The number in a figure such as `−JP¥1,113.5`, in thousandths of millionths so that the sums are exact. */
const exactly = (figure) => {
  const [whole, fraction = ""] = figure.replace(/[^\d.]/g, "").split(".");
  return BigInt(whole + fraction.padEnd(9, "0")) * (figure.includes("−") ? -1n : 1n);
};

const AWKWARD = [
  ["ISK", 171.3391, 0],
  ["KRW", 1873.2077, 0],
  ["USD", 1.274913, 2],
  ["CHF", 1.065, 2],
  ["IDR", 21874.3319, 2],
].map(([currency, perPound, decimals]) => ({ currency, locale: "en-GB", perPound, decimals }));

test("a price for each point keeps the decimals that matter", async () => {
  const rates = await Promise.all([POUNDS, EUROS, YEN].map(moneyIn));
  assert.deepEqual(
    rates.map(({ formatMoney }) => formatMoney(5, { perPoint: true })),
    ["£0.05", "0,06\u00a0€", "￥10.4"],
  );
  assert.deepEqual([rates[2].formatRate(5, [193]), rates[2].formatMoney(5 * 193)], ["￥10.4", "￥2,007"]);
});

test("the price shown times the points is the sum shown, in any currency", async () => {
  for (const display of [YEN, ...AWKWARD]) {
    const { formatMoney, formatRate } = await moneyIn(display);
    const unit = 10n ** BigInt(9 - display.decimals);
    for (const pence of [1, 5, 7, 25, 333]) {
      for (let points = 1; points < 1200; points += 7) {
        const product = exactly(formatRate(pence, [points])) * BigInt(points);
        const expected = exactly(formatMoney(pence * points));
        assert.equal(
          ((product + unit / 2n) / unit) * unit,
          expected,
          `${display.currency} ${pence} ${points}`,
        );
      }
    }
  }
});

test("a column of converted sums adds up once its rounding is written in", async () => {
  for (const display of [POUNDS, YEN, ...AWKWARD]) {
    const { roundingOf, signedMoney, signedSum } = await moneyIn(display);
    for (let won = 1; won < 1000; won += 3) {
      const parts = [1000, won, -Math.round(won / 10)];
      const column = [...parts.map(signedMoney), signedSum(roundingOf(parts))];
      const total = column.reduce((sum, figure) => sum + exactly(figure), 0n);
      assert.equal(total, exactly(signedMoney(parts[0] + parts[1] + parts[2])));
      if (display === POUNDS) assert.equal(Math.abs(roundingOf(parts)), 0);
    }
  }
});
