"""Rebuilding, from a deal's public moves, what the seat on turn knows."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.bits import count_cards
from ginrummy.kernel.deal import must_knock, open_deal, play_on
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.state import (
    CARD_BITS,
    DISCARD,
    DISCARDING,
    DRAW,
    DRAWING,
    HAND_SIZE,
    LAST_TAKE,
    MUST_DRAW,
    OFFERING,
    OVER,
    PASS,
    TAKE,
    VERB_BITS,
    State,
)


@pasted_kernel
def _could_follow(state: State, move: int) -> bool:
    phase: int = state.phase
    if phase == DISCARDING:
        elsewhere: int = state.pile | state.shown[1 - state.turn] | state.taken
        is_discard = move & VERB_BITS == DISCARD and not must_knock(state)
        return is_discard and elsewhere >> (move & CARD_BITS) & 1 == 0
    if (phase == OFFERING) | (phase == LAST_TAKE):
        return (move == PASS) | (move == TAKE)
    return (move == DRAW and phase == MUST_DRAW) or (phase == DRAWING and (move == DRAW) | (move == TAKE))


@pasted_kernel
def retrace(state: State, upcard: int, moves: NDArray[np.int64]) -> bool:
    """Open a deal and make these moves, none of them a knock. False where no deal could have gone so."""
    open_deal(state, upcard)
    for move in moves:
        if not _could_follow(state, move):
            return False
        play_on(state, move)
    return True


@kernel
def follow(
    state: State, standing: tuple[int, int, int, int, int], upcard: int, moves: NDArray[np.int64], hand: int
) -> bool:
    """False where no deal could have gone this way. The other hand gets only the cards seen taken."""
    state.score[0], state.score[1], state.deals_won[0], state.deals_won[1], state.dealer = standing
    if not retrace(state, upcard, moves):
        return False
    seat, theirs = state.turn, state.shown[1 - state.turn]
    state.hands[seat], state.hands[1 - seat] = hand, theirs
    return bool(
        state.phase != OVER
        and count_cards(hand) == HAND_SIZE + (state.phase == DISCARDING)
        and count_cards(theirs) <= HAND_SIZE
        and hand & (state.pile | theirs) | state.shown[seat] & ~hand == 0
    )
