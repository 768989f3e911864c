"""Two cards that a third would make a meld, and the cards that would do it."""

from functools import cache
from itertools import combinations

from ginrummy.cards import PACK, CardSet, CardsLike, parse_hand
from ginrummy.rules.layout import is_meld


@cache
def _completing(two: CardSet) -> CardSet:
    return CardSet(card for card in PACK if is_meld(two.plus(card)))


def draws_in(cards: CardSet) -> dict[CardSet, CardSet]:
    """Each pair or near-run among the cards, with its outs."""
    return {two: found for two in map(CardSet, combinations(cards, 2)) if (found := _completing(two))}


def outs(cards: CardsLike) -> CardSet:
    """The other cards that would meld with two of these."""
    held = parse_hand(cards)
    return CardSet(out for found in draws_in(held).values() for out in found if out not in held)
