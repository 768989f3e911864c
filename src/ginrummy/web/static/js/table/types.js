// Written by `make types` from room/table/message.py. A card is its code, such as "7H".

/** @import {Terms} from "../terms.js" */

/**
 * @typedef {object} Table
 * @property {View} view
 * @property {Deal | null} deal
 * @property {Aids | null} aids
 * @property {Showdown | null} showdown
 * @property {SheetRow[]} sheet
 * @property {Line[]} lines
 * @property {Column[]} columns
 * @property {string} id
 * @property {number} seq
 * @property {"finished" | "playing" | "waiting"} status
 * @property {Result | null} result
 * @property {End | null} end
 * @property {(Seat | null)[]} seats
 * @property {Options} options
 * @property {Stakes | null} stakes
 * @property {Clock | null} clock
 * @property {Shuffle} shuffle
 * @property {ChatLine[]} chat
 * @property {Rematch | null} rematch
 * @property {boolean} can_leave
 * @property {Offer | null} offer
 * @property {Pause} [pause]
 * @property {TimeLimit} [time_limit]
 * @property {number | null} [leaving]
 * @property {Daily} [daily]
 * @property {number} [ack]
 * @property {Layout[]} [open_hands]
 */

/**
 * @typedef {object} ReplayFrame
 * @property {View} view
 * @property {Deal | null} deal
 * @property {Aids | null} aids
 * @property {Showdown | null} showdown
 * @property {SheetRow[]} sheet
 * @property {Line[]} lines
 * @property {Column[]} columns
 * @property {Layout[]} open_hands
 */

/**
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
 */

/**
 * @typedef {object} Deal
 * @property {number} index
 * @property {boolean} over
 * @property {"discard" | "draw" | "forced-draw" | "last-take" | "offer" | "over"} phase
 * @property {boolean} stock_is_out
 * @property {number[]} hand_sizes
 * @property {string | null} drawn
 * @property {boolean} doubled
 * @property {string[][]} cut
 */

/**
 * @typedef {object} Aids
 * @property {number} deadwood
 * @property {string[][]} melds
 * @property {string[]} unmatched
 * @property {Record<string, number>} after
 * @property {Record<string, Layout[]>} layouts
 */

/**
 * @typedef {object} Showdown
 * @property {string} outcome
 * @property {number} winner
 * @property {number} points
 * @property {number} knocker
 * @property {number} bonus
 * @property {boolean} doubled
 * @property {string | null} discard
 * @property {ShownHand[]} hands
 * @property {number} extra_boxes
 */

/**
 * @typedef {object} SheetRow
 * @property {string} outcome
 * @property {number | null} winner
 * @property {number} points
 * @property {number} dealer
 */

/**
 * @typedef {object} Line
 * @property {string} key
 * @property {string} label
 * @property {number[]} points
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
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {number[]} totals
 * @property {number[]} payout
 * @property {number} rake
 */

/**
 * @typedef {object} End
 * @property {string} reason
 * @property {number | null} seat
 */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} guest
 * @property {number | null} rating
 * @property {string} emblem
 * @property {boolean} online
 * @property {boolean} ready
 * @property {number} timeouts
 * @property {number | null} timeouts_left
 * @property {boolean} bot_account
 */

/**
 * @typedef {object} Options
 * @property {boolean} private
 * @property {string} clock
 * @property {boolean} rated
 * @property {boolean} help
 */

/**
 * @typedef {object} Stakes
 * @property {number} bring
 * @property {string} rake_percent
 * @property {number} most_won
 * @property {number} most_lost
 * @property {number[]} holdings
 * @property {number | null} resign_cost
 * @property {Settlement | null} settlement
 * @property {Settlement[]} payments
 */

/**
 * @typedef {object} Clock
 * @property {number[]} seats
 * @property {number | null} allowance_ms
 * @property {number | null} remaining_ms
 * @property {number | null} claim_in_ms
 */

/**
 * @typedef {object} Shuffle
 * @property {Commitment | null} next
 * @property {Proof | null} last
 * @property {Ahead} [ahead]
 */

/**
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {number} seat
 * @property {string} text
 * @property {number} at
 */

/**
 * @typedef {object} Rematch
 * @property {string} id
 * @property {number} seat
 * @property {"finished" | "playing" | "waiting"} status
 */

/**
 * @typedef {object} Offer
 * @property {"arranged" | "bot" | "challenge" | "daily" | "invite" | "open" | "quick" | "rematch"} kind
 * @property {Invited | null} to
 * @property {"accepted" | "closed" | "declined" | "expired" | "left" | "moved" | "no-show" | "withdrawn" | null} outcome
 * @property {string | null} moved_to
 * @property {number[]} [absent]
 * @property {string} [page]
 */

/**
 * @typedef {object} Pause
 * @property {"agreed" | "director" | "ending" | "offered"} status
 * @property {number | null} seat
 * @property {number | null} remaining_ms
 */

/**
 * @typedef {object} TimeLimit
 * @property {number} limit_ms
 * @property {number} remaining_ms
 */

/**
 * @typedef {object} Daily
 * @property {string} date
 * @property {string} commitment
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
 * @typedef {object} Settlement
 * @property {number} winner
 * @property {number | null} difference
 * @property {number} owed
 * @property {number} paid
 * @property {number} rake
 */

/**
 * @typedef {object} Commitment
 * @property {number} deal
 * @property {string} commitment
 */

/**
 * @typedef {object} Proof
 * @property {number} deal
 * @property {string} commitment
 * @property {string} secret
 * @property {string[]} contributions
 * @property {string} deck
 */

/**
 * @typedef {object} Ahead
 * @property {number} deal
 * @property {string} commitment
 * @property {number[]} seats
 */

/**
 * @typedef {object} Invited
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} Layoff
 * @property {string} card
 * @property {number} onto
 */

export {};
