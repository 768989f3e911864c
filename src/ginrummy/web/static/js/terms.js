/** A table's terms, house rules and options, in words. */

import { gameType, rules, variantOf } from "./rules.js";

/**
 * @typedef {Record<string, import("./rules.js").HouseValue>} House
 * @typedef {{ variant: string, game: string, target: number, stake: number, buy_in: number, house: House }} Terms
 * @typedef {{ private: boolean, clock: string, rated: boolean, help: boolean }} Options
 */

/** @type {Record<string, string>} */
export const CLOCK_NAMES = { untimed: "Untimed", relaxed: "Relaxed clock", fast: "Fast clock" };

/**
 * `Oklahoma · Match Play to 100`
 * @param {Pick<Terms, "variant" | "game" | "target">} terms
 */
export function termsTitle(terms) {
  const { label, hasTarget } = gameType(terms);
  return `${variantOf(terms).label} · ${label}${hasTarget ? ` to ${terms.target}` : ""}`;
}

/**
 * `No stake`, `£5.00 stake`, or `£0.05 a point, £10.00 buy-in`
 * @param {Pick<Terms, "game" | "stake" | "buy_in">} terms
 * @param {(pence: number, options?: { perPoint: boolean }) => string} formatMoney
 */
export function stakeWords({ game, stake, buy_in }, formatMoney) {
  if (!stake) return "No stake";
  if (!gameType({ game }).perPoint) return `${formatMoney(stake)} stake`;
  return `${formatMoney(stake, { perPoint: true })} a point, ${formatMoney(buy_in)} buy-in`;
}

/**
 * A phrase for each house rule that the terms spell out and the game type uses.
 * @param {Pick<Terms, "game" | "house">} terms
 * @returns {string[]}
 */
export function houseWords(terms) {
  return rules().houseRules.flatMap(({ name, summaries }) => {
    const value = terms.house[name] ?? null;
    if (value === null || !(name in gameType(terms).houseDefaults)) return [];
    return summaries[String(value)] ?? summaries["{value}"]?.replace("{value}", String(value)) ?? [];
  });
}

/**
 * @param {Options} options
 * @returns {string[]}
 */
export function optionWords({ clock, rated, help }) {
  return [CLOCK_NAMES[clock], rated ? "Rated" : "Unrated", ...(help ? ["Hints allowed"] : [])];
}

/**
 * A bot's name as a heading shows it: `Club`.
 * @param {string} name
 */
export function botTitle(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
