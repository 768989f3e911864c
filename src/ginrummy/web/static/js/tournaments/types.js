// Written by `make types` from web/tournaments/message.py. A card is its code, such as "7H".

/** @import {Terms} from "../terms.js" */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {"knockout" | "ladder" | "round-robin" | "swiss"} format
 * @property {"real" | "screen"} cards
 * @property {"finished" | "open" | "playing"} status
 * @property {boolean} cancelled
 * @property {Person} director
 * @property {boolean} listed
 * @property {Terms} terms
 * @property {string} clock
 * @property {boolean} rated
 * @property {boolean} bots
 * @property {number} created_at
 * @property {number | null} starts_at
 * @property {You} you
 * @property {number} seq
 * @property {number} now
 * @property {boolean} paused
 * @property {number | null} round_ends_at
 * @property {number | null} next_round_at
 * @property {number | null} break_seconds
 * @property {number | null} round_seconds
 * @property {number} grace_seconds
 * @property {number | null} rounds_wanted
 * @property {number | null} round_count
 * @property {boolean} takes_entries
 * @property {number} max_entrants
 * @property {string} seed
 * @property {Fee | null} fee
 * @property {boolean} confirmed
 * @property {Entrant[]} entrants
 * @property {Round[]} rounds
 * @property {Challenge[]} challenges
 * @property {Standing[]} standings
 */

/**
 * @typedef {object} ListedTournament
 * @property {string} id
 * @property {string} name
 * @property {"knockout" | "ladder" | "round-robin" | "swiss"} format
 * @property {"real" | "screen"} cards
 * @property {"finished" | "open" | "playing"} status
 * @property {boolean} cancelled
 * @property {Person} director
 * @property {boolean} listed
 * @property {Terms} terms
 * @property {string} clock
 * @property {boolean} rated
 * @property {boolean} bots
 * @property {number} created_at
 * @property {number | null} starts_at
 * @property {You} you
 * @property {number} entrant_count
 * @property {number} fee_amount
 */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} You
 * @property {string | null} entrant
 * @property {boolean} directs
 */

/**
 * @typedef {object} Fee
 * @property {number} amount
 * @property {number[]} shares
 * @property {number[]} prizes
 * @property {Record<string, number>} paid
 * @property {boolean} returned
 */

/**
 * @typedef {object} Entrant
 * @property {string} id
 * @property {string} name
 * @property {string | null} player
 * @property {boolean} walk_in
 * @property {boolean} bot_account
 * @property {string | null} emblem
 * @property {"absent" | "in" | "withdrawn"} status
 * @property {number | null} seed
 * @property {number | null} line
 */

/**
 * @typedef {object} Round
 * @property {Pair[]} pairs
 * @property {string[]} byes
 */

/**
 * @typedef {object} Challenge
 * @property {number} index
 * @property {string[]} entrants
 * @property {string | null} table
 * @property {string | null} tied_table
 * @property {number[] | null} points
 * @property {number | null} winner
 * @property {"closed" | "decider" | "declined" | "played" | "resigned" | "time" | "walkover" | null} how
 * @property {number[]} absent
 * @property {number | null} margin
 * @property {string | null} goes_on
 * @property {(Score | null)[]} reports
 * @property {boolean} disputed
 * @property {Correction[]} corrections
 * @property {number} made_at
 * @property {number | null} answer_by
 */

/**
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} wins
 * @property {number} margin
 * @property {number} opponents_wins
 */

/**
 * @typedef {object} Pair
 * @property {number} index
 * @property {string[]} entrants
 * @property {string | null} table
 * @property {string | null} tied_table
 * @property {number[] | null} points
 * @property {number | null} winner
 * @property {"closed" | "decider" | "declined" | "played" | "resigned" | "time" | "walkover" | null} how
 * @property {number[]} absent
 * @property {number | null} margin
 * @property {string | null} goes_on
 * @property {(Score | null)[]} reports
 * @property {boolean} disputed
 * @property {Correction[]} corrections
 */

/**
 * @typedef {object} Score
 * @property {number[]} points
 * @property {number | null} winner
 * @property {"closed" | "decider" | "declined" | "played" | "resigned" | "time" | "walkover"} how
 * @property {number[]} absent
 */

/**
 * @typedef {object} Correction
 * @property {Person} by
 * @property {number} at
 * @property {Score} before
 */

export {};
