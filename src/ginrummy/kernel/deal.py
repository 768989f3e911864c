"""The fast deal simulator. It trusts its moves; the referee is the judge of what is legal."""

import numpy as np

from ginrummy.kernel.bits import SUIT_WIDTH, card_value
from ginrummy.kernel.chance import below, branch
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.layoffs import best_layoffs
from ginrummy.kernel.melds import best_sets, least_deadwood, runs_beside
from ginrummy.kernel.state import (
    BIG_GIN,
    BIG_GIN_EXTRA,
    CARD_BITS,
    DEAD_STOCK,
    DISCARDING,
    DRAW,
    DRAWING,
    FULL_STOCK,
    HAND_SIZE,
    KNOCK,
    KNOCKED,
    LAST_TAKE,
    MAX_TAKES,
    MUST_DRAW,
    NO_CARD,
    OFFERING,
    OVER,
    PACK_SIZE,
    PASS,
    TAKE,
    UNDERCUT,
    UPCARD_LIMIT,
    VOIDED,
    WENT_BIG_GIN,
    WENT_GIN,
    State,
)

_SPADES = 3


@kernel
def open_deal(state: State, upcard: int) -> None:
    """Set out all that is public at the start of a deal. The upcard may be NO_CARD."""
    state.limit = state.limit_rule
    if state.limit_rule == UPCARD_LIMIT:
        state.limit = card_value(upcard) if card_value(upcard) > 1 else 0
    state.multiplier = 2 if state.spades_double and upcard // SUIT_WIDTH == _SPADES else 1
    state.phase, state.pile = (DISCARDING, 0) if upcard == NO_CARD else (OFFERING, 1 << upcard)
    state.turn, state.stock = 1 - state.dealer, FULL_STOCK
    state.top, state.taken, state.takes_in_a_row = upcard, 0, 0
    state.outcome, state.winner, state.points, state.payoff_unit = VOIDED, 0, 0, 0
    for seat in range(2):
        state.turns[seat] = state.shown[seat] = state.thrown[seat] = state.passed[seat] = 0
        state.recent_throws[seat] = state.hands[seat] = 0


@kernel
def shuffle_and_deal(state: State, seed: int) -> None:
    deck = state.deck
    for position in range(PACK_SIZE):
        other = below(branch(seed, position), position + 1)
        deck[position] = deck[other]
        deck[other] = position // 13 * SUIT_WIDTH + position % 13
    next_card = int(np.int64(deck[2 * HAND_SIZE]))
    open_deal(state, NO_CARD if state.deals_eleven else next_card)
    state.hands[1 - state.dealer] = state.deals_eleven << next_card
    for position in range(HAND_SIZE):
        state.hands[1 - state.dealer] |= 1 << deck[position]
        state.hands[state.dealer] |= 1 << deck[HAND_SIZE + position]


@kernel
def _note_pass(state: State) -> None:
    state.passed[state.turn] |= 1 << state.top
    state.refused_on[state.turn, state.top] = state.turns[state.turn]


@pasted_kernel
def _discard(state: State, card: int) -> None:
    seat, bit = state.turn, 1 << card
    state.hands[seat] &= ~bit
    state.shown[seat] &= ~bit
    state.thrown[seat] |= bit
    state.recent_throws[seat] = state.recent_throws[seat] << 8 | card_value(card)
    state.turns[seat] += 1
    state.refused_on[seat, card] = state.turns[seat]
    state.pile |= bit
    state.top, state.taken, state.turn = card, 0, 1 - seat
    if state.stock == DEAD_STOCK:
        state.phase = LAST_TAKE if state.last_take else OVER
    else:
        state.phase = OVER if state.takes_in_a_row == MAX_TAKES else DRAWING


@kernel
def play_on(state: State, move: int) -> None:
    """Make any move but a knock."""
    seat = state.turn
    if move == PASS and state.phase == LAST_TAKE:
        state.phase = OVER
    elif move == PASS:
        _note_pass(state)
        state.phase = MUST_DRAW if seat == state.dealer else OFFERING
        state.turn = 1 - seat
    elif move == DRAW:
        _note_pass(state)
        state.hands[seat] |= 1 << state.deck[PACK_SIZE - state.stock]
        state.stock -= 1
        state.phase, state.takes_in_a_row = DISCARDING, 0
    elif move == TAKE:
        state.taken = 1 << state.top
        state.hands[seat] |= state.taken
        state.shown[seat] |= state.taken
        state.pile ^= state.taken
        state.takes_in_a_row += 1
        state.phase, state.top = DISCARDING, NO_CARD
    else:
        _discard(state, move & CARD_BITS)


@kernel
def knock_points(state: State, knocker: int, defender: int) -> int:
    """The knocker's points for laying down these ten cards; negative for an undercut."""
    count = least_deadwood(knocker)
    if count == 0:
        return int(state.gin_bonus) + least_deadwood(defender)
    sets = best_sets(knocker)
    margin = least_deadwood(defender & ~best_layoffs(runs_beside(knocker, sets), sets, defender)) - count
    return margin if margin > 0 else margin - int(state.undercut_bonus)


@kernel
def play(state: State, move: int) -> None:
    """Make any move."""
    if move < KNOCK:
        play_on(state, move)
        return
    seat = state.turn
    if move != BIG_GIN:
        state.top = move & CARD_BITS
        state.hands[seat] &= ~(1 << state.top)
    points = knock_points(state, state.hands[seat], state.hands[1 - seat])
    if move == BIG_GIN:
        state.outcome = WENT_BIG_GIN
        points += BIG_GIN_EXTRA
    elif least_deadwood(state.hands[seat]) == 0:
        state.outcome = WENT_GIN
    else:
        state.outcome = KNOCKED if points > 0 else UNDERCUT
    state.winner = seat ^ (state.outcome == UNDERCUT)
    state.phase, state.points = OVER, -points if seat else points


@kernel
def must_knock(state: State) -> bool:
    """Whether the seat on turn has taken the last discard, or is being offered it."""
    return bool(state.phase == LAST_TAKE or (state.stock == DEAD_STOCK and state.taken != 0))


@kernel
def decline(state: State) -> int:
    """The move that leaves the open card where it is."""
    return PASS if (state.phase == OFFERING) | (state.phase == LAST_TAKE) else DRAW


@kernel
def whim(state: State, seed: int) -> int:
    """A random word that depends only on the seed and on what the seat on turn can see."""
    return branch(branch(seed, state.hands[state.turn]), state.pile + state.score[0] + state.score[1])
