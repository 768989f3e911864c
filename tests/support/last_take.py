"""A deal with no upcard that runs to the last take, if both players throw every card that they draw."""

from tests.support.dealing import stacked

TERMS = {"house": {"opening": "eleven", "last_take": True, "knock_limit": 5}}
# With the last card, the 8C, this hand can throw the KD and knock with 3.
CAN_KNOCK = "AS 2S 3S 4H 4D 4C 9C TC 3D KD"
CANNOT_KNOCK = "AS 2S 3S 4H 4D 4C 9C TC QH KD"
OTHER_HAND = "5D 6D 7D 6S 7S 8S 2H 9H JS KH"
ELEVENTH, LAST = "QS", "8C"


def deck_for(non_dealer):
    deck = [str(card) for card in stacked(non_dealer, OTHER_HAND, ELEVENTH) if str(card) != LAST]
    return [*deck[:-2], LAST, *deck[-2:]]


def moves_to_the_last_discard(deck):
    """Each move with its seat, where seat 1 deals. Seat 1 is left holding the last card."""
    moves = [(0, f"discard {ELEVENTH}")]
    for turn, card in enumerate(deck[21:-2], 1):
        moves += [(turn % 2, "draw"), (turn % 2, f"discard {card}")]
    return moves[:-1]
