/** @import {Advice} from "../coach/types.js" */
/** @import {Table} from "../table/types.js" */

/**
 * @typedef {object} Progress
 * @property {number} rating
 * @property {Record<string, {tried: number, solved: number}>} themes
 * @property {{due: number, later: number}} mistakes
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string | null} theme
 * @property {string | null} from_table The game that it comes from, if it is the player's own mistake.
 * @property {boolean} counts
 * @property {Table} table
 * @property {Progress} you
 *
 * @typedef {object} Verdict
 * @property {string} played
 * @property {string} best
 * @property {boolean} right
 * @property {number} loss
 * @property {number} margin
 * @property {string} reason
 * @property {Advice | null} advice
 * @property {{played: string, solved: boolean, change: number} | null} first
 * @property {number | null} puzzle_rating
 * @property {number | null} returns_at
 * @property {Progress} you
 */

export {};
