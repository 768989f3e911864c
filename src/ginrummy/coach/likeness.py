"""Whether a hand that somebody entered would get them advice about a hand that they hold."""

from collections.abc import Collection
from itertools import permutations

from ginrummy.cards import Card

# How many cards must agree. Changing more than three leaves a hand whose advice is of little use.
_MIN_ALIKE = 7
# Fewer than ten cards get only their melds and outs, so a short list must agree throughout.
_MIN_ALIKE_IN_A_SHORT_LIST = 5
# Moving every rank keeps the melds and outs. There are many ways to, so chance alone must not be enough.
_MIN_ALIKE_IN_OTHER_RANKS = 8

_RANKS = 13
_SUITS = 4


def is_close(entered: Collection[Card], held: Collection[Card]) -> bool:
    """It sees through a few changed cards, swapped suits, and ranks moved up, down or end for end."""
    theirs, ours = _by_suit(entered), _by_suit(held)
    if _most_alike(theirs, ours) >= max(_MIN_ALIKE_IN_A_SHORT_LIST, min(_MIN_ALIKE, len(entered))):
        return True
    moved = (
        [{direction * rank + shift for rank in ranks} for ranks in theirs]
        for direction in (1, -1)
        for shift in range(-_RANKS, 2 * _RANKS)
    )
    return any(_most_alike(each, ours) >= _MIN_ALIKE_IN_OTHER_RANKS for each in moved)


def _by_suit(cards: Collection[Card]) -> list[set[int]]:
    return [{card.rank for card in cards if card.suit == suit} for suit in range(_SUITS)]


def _most_alike(one: list[set[int]], another: list[set[int]]) -> int:
    """The most cards in common, over every way of matching up the suits."""
    common = [[len(ranks & others) for others in another] for ranks in one]
    if sum(map(max, common)) < _MIN_ALIKE_IN_A_SHORT_LIST:
        return 0
    return max(
        sum(row[suit] for row, suit in zip(common, order, strict=True))
        for order in permutations(range(_SUITS))
    )
