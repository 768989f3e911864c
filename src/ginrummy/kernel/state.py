"""A deal in progress as one flat record, and moves as small integers."""

from typing import Any, TypeAlias

import numpy as np

# A move is its verb plus, for a discard or a knock, its card.
PASS, DRAW, TAKE, DISCARD, KNOCK, BIG_GIN = (verb << 6 for verb in range(6))
CARD_BITS, VERB_BITS = 0x3F, 0x1C0
NO_CARD = -1

OFFERING, MUST_DRAW, DRAWING, DISCARDING, LAST_TAKE, OVER = range(6)
VOIDED, KNOCKED, UNDERCUT, WENT_GIN, WENT_BIG_GIN = range(5)
ALTERNATE, WINNER_DEALS, LOSER_DEALS = range(3)
# What a seat plays for: to reach the target first, Money Play's total, or plain points.
TO_WIN, FOR_MONEY, FOR_POINTS = range(3)
UPCARD_LIMIT = -1

PACK_SIZE, HAND_SIZE, FULL_STOCK, DEAD_STOCK = 52, 10, 31, 2
MAX_TAKES = 50
MAX_SIDE_GAMES = 2
BIG_GIN_EXTRA = 6
# The largest bonus and the worst hand, before any doubling.
MAX_POINTS = 204

# A player's style is eight traits, each from 0 to 1. The first four are the shares of their moves that are
# like those of `simple`, `club`, `beginner` and `expert`. Then come the highest count that they knock with,
# in tens, early in a deal and at its end; whether they weigh each knock instead; and how often they blunder.
TRAITS = 8
LIKE_SIMPLE, LIKE_CLUB, LIKE_BEGINNER, LIKE_EXPERT, EARLY_COUNT, LATE_COUNT, WEIGHS_KNOCKS, CARELESS = range(
    TRAITS
)

STATE = np.dtype(
    [
        # The terms.
        ("limit_rule", "i8"),  # a knock limit, or UPCARD_LIMIT
        ("target", "i8"),
        ("goal", "i8"),
        ("gin_bonus", "i8"),
        ("undercut_bonus", "i8"),
        ("big_gin", "i8"),
        ("spades_double", "i8"),
        ("next_dealer", "i8"),
        ("deals_eleven", "i8"),
        ("last_take", "i8"),
        ("side_games", "i8"),  # how many more games the same deals score, as in Hollywood
        # What the totals add, for a seat that plays FOR_MONEY.
        ("per_deal_bonus", "i8"),
        ("game_bonus", "i8"),
        # The game so far. Where there are several, the first that is still open.
        ("score", "i8", 2),
        ("deals_won", "i8", 2),
        ("dealer", "i8"),
        # The games after that one, and for each seat, how many of the open games its last win went into.
        ("side_games_left", "i8"),
        ("side_score", "i8", (MAX_SIDE_GAMES, 2)),
        ("side_deals_won", "i8", (MAX_SIDE_GAMES, 2)),
        ("reach", "i8", 2),
        # Each seat's traits, as read from the earlier deals. All are 0 while there are none.
        ("reading", "f4", (2, TRAITS)),
        # What both seats know of the deal.
        ("limit", "i8"),
        ("multiplier", "i8"),
        ("phase", "i8"),
        ("turn", "i8"),
        ("stock", "i8"),
        ("pile", "i8"),
        ("top", "i8"),  # the open card; after a knock, the card thrown face down
        ("taken", "i8"),  # the bit of the card just taken, which cannot be thrown
        ("takes_in_a_row", "i8"),
        ("turns", "i8", 2),
        ("shown", "i8", 2),  # taken from the pile and still held
        ("thrown", "i8", 2),
        ("passed", "i8", 2),  # left on the pile when it could be taken
        ("recent_throws", "i8", 2),  # a byte for each, the latest lowest
        ("refused_on", "i2", (2, 64)),  # the turn on which the seat last threw or passed each card
        # What is hidden.
        ("hands", "i8", 2),
        ("deck", "u1", 56),
        # How it ended: seat 0's points before doubling, negative where seat 1 scored.
        ("outcome", "i8"),
        ("winner", "i8"),
        ("points", "i8"),
        # What each score is worth to each seat. Losses are at negative indexes.
        ("payoffs", "f4", (2, 2 * MAX_POINTS + 1)),
        # What a payoff of 1 stands for, between equals: points, or chance to win. It is 0 until they are set.
        ("payoff_unit", "f8"),
    ],
    align=True,
)

# One record of that type. Numba reads its fields as attributes.
State: TypeAlias = Any


def new_state() -> State:
    """A record of zeros."""
    return np.zeros(1, STATE)[0]
