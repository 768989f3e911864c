/** What the server says of the rules, in every page. Scripts ask here, and hold no rule of their own. */

import { find } from "./dom.js";

/**
 * @typedef {number | boolean | string | null} HouseValue
 *
 * @typedef {object} GameType The traits are those of `GameType` in rules/scoring.
 * @property {string} label
 * @property {string} ending A sentence, which may hold `{target}`.
 * @property {string} sentence How it is played and won. It may hold `{target}`.
 * @property {boolean} hasTarget
 * @property {boolean} perPoint
 * @property {boolean} paysEachDeal
 * @property {boolean} abandonedDealIsGin
 * @property {number | null} deals How many, where many people play the same ones.
 * @property {Record<string, HouseValue>} houseDefaults Only the house rules that this type uses.
 *
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {Record<string, string>} summaries A phrase for each value that needs one. A number's is under `{value}`.
 * @property {Record<string, string>} sentences The same, as whole sentences.
 * @property {HouseValue} standard Its value in the standard rules.
 * @property {string[]} notInVariants Unless it has its default, it contradicts these variants,
 * @property {string[]} notWith and these rules unless they have theirs.
 *
 * @typedef {{ variant: string, game: string, target: number, house: Record<string, HouseValue> }} RuleSet
 * @typedef {{ id: string, name: string, terms: RuleSet, hint?: string }} Preset
 *
 * @typedef {object} Rules
 * @property {{variant: string, game: string, target: number}} defaults
 * @property {Preset[]} presets
 * @property {string} standardSentence
 * @property {Record<string, {label: string, sentence: string | null, upcardSetsLimit: boolean}>} variants
 * @property {Record<string, GameType>} gameTypes
 * @property {Record<string, GameType>} roomGameTypes Those that only the room opens a table of.
 * @property {HouseRule[]} houseRules
 * @property {number} packSize
 * @property {number} handSize
 * @property {number} fullStock
 * @property {number} doublingFactor
 * @property {number} maxChatLength
 */

/** @type {Rules | undefined} */
let fromPage;

/** Read on first use, so that a module can be imported without a page. */
export function rules() {
  fromPage ??= /** @type {Rules} */ (JSON.parse(find("script#rules").textContent ?? ""));
  return fromPage;
}

/** @param {{game: string}} terms */
export const gameType = ({ game }) => rules().gameTypes[game] ?? rules().roomGameTypes[game];

/** @param {{variant: string}} terms */
export const variantOf = ({ variant }) => rules().variants[variant];
