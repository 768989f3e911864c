"""The outlook of somebody who can see the other hand: what the belief network learns to guess."""

from ginrummy.kernel.bits import (
    WHOLE_PACK,
    count_cards,
    in_every_suit,
    in_runs,
    neighbours,
    set_ranks,
)
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.records import Outlook
from ginrummy.kernel.shapes import loose_cards, melding_cards
from ginrummy.kernel.state import State


@kernel
def extending_cards(melded: int) -> int:
    return (neighbours(in_runs(melded)) | in_every_suit(set_ranks(melded))) & ~melded


@kernel
def needs_of(hand: int) -> tuple[int, int, int, int]:
    """Ten cards' loose ones; and the absent cards that would help them, attach to them, and make gin."""
    loose = loose_cards(hand)
    helping = finishing = 0
    outs = melding_cards(hand)
    while outs:
        out = outs & -outs
        outs ^= out
        left = loose_cards(hand | out)
        if not left & out and count_cards(left) <= count_cards(loose):
            helping |= out
            finishing |= out if count_cards(left) <= 1 else 0
    return loose, helping, extending_cards(hand & ~loose) & ~hand, finishing


@kernel
def see_hand(state: State, hand: int, outlook: Outlook) -> None:
    """Fill the outlook of the seat that faces these ten cards."""
    loose, helping, attaching, finishing = needs_of(hand)
    stock = WHOLE_PACK & ~(state.hands[0] | state.hands[1] | state.pile)
    for card in range(64):
        outlook.held[card] = hand >> card & 1
        outlook.spare[card] = loose >> card & 1
        outlook.in_stock[card] = stock >> card & 1
        outlook.helps[card] = helping >> card & 1
        outlook.attaches[card] = attaching >> card & 1
        outlook.finishes[card] = finishing >> card & 1
