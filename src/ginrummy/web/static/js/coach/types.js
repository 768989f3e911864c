/** @import {Layout} from "../table/types.js" */

/**
 * The shapes that the coach sends, as docs/api-practice.md describes them.
 *
 * @typedef {{number: number, agrees: boolean, text: string}} Advice
 * @typedef {{move: string, text: string, close: boolean, advice: Advice | null}} Hint
 *
 * @typedef {object} MemoryAid
 * @property {number} seq
 * @property {string[]} gone
 * @property {string[]} known
 * @property {string[]} outs
 * @property {Record<string, string[]>} outs_after
 * @property {Record<string, number> | null} held
 * @property {Record<string, number> | null} risk
 *
 * @typedef {object} Prospects
 * @property {number} undercut
 * @property {number} knock
 * @property {number | null} play_on
 * @property {number | null} win
 * @property {number | null} win_playing_on
 * @property {string} seen What the earlier hands showed of the opponent.
 *
 * @typedef {object} Verdict
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {"forced" | "best" | "good" | "mistake" | "blunder"} grade
 * @property {string} reason
 * @property {Advice | null} advice
 * @property {string | null} kind
 *
 * @typedef {Verdict & {deal: number, move: number}} Decision
 *
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {number[]} costliest
 * @property {number | null} accuracy
 * @property {{shows: "chance" | "lead", points: {deal: number, move: number | null, value: number}[]}} chart
 * @property {{margin: number, luck: number, skill: number, lost: number, opponent_lost: number}} luck_and_skill
 *
 * @typedef {{move: string, loss: number, deadwood: number | null, outs: string[], risk: number | null}} RankedMove
 *
 * @typedef {object} Analysis
 * @property {string[]} hand
 * @property {string[]} pile
 * @property {string[]} taken
 * @property {string[]} assumed
 * @property {Layout} layout
 * @property {string[]} outs
 * @property {number | null} stock
 * @property {Hint | null} hint
 * @property {RankedMove[]} moves
 */

export {};
