/** A table's terms, house rules and options, in words. */

/**
 * @typedef {object} House
 * @property {number} gin_bonus
 * @property {number} undercut_bonus
 * @property {boolean} big_gin
 * @property {boolean} must_gin
 * @property {string} next_dealer
 * @property {boolean} spades_double
 * @typedef {{ variant: string, game: string, target: number, stake: number, buy_in: number, house: House }} Terms
 * @typedef {{ private: boolean, clock: string, rated: boolean, help: boolean }} Options
 */

/** @type {Record<string, string>} */
export const VARIANT_NAMES = { gin: "Gin", oklahoma: "Oklahoma", straight: "Straight Gin" };

/** @type {Record<string, string>} */
export const GAME_NAMES = {
  "first-to-knock": "First to Knock",
  match: "Match Play",
  classic: "Classic",
  money: "Money Play",
  purse: "Purse Play",
};

/** @type {Record<string, string>} */
export const CLOCK_NAMES = { untimed: "Untimed", relaxed: "Relaxed clock", fast: "Fast clock" };

/** @type {Record<string, string>} */
const DEALER_WORDS = { alternate: "Deal alternates", winner: "Winner deals", loser: "Loser deals" };

/** @param {string} game */
export function hasTarget(game) {
  return game !== "first-to-knock" && game !== "purse";
}

/** @param {string} game */
export function isPerPoint(game) {
  return game === "money" || game === "purse";
}

/**
 * `Oklahoma · Match Play to 100`
 * @param {Pick<Terms, "variant" | "game" | "target">} terms
 */
export function termsTitle({ variant, game, target }) {
  return `${VARIANT_NAMES[variant]} · ${GAME_NAMES[game]}${hasTarget(game) ? ` to ${target}` : ""}`;
}

/**
 * `No stake`, `£5.00 stake`, or `£0.05 a point, £10.00 buy-in`
 * @param {Pick<Terms, "game" | "stake" | "buy_in">} terms
 * @param {(pence: number) => string} formatMoney
 */
export function stakeWords({ game, stake, buy_in }, formatMoney) {
  if (!stake) return "No stake";
  if (!isPerPoint(game)) return `${formatMoney(stake)} stake`;
  return `${formatMoney(stake)} a point, ${formatMoney(buy_in)} buy-in`;
}

/**
 * Every house rule in force, a phrase each.
 * @param {Pick<Terms, "house">} terms
 * @returns {string[]}
 */
export function houseWords({ house }) {
  return [
    `Gin bonus ${house.gin_bonus}`,
    `Undercut bonus ${house.undercut_bonus}`,
    house.big_gin ? "Big Gin" : "No Big Gin",
    ...(house.must_gin ? ["Must go gin"] : []),
    DEALER_WORDS[house.next_dealer],
    ...(house.spades_double ? ["Spades double"] : []),
  ];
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
