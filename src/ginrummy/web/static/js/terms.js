/** A table's terms, house rules and options, in words. */

import { el } from "./dom.js";
import { t } from "./i18n.js";
import { gameType, rules, variantOf } from "./rules.js";

/**
 * @import {HouseValue, RuleSet} from "./rules.js"
 * @typedef {Record<string, HouseValue>} House
 * @typedef {{ variant: string, game: string, target: number, stake: number, buy_in: number, house: House }} Terms
 * @typedef {{ private: boolean, clock: string, rated: boolean, help: boolean }} Options
 */

/**
 * `Oklahoma · Match Play to 100`
 * @param {Pick<Terms, "variant" | "game" | "target">} terms
 */
export function termsTitle(terms) {
  const { label, hasTarget } = gameType(terms);
  const game = hasTarget ? t("ui.terms.game-to-target", { game: label, target: terms.target }) : label;
  return `${variantOf(terms).label} · ${game}`;
}

/**
 * `No stake`, `£5.00 stake`, or `£0.05 a point, £10.00 buy-in`
 * @param {Pick<Terms, "game" | "stake" | "buy_in">} terms
 * @param {(pence: number, options?: { perPoint: boolean }) => string} formatMoney
 */
export function stakeWords({ game, stake, buy_in }, formatMoney) {
  if (!stake) return t("ui.terms.no-stake");
  if (!gameType({ game }).perPoint) return t("ui.terms.stake", { sum: formatMoney(stake) });
  return t("ui.terms.stake-a-point", {
    rate: formatMoney(stake, { perPoint: true }),
    sum: formatMoney(buy_in),
  });
}

/** @param {Record<string, string>} wordings @param {HouseValue} value */
export const wordsFor = (wordings, value) =>
  wordings[String(value)] ?? wordings["{value}"].replace("{value}", String(value));

/**
 * The house rules that would surprise someone who knows the standard rules, or this game type's.
 * @param {Pick<Terms, "game" | "house">} terms
 */
function unusualRules(terms) {
  const defaults = gameType(terms).houseDefaults;
  return rules().houseRules.flatMap((rule) => {
    if (!(rule.name in defaults)) return [];
    const value = terms.house[rule.name] ?? defaults[rule.name];
    const changed = value !== defaults[rule.name];
    return changed || value !== rule.standard ? [{ rule, value, changed }] : [];
  });
}

/** How many of the game type's own rules were changed. @param {Pick<Terms, "game" | "house">} terms */
export const houseRuleCount = (terms) => unusualRules(terms).filter(({ changed }) => changed).length;

/**
 * A short phrase for each unusual house rule.
 * @param {Pick<Terms, "game" | "house">} terms
 */
export function houseWords(terms) {
  const phrases = unusualRules(terms).map(({ rule, value }) => wordsFor(rule.summaries, value));
  return phrases.length ? phrases : [t("ui.terms.no-house-rules")];
}

/**
 * A sentence for each way in which these rules differ from the standard ones.
 * @param {RuleSet} terms
 */
export function ruleSentences(terms) {
  const { game, target } = rules().defaults;
  const usualGame = terms.game === game && terms.target === target;
  return [
    usualGame ? null : gameType(terms).sentence.replace("{target}", String(terms.target)),
    variantOf(terms).sentence,
    ...unusualRules(terms).map(({ rule, value }) => wordsFor(rule.sentences, value)),
  ].filter((sentence) => sentence !== null);
}

const DIFFERENCES = t("ui.terms.differences");

/** The differences under their heading, or that there are none. @param {RuleSet} terms */
export function rulesList(terms) {
  const items = ruleSentences(terms).map((sentence) => el("li", {}, sentence));
  const words = items.length
    ? [el("p", {}, el("strong", {}, DIFFERENCES)), el("ul", {}, items)]
    : el("p", {}, rules().standardSentence);
  return el("div", { class: "rules-list" }, words);
}

/** The same as plain text, for a message. @param {RuleSet} terms */
export function rulesText(terms) {
  const lines = ruleSentences(terms).map((sentence) => `• ${sentence}`);
  return lines.length ? [DIFFERENCES, ...lines].join("\n") : rules().standardSentence;
}

/**
 * @param {Options} options
 * @returns {string[]}
 */
export function optionWords({ clock, rated, help }) {
  return [
    t(`ui.terms.clock.${clock}`),
    rated ? t("ui.terms.rated") : t("ui.terms.unrated"),
    ...(help ? [t("ui.terms.hints-allowed")] : []),
  ];
}

/**
 * A bot's name as a heading shows it: `Club`.
 * @param {string} name
 */
export const botTitle = (name) => t(`bot.${name}.name`);
