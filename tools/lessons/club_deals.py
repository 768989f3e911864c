"""Deals between two `club` players that keep the hands, which the arena's log leaves out."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.bits import ACES
from ginrummy.kernel.chance import branch
from ginrummy.kernel.club import ALL_ADVICE, club_move
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import unmatched_cards
from ginrummy.kernel.state import CARD_BITS, DISCARD, FULL_STOCK, OVER, VERB_BITS, State

# The columns of a row, from the first player's side. KNOCKED is 1 where that player made the last move.
POINTS, DEALT, HAND, MELDED, OTHER_HAND, KNOCKED = range(6)
ROW_WIDTH = 6
SEVEN = 6

_SEVENS = ACES << SEVEN


@kernel
def _move_keeping_sevens(state: State, seed: int) -> int:
    """Before half-way, it throws a seven only when it has no other loose card to throw."""
    move = club_move(state, seed, ALL_ADVICE)
    throws_a_seven = move & VERB_BITS == DISCARD and _SEVENS >> (move & CARD_BITS) & 1
    taken = state.taken
    is_early = FULL_STOCK - state.stock < FULL_STOCK // 2
    if throws_a_seven and is_early and unmatched_cards(state.hands[state.turn]) & ~(_SEVENS | taken):
        # A card just taken cannot be thrown, so this bars the sevens.
        state.taken |= _SEVENS
        move = club_move(state, seed, ALL_ADVICE)
        state.taken = taken
    return move


@kernel
def fill_club_deals(state: State, seed: int, keeps_sevens: bool, rows: NDArray[np.int64]) -> None:
    """Each deck is played twice, with the first player in either seat."""
    for number in range(len(rows)):
        seat, deck_seed, row = number & 1, branch(seed, number // 2), rows[number]
        shuffle_and_deal(state, deck_seed)
        row[DEALT] = state.hands[seat]
        while state.phase != OVER:
            if keeps_sevens and state.turn == seat:
                play(state, _move_keeping_sevens(state, seed))
            else:
                play(state, club_move(state, seed, ALL_ADVICE))
        row[POINTS] = -state.points if seat else state.points
        row[HAND], row[OTHER_HAND] = state.hands[seat], state.hands[1 - seat]
        row[MELDED] = row[HAND] & ~unmatched_cards(row[HAND])
        row[KNOCKED] = state.points != 0 and state.turn == seat
