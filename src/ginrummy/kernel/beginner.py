"""A novice: picks up anything that makes a pair, clings to pairs whose cards are gone, and overlooks runs."""

from ginrummy.kernel.bits import card_value, lowest_card
from ginrummy.kernel.chance import branch, fraction
from ginrummy.kernel.deal import decline, whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import (
    NO_MOVE,
    gin_move,
    kin_of,
    last_take_move,
    loose_cards,
    lowest_discards,
    set_outs,
)
from ginrummy.kernel.state import DISCARD, DISCARDING, KNOCK, LAST_TAKE, MUST_DRAW, TAKE, State

_TEMPTED_BY_A_PAIR, _OVERLOOKS_A_RUN = 0.9, 0.4
_PAIR_WORTH = 10


@kernel
def _wants_open_card(state: State, seed: int) -> bool:
    hand, offered = state.hands[state.turn], 1 << state.top
    loose, mood = loose_cards(hand | offered), fraction(whim(state, seed))
    if not loose & offered:
        is_noticed = set_outs(hand) & offered != 0 or mood > _OVERLOOKS_A_RUN
        return is_noticed and lowest_discards(hand | offered, offered)[0] < least_deadwood(hand)
    makes_pair = kin_of(offered) & loose != offered
    return makes_pair and state.takes_in_a_row < 2 and mood < _TEMPTED_BY_A_PAIR


@kernel
def beginner_move(state: State, seed: int) -> int:
    if state.phase == LAST_TAKE:
        return last_take_move(state, state.limit)
    if state.phase != DISCARDING:
        return TAKE if state.phase != MUST_DRAW and _wants_open_card(state, seed) else decline(state)
    hand = state.hands[state.turn]
    least, discards = lowest_discards(hand, state.taken)
    gin = gin_move(state, hand, least, discards)
    if gin != NO_MOVE:
        return gin
    if least <= state.limit:
        return KNOCK | lowest_card(discards)
    loose = loose_cards(hand)
    choices, word = (loose & ~state.taken) or discards, whim(state, seed)
    best, best_urge = 0, -1e9
    while choices:
        card = lowest_card(choices)
        choices &= choices - 1
        is_paired = kin_of(1 << card) & loose & ~(1 << card) != 0
        urge = card_value(card) - _PAIR_WORTH * is_paired + fraction(branch(word, card))
        if urge > best_urge:
            best, best_urge = card, urge
    return DISCARD | best
