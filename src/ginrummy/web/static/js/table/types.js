/** @import {Terms} from "../terms.js" */

/**
 * The shapes that the server sends, as docs/api.md describes them. A card is its code, such as "7H".
 *
 * @typedef {{melds: string[][], unmatched: string[], deadwood: number}} Layout
 * @typedef {Layout & {layoffs: {card: string, onto: number}[]}} ShownHand
 * @typedef {Layout & {after: Record<string, number>, layouts: Record<string, Layout[]>}} Aids
 *
 * @typedef {object} View
 * @property {Terms} terms
 * @property {number[]} score
 * @property {number[]} deals_won
 * @property {number | null} seat
 * @property {number | null} dealer
 * @property {number | null} turn
 * @property {number | null} knock_limit
 * @property {string | null} upcard
 * @property {string[]} pile
 * @property {number} stock
 * @property {string[]} hand
 * @property {string[]} moves
 * @property {string[]} legal
 *
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} guest
 * @property {number | null} rating
 * @property {boolean} online
 * @property {boolean} ready
 * @property {number} timeouts
 *
 * @typedef {object} Deal
 * @property {number} index
 * @property {boolean} over
 * @property {number[]} hand_sizes
 * @property {string | null} drawn
 * @property {boolean} doubled
 * @property {string[][]} cut
 *
 * @typedef {object} Showdown
 * @property {string} outcome
 * @property {number} knocker
 * @property {number} winner
 * @property {number} points
 * @property {number} bonus
 * @property {boolean} doubled
 * @property {string | null} discard
 * @property {ShownHand[]} hands
 *
 * @typedef {{winner: number, difference: number | null, owed: number, paid: number, rake: number}} Settlement
 *
 * @typedef {object} Stakes
 * @property {number} bring
 * @property {string} rake_percent
 * @property {number} most_won
 * @property {number} most_lost
 * @property {number[]} holdings
 * @property {number | null} resign_cost
 * @property {Settlement | null} settlement
 *
 * @typedef {object} Clock
 * @property {number[]} seats
 * @property {number | null} remaining_ms
 * @property {number | null} allowance_ms
 * @property {number | null} claim_in_ms
 *
 * @typedef {{deal: number, commitment: string, secret: string, contributions: string[], deck: string}} Proof
 * @typedef {{id: number, seat: number, text: string, at: number}} ChatLine
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {number} seq
 * @property {"waiting" | "playing" | "finished"} status
 * @property {View} view
 * @property {{winner: number | null, totals: number[], payout: number[], rake: number} | null} result
 * @property {{reason: string, seat: number} | null} end
 * @property {(Seat | null)[]} seats
 * @property {{private: boolean, clock: string, rated: boolean, help: boolean}} options
 * @property {Deal | null} deal
 * @property {Aids | null} aids
 * @property {Showdown | null} showdown
 * @property {{outcome: string, winner: number | null, points: number, dealer: number}[]} sheet
 * @property {{key: string, label: string, points: number[]}[]} lines
 * @property {Stakes | null} stakes
 * @property {Clock | null} clock
 * @property {{next: {deal: number, commitment: string} | null, last: Proof | null}} shuffle
 * @property {ChatLine[]} chat
 * @property {{id: string, seat: number} | null} rematch
 * @property {Layout[]} [open_hands] Both hands by seat, in a replay only.
 */

export {};
