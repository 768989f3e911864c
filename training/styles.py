"""A continuous family of opponents. A style is a row of numbers: its traits, and then the finer points."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.beginner import beginner_move
from ginrummy.kernel.bits import card_value, count_cards, lowest_card
from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.club import ALL_ADVICE, KNOCK_EARLY, club_move
from ginrummy.kernel.deal import decline, whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import loose_cards, lowest_discards
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import (
    CARD_BITS,
    CARELESS,
    DEAD_STOCK,
    DISCARD,
    DISCARDING,
    EARLY_COUNT,
    KNOCK,
    LATE_COUNT,
    LIKE_BEGINNER,
    LIKE_CLUB,
    LIKE_EXPERT,
    LIKE_SIMPLE,
    MUST_DRAW,
    TAKE,
    TRAITS,
    WEIGHS_KNOCKS,
    State,
)

(
    ADVICE,  # which pieces its `club` follows
    TURNING_STOCK,  # where its knocking count starts to move from the early one to the late
    WHIMSY,  # how often it picks that count at random
    OWN_KNOCKS,  # 1 leaves each knock to the bot that makes the move
    TEMPER,  # bends its `expert`'s payoffs: above 0 towards any win, and below 0 towards gin
    IS_LEARNER,  # 1 is self-play
    QUIRK,  # a habit that is kept out of training, or 0
    STYLE_WIDTH,
) = range(TRAITS, TRAITS + 8)
TAKES_LOW_CARDS, SHUNS_THE_PILE = 1, 2

# At a carelessness of 1.
_WILD_DISCARDS, _WILD_DRAWS = 0.3, 0.15
_LOW_CARD = 4

Style = NDArray[np.float32]


def style(values: dict[int, float]) -> Style:
    """A row with these columns set."""
    row = np.zeros(STYLE_WIDTH, np.float32)
    for column, value in ({ADVICE: ALL_ADVICE, TURNING_STOCK: 16} | values).items():
        row[column] = value
    return row


_AT_ONCE = {EARLY_COUNT: 1.0, LATE_COUNT: 1.0}
# These four are the bots of the ladder, move for move. `expert`'s counts are only typical of it.
SIMPLE = style({LIKE_SIMPLE: 1, OWN_KNOCKS: 1, **_AT_ONCE})
BEGINNER = style({LIKE_BEGINNER: 1, OWN_KNOCKS: 1, **_AT_ONCE})
CLUB = style({LIKE_CLUB: 1, OWN_KNOCKS: 1, EARLY_COUNT: 1})
EXPERT = style({LIKE_EXPERT: 1, OWN_KNOCKS: 1, WEIGHS_KNOCKS: 1, EARLY_COUNT: 0.5})
GIN_SEEKER = style({LIKE_CLUB: 1})
HASTY_EXPERT = style({LIKE_EXPERT: 1, **_AT_ONCE})

# Training meets no quirk, and nobody who knocks more freely late than early.
HELD_OUT = {
    "magpie": style({LIKE_CLUB: 1, EARLY_COUNT: 0.6, LATE_COUNT: 0.6, QUIRK: TAKES_LOW_CARDS}),
    "hermit": style({LIKE_SIMPLE: 0.5, LIKE_CLUB: 0.5, QUIRK: SHUNS_THE_PILE, **_AT_ONCE}),
    "late knocker": style({LIKE_EXPERT: 1, LATE_COUNT: 1, TURNING_STOCK: 26}),
}


def random_style(random: np.random.Generator) -> Style:
    """Any blend of the four bots, knocking by any rule, and as careless or erratic as may be."""
    row = style({TURNING_STOCK: random.uniform(12, 31)})
    row[: LIKE_EXPERT + 1] = random.dirichlet([0.2, 0.3, 0.12, 0.25])
    if random.random() < 0.5:
        row[ADVICE] = random.integers(ALL_ADVICE + 1)
    if random.random() < 0.4:
        row[CARELESS] = random.random() ** 2
    if random.random() < 0.4 * row[LIKE_EXPERT] ** 2:
        row[: LIKE_EXPERT + 1], row[TEMPER] = EXPERT[: LIKE_EXPERT + 1], random.uniform(-1, 1)
        row[[OWN_KNOCKS, WEIGHS_KNOCKS]], row[EARLY_COUNT] = 1, (1 + row[TEMPER]) / 2
        return row
    row[EARLY_COUNT] = np.clip(random.uniform(-0.15, 1.5), 0, 1)
    row[LATE_COUNT] = row[EARLY_COUNT] * np.clip(random.uniform(-0.4, 1.6), 0, 1)
    if random.random() < 0.25:
        row[WHIMSY] = random.uniform(0, 0.6)
    return row


@kernel
def _styled_draw(state: State, row: Floats, move: int, word: int) -> int:
    if state.phase == MUST_DRAW or state.takes_in_a_row > 2:
        return move
    hand, offered = state.hands[state.turn], 1 << state.top
    if row[QUIRK]:
        least = lowest_discards(hand | offered, offered)[0]
        if row[QUIRK] == SHUNS_THE_PILE:
            return move if least <= state.limit else decline(state)
        if card_value(state.top) <= _LOW_CARD and least < least_deadwood(hand):
            return TAKE
    if fraction(word) < _WILD_DRAWS * row[CARELESS]:
        return decline(state) if move == TAKE else TAKE
    return move


@kernel
def _styled_discard(state: State, row: Floats, move: int, word: int) -> int:
    hand = state.hands[state.turn]
    least, lowest = lowest_discards(hand, state.taken)
    if least == 0 or (row[OWN_KNOCKS] and move >= KNOCK):
        return move
    if not row[OWN_KNOCKS]:
        earliness = min(1.0, (state.stock - DEAD_STOCK) / (row[TURNING_STOCK] - DEAD_STOCK))
        usual = row[LATE_COUNT] + earliness * (row[EARLY_COUNT] - row[LATE_COUNT])
        if fraction(branch(word, 0)) < row[WHIMSY]:
            usual = 1.1 * fraction(branch(word, 1))
        if least <= min(state.limit, 10 * usual + 1e-3):
            return KNOCK | lowest_card(lowest)
    choices = loose_cards(hand) & ~state.taken
    if choices and fraction(word) < _WILD_DISCARDS * row[CARELESS]:
        for _ in range(below(branch(word, 2), count_cards(choices))):
            choices &= choices - 1
        return DISCARD | lowest_card(choices)
    return DISCARD | move & CARD_BITS


@kernel
def styled_move(state: State, row: Floats, mind: Mind, desk: Desk, seed: int) -> int:
    """The move of a player in this style, whose `expert` has this mind. There must be no last take."""
    word = whim(state, seed)
    roll = fraction(branch(word, 70))
    if roll < row[LIKE_EXPERT]:
        move = first_move(expert_candidate(state, mind, desk))
    elif roll < row[LIKE_EXPERT] + row[LIKE_SIMPLE]:
        move = simple_move(state, seed)
    elif roll < row[LIKE_EXPERT] + row[LIKE_SIMPLE] + row[LIKE_BEGINNER]:
        move = beginner_move(state, seed)
    else:
        advice = int(row[ADVICE])
        move = club_move(state, seed, advice if row[OWN_KNOCKS] else advice & ~KNOCK_EARLY)
    if state.phase == DISCARDING:
        return _styled_discard(state, row, move, branch(word, 71))
    return _styled_draw(state, row, move, branch(word, 71))
