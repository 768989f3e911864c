/** Sets of rules as plain data. What contradicts what comes from the page. */

import { gameType, rules, variantOf } from "../rules.js";
import { wordsFor } from "../terms.js";

/** @import {HouseRule, RuleSet} from "../rules.js" */

/** @param {HouseRule} one @param {HouseRule} other */
const contradict = (one, other) => one.notWith.includes(other.name) || other.notWith.includes(one.name);

/**
 * What can be played of the rules that were asked for. `terms.house` keeps only the rules that are changed.
 * `blocked` has each rule that cannot be changed just now, with the name of what is in its way.
 * @param {RuleSet} wanted
 */
export function settle({ variant, game, target, house }) {
  const { hasTarget, houseDefaults } = gameType({ game });
  /** @type {HouseRule[]} */
  const changed = [];
  /** @param {HouseRule} rule */
  const obstacle = (rule) => {
    if (rule.notInVariants.includes(variant)) return variantOf({ variant }).label;
    const rival = changed.find((other) => contradict(rule, other));
    return rival && wordsFor(rival.summaries, house[rival.name]);
  };

  const inUse = rules().houseRules.filter(({ name }) => name in houseDefaults);
  for (const rule of inUse) {
    const usual = houseDefaults[rule.name];
    if ((house[rule.name] ?? usual) !== usual && !obstacle(rule)) changed.push(rule);
  }
  return {
    terms: {
      variant,
      game,
      target: hasTarget ? target : rules().defaults.target,
      house: Object.fromEntries(changed.map(({ name }) => [name, house[name]])),
    },
    blocked: Object.fromEntries(inUse.map((rule) => [rule.name, obstacle(rule)]).filter(([, by]) => by)),
  };
}

/** @param {RuleSet} one @param {RuleSet} other */
export const sameRules = (one, other) =>
  JSON.stringify(settle(one).terms) === JSON.stringify(settle(other).terms);

/**
 * Rules from a browser's storage, with the standard one in place of any part that is missing or unknown.
 * @param {Partial<RuleSet>} stored
 * @returns {RuleSet}
 */
export function restored({ variant = "", game = "", target = 0, house }) {
  const { defaults, variants, gameTypes } = rules();
  return {
    variant: Object.hasOwn(variants, variant) ? variant : defaults.variant,
    game: Object.hasOwn(gameTypes, game) ? game : defaults.game,
    target: Number.isInteger(target) && target > 0 ? target : defaults.target,
    house: { ...house },
  };
}
