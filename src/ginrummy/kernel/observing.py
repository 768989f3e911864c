"""What `bots/observations.py` makes of a view, made from many states at once."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.bits import SUIT_WIDTH, lowest_card
from ginrummy.kernel.deal import must_knock
from ginrummy.kernel.episodes import Numbers, Records
from ginrummy.kernel.jit import inline_kernel, kernel
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.state import (
    DEAD_STOCK,
    DISCARDING,
    DRAWING,
    FULL_STOCK,
    LAST_TAKE,
    MUST_DRAW,
    NO_CARD,
    OVER,
    PACK_SIZE,
    VOIDED,
    State,
)

PASS_ACTION, DRAW_ACTION, TAKE_ACTION, BIG_GIN_ACTION, FIRST_DISCARD = range(5)
FIRST_KNOCK = FIRST_DISCARD + PACK_SIZE

_FIRST_NUMBER = 9 * PACK_SIZE
_MAX_KNOCK_LIMIT, _MAX_DEALS_WON = 10, 20


@kernel
def _mark(row: NDArray[np.float32] | NDArray[np.int8], start: int, cards: int) -> None:
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        row[start + card // SUIT_WIDTH * 13 + card % SUIT_WIDTH] = 1


@kernel
def _knocks_and_gins(hand: int, barred: int, limit: int) -> tuple[int, int]:
    """The cards that the hand could knock with, and those of them that make gin."""
    knocks, gins, rest = 0, 0, hand & ~barred
    while rest:
        bit = rest & -rest
        rest ^= bit
        count = least_deadwood(hand ^ bit)
        knocks |= bit if count <= limit else 0
        gins |= bit if count == 0 else 0
    return knocks, gins


@inline_kernel
def _mark_legal(state: State, must_gin: bool, mask: NDArray[np.int8]) -> None:
    """Once the deal is over, only the pass is marked, since a policy cannot sample from nothing."""
    hand, phase = state.hands[state.turn], state.phase
    if phase == DISCARDING:
        knocks, gins = _knocks_and_gins(hand, state.taken, state.limit)
        is_forced = must_gin and gins != 0
        _mark(mask, FIRST_KNOCK, gins if is_forced else knocks)
        _mark(mask, FIRST_DISCARD, 0 if is_forced or must_knock(state) else hand & ~state.taken)
        mask[BIG_GIN_ACTION] = state.big_gin != 0 and least_deadwood(hand) == 0
    elif phase == LAST_TAKE:
        offered = 1 << state.top
        mask[PASS_ACTION] = 1
        mask[TAKE_ACTION] = _knocks_and_gins(hand | offered, offered, state.limit)[0] != 0
    else:
        mask[DRAW_ACTION if (phase == DRAWING) | (phase == MUST_DRAW) else PASS_ACTION] = 1
        mask[TAKE_ACTION] = (phase != MUST_DRAW) & (phase != OVER)


@kernel
def observe(
    states: Records,
    episodes: Records,
    games: Numbers,
    seats: Numbers,
    must_gin: bool,
    observations: NDArray[np.float32],
    masks: NDArray[np.int8],
) -> None:
    """Fill a row of zeros for each of these games. Its seat is on turn, unless the game is over."""
    for place in range(len(games)):
        game = games[place]
        state, episode, row, own = states[game], episodes[game], observations[place], seats[game]
        open_card = 0 if episode.open_card == NO_CARD else 1 << episode.open_card
        # The simulator takes no note of the pass that voids a deal.
        is_void = state.phase == OVER and state.outcome == VOIDED
        left_last = open_card if is_void and state.last_take and state.stock == DEAD_STOCK else 0
        _mark(row, 0, state.hands[own])
        _mark(row, PACK_SIZE, open_card)
        _mark(row, 2 * PACK_SIZE, state.pile)
        for side in range(2):
            seat = own ^ side
            _mark(row, (3 + side) * PACK_SIZE, state.shown[seat])
            _mark(row, (5 + side) * PACK_SIZE, state.thrown[seat])
            _mark(row, (7 + side) * PACK_SIZE, state.passed[seat] | (left_last if seat == state.turn else 0))
            row[_FIRST_NUMBER + 4 + side] = min(1.0, state.score[seat] / episode.target)
            row[_FIRST_NUMBER + 6 + side] = min(1.0, state.deals_won[seat] / _MAX_DEALS_WON)
        row[_FIRST_NUMBER], row[_FIRST_NUMBER + 1] = state.stock / FULL_STOCK, state.limit / _MAX_KNOCK_LIMIT
        row[_FIRST_NUMBER + 2], row[_FIRST_NUMBER + 3] = state.dealer == own, state.multiplier > 1
        _mark_legal(state, must_gin, masks[place])
