"""Which decisions would make a puzzle, and how many of each kind are wanted."""

from typing import NamedTuple

from ginrummy.kernel.bits import card_value
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.records import Desk
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import highest_card, loose_cards, lowest_discards, melding_cards
from ginrummy.kernel.state import CARD_BITS, DISCARDING, KNOCK, TAKE, State
from ginrummy.practice.puzzles.puzzle import Theme

# From here on, each player has at most four more draws.
LAST_TURNS_STOCK = 10
# A cut in deadwood that would tempt a player to take the open card.
_TEMPTING_GAIN = 4
# How much likelier the highest loose card must be to meld for the opponent than the one thrown.
_MIN_RISK_GAP = 0.1

# A kind is one of these answers, plus LATE in the last turns.
NO_KIND = -1
TAKE_FOR_A_MELD, TAKE_WITH_NO_MELD, LEAVE, SAFE_DISCARD, KNOCK_NOW, WAIT, LATE = range(7)
KINDS = 2 * LATE


class Quota(NamedTuple):
    theme: Theme
    sort: str
    most: int


# Each theme has several answers, so that it cannot be solved by habit.
QUOTAS = {
    TAKE_FOR_A_MELD: Quota("take-or-draw", "take", 100),
    TAKE_WITH_NO_MELD: Quota("take-or-draw", "take", 250),
    LEAVE: Quota("take-or-draw", "leave", 350),
    SAFE_DISCARD: Quota("safe-discards", "discard", 800),
    KNOCK_NOW: Quota("knock-or-wait", "knock", 350),
    WAIT: Quota("knock-or-wait", "wait", 350),
    LATE + TAKE_WITH_NO_MELD: Quota("last-turns", "take", 50),
    LATE + LEAVE: Quota("last-turns", "leave", 80),
    LATE + SAFE_DISCARD: Quota("last-turns", "discard", 250),
    LATE + KNOCK_NOW: Quota("last-turns", "knock", 100),
    LATE + WAIT: Quota("last-turns", "wait", 120),
}


@kernel
def _answer_of(state: State, desk: Desk, best: int) -> int:
    hand = state.hands[state.turn]
    if state.phase != DISCARDING:
        offered = 1 << state.top
        melds = melding_cards(hand) & offered != 0
        if best == TAKE:
            return TAKE_WITH_NO_MELD if loose_cards(hand | offered) & offered else TAKE_FOR_A_MELD
        gain = least_deadwood(hand) - lowest_discards(hand | offered, offered)[0]
        return LEAVE if melds or gain >= _TEMPTING_GAIN else NO_KIND
    if lowest_discards(hand, state.taken)[0] <= state.limit:
        return KNOCK_NOW if best >= KNOCK else WAIT
    thrown, highest = best & CARD_BITS, highest_card(loose_cards(hand) & ~state.taken)
    is_safer = desk.guess.helps[highest] - desk.guess.helps[thrown] >= _MIN_RISK_GAP
    return SAFE_DISCARD if is_safer and card_value(thrown) < card_value(highest) else NO_KIND


@kernel
def kind_of(state: State, desk: Desk, best: int) -> int:
    """For a decision that `expert` has just weighed. NO_KIND where anybody would make the same move."""
    answer = _answer_of(state, desk, best)
    return answer + LATE if answer != NO_KIND and state.stock <= LAST_TURNS_STOCK else answer
