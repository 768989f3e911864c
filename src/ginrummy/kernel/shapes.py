"""How a hand stands: its loose cards, and the cards that would help it."""

from ginrummy.kernel.bits import (
    SUIT_WIDTH,
    WHOLE_PACK,
    WHOLE_SUIT,
    card_value,
    in_every_suit,
    in_runs,
    lowest_card,
    neighbours,
    set_ranks,
)
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import least_deadwood, least_deadwood_inline, unmatched_cards
from ginrummy.kernel.state import BIG_GIN, KNOCK, PASS, TAKE, State

NO_MOVE = -1


@kernel
def ranks_of(cards: int) -> int:
    either = cards | (cards >> 32)
    return (either | (either >> SUIT_WIDTH)) & WHOLE_SUIT


@kernel
def kin_of(cards: int) -> int:
    """These cards' ranks and their neighbours in suit."""
    return in_every_suit(ranks_of(cards)) | neighbours(cards)


@kernel
def set_outs(cards: int) -> int:
    """The absent cards of each rank that is held twice or more."""
    both, either = cards & (cards >> 32), cards | (cards >> 32)
    paired = (both | (both >> SUIT_WIDTH) | (either & (either >> SUIT_WIDTH))) & WHOLE_SUIT
    return in_every_suit(paired) & ~cards


@kernel
def run_outs(cards: int) -> int:
    """The absent cards that would lie in a run with two of these."""
    above, under = cards << 1, cards >> 1
    return ((above & (cards << 2)) | (under & (cards >> 2)) | (above & under)) & WHOLE_PACK & ~cards


@kernel
def melding_cards(cards: int) -> int:
    """The absent cards that would be in some meld with two of these."""
    return set_outs(cards) | run_outs(cards)


@kernel
def loose_cards(hand: int) -> int:
    """The deadwood cards. The solver is needed only where a set and a run want the same card."""
    runs, sets = in_runs(hand), hand & in_every_suit(set_ranks(hand))
    return unmatched_cards(hand) if runs & sets else hand & ~(runs | sets)


@kernel
def highest_card(cards: int) -> int:
    """A card of the highest rank among them."""
    ranks = ranks_of(cards)
    ranks |= ranks >> 1
    ranks |= ranks >> 2
    ranks |= ranks >> 4
    ranks |= ranks >> 8
    return lowest_card(cards & in_every_suit(ranks ^ (ranks >> 1)))


@kernel
def total_value(cards: int) -> int:
    total = 0
    while cards:
        total += card_value(lowest_card(cards))
        cards &= cards - 1
    return total


@kernel
def lowest_discards(hand: int, barred: int) -> tuple[int, int]:
    """The least deadwood that a discard can leave, and all the discards that leave it."""
    least, discards = 1 << 30, 0
    rest = hand & ~barred
    while rest:
        bit = rest & -rest
        rest ^= bit
        count = least_deadwood_inline(hand ^ bit)
        discards = (discards if count >= least else 0) | (bit if count <= least else 0)
        least = min(least, count)
    return least, discards


@kernel
def last_take_move(state: State, max_count: int) -> int:
    """Take the last discard if it leaves no more than this to knock with."""
    offered = 1 << state.top
    return TAKE if lowest_discards(state.hands[state.turn] | offered, offered)[0] <= max_count else PASS


@kernel
def gin_move(state: State, hand: int, least: int, discards: int) -> int:
    """Big Gin or gin, given what `lowest_discards` said of the hand; otherwise NO_MOVE."""
    if state.big_gin and least_deadwood(hand) == 0:
        return BIG_GIN
    return KNOCK | lowest_card(discards) if least == 0 else NO_MOVE
