"""The moves worth weighing. A take and the discard that follows it are one candidate."""

from ginrummy.kernel.bits import card_value, count_cards, lowest_card
from ginrummy.kernel.deal import decline, must_knock, play
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.belief import cards_within_reach
from ginrummy.kernel.learned.records import Desk
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import (
    NO_MOVE,
    gin_move,
    highest_card,
    kin_of,
    loose_cards,
    lowest_discards,
    melding_cards,
)
from ginrummy.kernel.state import CARD_BITS, DISCARD, DISCARDING, KNOCK, MUST_DRAW, TAKE, State

AFTER_TAKING = 1 << 9

_LOW_CARD = 5
_LAST_DRAWS_STOCK = 5
_MAX_IDLE_TAKES = 6


@kernel
def first_move(candidate: int) -> int:
    return TAKE if candidate & AFTER_TAKING else candidate


@kernel
def play_candidate(state: State, candidate: int) -> None:
    if candidate & AFTER_TAKING:
        play(state, int(TAKE))
    play(state, candidate & ~AFTER_TAKING)


@kernel
def thrown_bit(candidate: int) -> int:
    """The card that the candidate gives up; 0 for a draw or a pass."""
    return 1 << (candidate & CARD_BITS) if candidate >= DISCARD else 0


@kernel
def kept_by(state: State, candidate: int) -> int:
    """The ten cards that the candidate leaves."""
    if candidate < DISCARD:
        return int(state.hands[state.turn])
    return cards_within_reach(state) ^ thrown_bit(candidate)


@kernel
def _sensible_discards(state: State, hand: int) -> int:
    """The loose cards, and melded ones that can be spared. At the very end, safety may be worth a meld."""
    if state.stock <= _LAST_DRAWS_STOCK:
        return hand
    discards = loose_cards(hand)
    tolerated = least_deadwood(hand) + (4 if count_cards(discards) <= 4 else -1)
    melded = hand & ~discards
    while melded:
        bit = melded & -melded
        melded ^= bit
        discards |= bit if least_deadwood(hand ^ bit) <= tolerated else 0
    return discards


@pasted_kernel
def _discards_after_taking(state: State, hand: int) -> int:
    """A card that melds nothing is looked at only if it is low or pairs up, and with few discards."""
    offered, loose = 1 << state.top, loose_cards(hand)
    if state.takes_in_a_row >= _MAX_IDLE_TAKES:
        improves = lowest_discards(hand, offered)[0] < least_deadwood(hand ^ offered)
        return _sensible_discards(state, hand) if improves else 0
    if melding_cards(hand ^ offered) & offered or state.stock <= _LAST_DRAWS_STOCK:
        return _sensible_discards(state, hand)
    others = loose ^ offered
    if not others or (
        card_value(state.top) > _LOW_CARD and not melding_cards(loose) & ~melding_cards(others)
    ):
        return 0
    idle, rest = 0, others
    while rest:
        bit = rest & -rest
        rest ^= bit
        idle |= 0 if kin_of(bit) & loose & ~bit else bit
    discards = 1 << highest_card(others)
    idle &= ~discards
    return discards | 1 << highest_card(idle) if idle else discards


@kernel
def list_candidates(state: State, desk: Desk) -> int:
    """Fill `desk.candidates`, and count them. Gin is never passed up."""
    candidates, hand = desk.candidates, cards_within_reach(state)
    is_drawing = state.phase != DISCARDING
    candidates[0] = decline(state)
    if state.phase == MUST_DRAW:
        return 1
    barred = 1 << state.top if is_drawing else state.taken
    prefix = AFTER_TAKING if is_drawing else 0
    least, lowest = lowest_discards(hand, barred)
    gin = gin_move(state, hand, least, lowest)
    if gin != NO_MOVE:
        candidates[0] = prefix | gin
        return 1
    count = int(is_drawing)
    if least <= state.limit:
        candidates[count] = prefix | KNOCK | lowest_card(lowest)
        count += 1
    if must_knock(state):
        return count
    discards = _discards_after_taking(state, hand) if is_drawing else _sensible_discards(state, hand) | lowest
    discards &= ~barred
    while discards:
        candidates[count] = prefix | DISCARD | lowest_card(discards)
        discards &= discards - 1
        count += 1
    return count
