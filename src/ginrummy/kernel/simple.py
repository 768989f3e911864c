"""The research baseline: take what melds, throw what leaves the least, and knock at the first chance."""

from ginrummy.kernel.bits import count_cards, in_any_meld, lowest_card
from ginrummy.kernel.chance import below
from ginrummy.kernel.deal import decline, whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import last_take_move, lowest_discards
from ginrummy.kernel.state import BIG_GIN, DISCARD, DISCARDING, KNOCK, LAST_TAKE, MUST_DRAW, TAKE, State


@kernel
def simple_move(state: State, seed: int) -> int:
    hand = state.hands[state.turn]
    if state.phase == LAST_TAKE:
        return last_take_move(state, state.limit)
    if state.phase != DISCARDING:
        offered = 1 << state.top
        wanted = state.phase != MUST_DRAW and in_any_meld(hand | offered) & offered != 0
        return TAKE if wanted else decline(state)
    if state.big_gin and least_deadwood(hand) == 0:
        return BIG_GIN
    least, discards = lowest_discards(hand, state.taken)
    for _ in range(below(whim(state, seed), count_cards(discards))):
        discards &= discards - 1
    return (KNOCK if least <= state.limit else DISCARD) | lowest_card(discards)
