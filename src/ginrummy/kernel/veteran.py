"""What sets `veteran` apart from `expert`: a short memory, no eye for the opponent, and haste."""

from typing import Any

from numpy.typing import NDArray

from ginrummy.kernel.bits import lowest_card
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.shapes import NO_MOVE, gin_move, lowest_discards
from ginrummy.kernel.state import DISCARDING, KNOCK, TRAITS, State

# These two were tuned so that it beats `club` in about 62% of games.
REMEMBERED_TURNS = 4
HASTY_STOCK = 22


@kernel
def hasty_knock(state: State) -> int:
    """Early in a deal, the first knock that it can make. Otherwise, and for gin, NO_MOVE."""
    if state.phase != DISCARDING or state.stock < HASTY_STOCK:
        return NO_MOVE
    hand = state.hands[state.turn]
    least, discards = lowest_discards(hand, state.taken)
    if least > state.limit or gin_move(state, hand, least, discards) != NO_MOVE:
        return NO_MOVE
    return KNOCK | lowest_card(discards)


@kernel
def recall(state: State, memory: NDArray[Any]) -> None:
    """Set `memory[0]` to the deal as the seat on turn remembers it.

    A forgotten card counts as unseen, so the policy goes on waiting for cards that can never come.
    """
    memory[0] = state
    recalled, own = memory[0], state.turn
    # A seat has thrown or passed every card that is buried in the pile.
    forgotten, cards = 0, state.pile & (state.thrown[own] | state.passed[own])
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if card != state.top and state.turns[own] - state.refused_on[own, card] >= REMEMBERED_TURNS:
            forgotten |= 1 << card
    recalled.pile &= ~forgotten
    recalled.shown[1 - own] = recalled.payoff_unit = 0
    for seat in range(2):
        recalled.thrown[seat] &= ~forgotten
        recalled.passed[seat] &= ~forgotten
        for trait in range(TRAITS):
            recalled.reading[seat, trait] = 0
