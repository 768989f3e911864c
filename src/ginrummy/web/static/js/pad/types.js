// Written by `make types` from web/pad/message.py. A card is its code, such as "7H".

/** @import {Terms} from "../terms.js" */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {number} created_at
 * @property {string[]} names
 * @property {Terms} terms
 * @property {Stake | null} stake
 * @property {boolean} finished
 * @property {number | null} winner
 * @property {RunningRecord} record
 * @property {number} seq
 * @property {boolean} mine
 * @property {number} first_dealer
 * @property {number} dealer
 * @property {Entry[]} deals
 * @property {number[]} score
 * @property {number[]} deal_points
 * @property {boolean} for_tournament
 * @property {boolean} stopped
 * @property {Column[]} games
 * @property {Line[]} lines
 * @property {number[]} totals
 * @property {Debt | null} owed
 * @property {Allowed} allowed
 * @property {string | null} next
 */

/**
 * @typedef {object} ListedPad
 * @property {string} id
 * @property {number} created_at
 * @property {string[]} names
 * @property {Terms} terms
 * @property {Stake | null} stake
 * @property {boolean} finished
 * @property {number | null} winner
 * @property {RunningRecord} record
 * @property {number[]} points
 */

/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {number} created_at
 * @property {string[]} names
 * @property {Terms} terms
 * @property {Stake | null} stake
 * @property {boolean} finished
 * @property {number | null} winner
 * @property {RunningRecord} record
 */

/**
 * @typedef {object} Ruling
 * @property {Counts} counts
 * @property {"big-gin" | "gin" | "knock" | "undercut" | "void"} outcome
 * @property {number | null} winner
 * @property {number} points
 * @property {number} bonus
 * @property {Layout} knocker
 * @property {ShownHand} defender
 */

/**
 * @typedef {object} Score
 * @property {Counts} counts
 * @property {"big-gin" | "gin" | "knock" | "undercut" | "void"} outcome
 * @property {number | null} winner
 * @property {number} points
 * @property {number} bonus
 */

/**
 * @typedef {object} Stake
 * @property {string} per_point
 * @property {string} currency
 */

/**
 * @typedef {object} RunningRecord
 * @property {number} games
 * @property {number[]} wins
 * @property {number[]} points
 * @property {Debt[]} owed
 */

/**
 * @typedef {object} Entry
 * @property {Counts} counts
 * @property {"big-gin" | "gin" | "knock" | "undercut" | "void"} outcome
 * @property {number | null} winner
 * @property {number} points
 * @property {number} bonus
 * @property {string} id
 * @property {number} dealer
 * @property {number[] | null} score
 * @property {number[]} games
 */

/**
 * @typedef {object} Column
 * @property {ColumnEntry[]} entries
 * @property {number[]} score
 * @property {number | null} winner
 * @property {Line[]} lines
 * @property {number[]} totals
 */

/**
 * @typedef {object} Line
 * @property {string} key
 * @property {string} label
 * @property {number[]} points
 */

/**
 * @typedef {object} Debt
 * @property {number} to
 * @property {string} amount
 * @property {string} currency
 */

/**
 * @typedef {object} Allowed
 * @property {number} knock_limit
 * @property {number} max_count
 * @property {boolean} big_gin
 * @property {boolean} spade_upcard
 * @property {Upcard[]} upcards
 * @property {boolean} stop
 */

/**
 * @typedef {object} Counts
 * @property {number | null} knocker
 * @property {number} knocker_count
 * @property {number} defender_count
 * @property {boolean} big_gin
 * @property {boolean} spade_upcard
 * @property {number | null} upcard_value
 */

/**
 * @typedef {object} Layout
 * @property {number} deadwood
 * @property {string[][]} melds
 * @property {string[]} unmatched
 */

/**
 * @typedef {object} ShownHand
 * @property {number} deadwood
 * @property {string[][]} melds
 * @property {string[]} unmatched
 * @property {Layoff[]} layoffs
 */

/**
 * @typedef {object} ColumnEntry
 * @property {number} deal
 * @property {number} seat
 * @property {number} score
 */

/**
 * @typedef {object} Upcard
 * @property {number} value
 * @property {number} knock_limit
 */

/**
 * @typedef {object} Layoff
 * @property {string} card
 * @property {number} onto
 */

export {};
