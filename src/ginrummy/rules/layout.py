"""A hand arranged into melds and deadwood."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ginrummy import kernel
from ginrummy.cards import Card, CardSet, CardsLike, parse_hand
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules.units import Json

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

HAND_SIZE = 10


def is_set(cards: CardSet) -> bool:
    return len(cards) >= 3 and len({card.rank for card in cards}) == 1


def is_run(cards: CardSet) -> bool:
    return len(cards) >= 3 and max(cards) - min(cards) == len(cards) - 1


def is_meld(cards: CardSet) -> bool:
    return is_set(cards) or is_run(cards)


@dataclass(frozen=True, slots=True)
class Layout:
    """Melds, and the cards left outside them."""

    melds: tuple[CardSet, ...]
    unmatched: CardSet

    @classmethod
    def declared(cls, hand: CardSet, groups: Iterable[CardSet]) -> Self:
        """The layout that a player names, if it is a legal one for this hand."""
        melds = tuple(groups)
        left = hand.mask
        for meld in melds:
            for card in meld:
                if card not in hand:
                    raise IllegalError("bad-layout", Message("layout.not-held", card=str(card)))
                if not left >> card & 1:
                    raise IllegalError("bad-layout", Message("layout.card-twice", card=str(card)))
            if not is_meld(meld):
                raise IllegalError("bad-layout", Message("layout.not-a-meld", cards=meld.codes()))
            left &= ~meld.mask
        return cls(melds, CardSet.from_mask(left))

    @property
    def deadwood(self) -> int:
        return self.unmatched.value

    def as_json(self) -> Json:
        melds = [meld.codes() for meld in self.melds]
        return {"deadwood": self.deadwood, "melds": melds, "unmatched": self.unmatched.codes()}


def _split(hand: int, sets: int) -> tuple[list[int], int]:
    """The melds and the deadwood, as masks. What does not go into sets forms runs where it can."""
    runs = kernel.melds.runs_beside(hand, sets)
    unmatched = hand & ~(sets | runs)
    melds = []
    while sets:
        rank = (sets.bit_length() - 1) % kernel.bits.SUIT_WIDTH
        melds.append(sets & kernel.bits.ACES << rank)
        sets &= ~melds[-1]
    while runs:
        # Adding the lowest bit carries through exactly the lowest run.
        melds.append(runs & ~(runs + (runs & -runs)))
        runs &= ~melds[-1]
    return melds, unmatched


def _layout_with(hand: CardSet, sets: int) -> Layout:
    melds, unmatched = _split(hand.mask, sets)
    return Layout(tuple(map(CardSet.from_mask, melds)), CardSet.from_mask(unmatched))


def solve_mask(hand: int) -> tuple[list[int], int]:
    """`solve` in masks, for a hand that is known to be one: its melds and its deadwood."""
    return _split(hand, kernel.melds.best_sets(hand))


def _read_hand(cards: CardsLike) -> CardSet:
    hand = parse_hand(cards)
    if len(hand) > kernel.melds.MAX_CARDS:
        raise MalformedError(
            "hand-size", Message("layout.too-many-cards", limit=kernel.melds.MAX_CARDS, size=len(hand))
        )
    return hand


def solve(cards: CardsLike) -> Layout:
    """The layout of 1 to 11 cards with the least deadwood; among equals, the hardest to lay off on."""
    hand = _read_hand(cards)
    return _layout_with(hand, kernel.melds.best_sets(hand.mask))


def deadwood(cards: CardsLike) -> int:
    """The least deadwood of 1 to 11 cards."""
    return kernel.melds.least_deadwood(_read_hand(cards).mask)


def deadwood_many(masks: "ArrayLike") -> "NDArray[np.int64]":
    """The least deadwood of each hand in an array of masks, in an array of the same shape.

    A mask has bit `16 * suit + rank` set for each of up to 11 cards.
    """
    import numpy as np

    given = np.asarray(masks)
    if given.size and given.dtype.kind not in "iu":
        raise MalformedError("bad-mask", Message("mask.not-integers", dtype=str(given.dtype)))
    hands = np.require(given, np.uint64, ["C", "W"]).reshape(-1)
    counts = np.empty(len(hands), np.int64)
    bad = kernel.melds.fill_deadwood(hands.view(np.int64), counts)
    if bad >= 0:
        message = Message("mask.not-a-hand", index=bad, mask=int(hands[bad]), limit=kernel.melds.MAX_CARDS)
        raise MalformedError("bad-mask", message)
    return counts.reshape(given.shape)


def deadwood_after_discards(hand: CardSet) -> dict[Card, int]:
    """What discarding each card would leave."""
    return dict(zip(hand, kernel.melds.deadwood_after_each(hand.mask), strict=True))


def knock_layouts(hand: CardSet, limit: int) -> list[Layout]:
    """The layouts within the limit that are worth offering a knocker, the automatic one first."""
    choices, best = kernel.melds.set_choices(hand.mask, limit), kernel.melds.best_sets(hand.mask)
    others = filter(_is_complete, (_layout_with(hand, sets) for sets in choices if sets != best))
    return [_layout_with(hand, best), *sorted(others, key=lambda layout: layout.deadwood)] if choices else []


def _is_complete(layout: Layout) -> bool:
    """Whether no meld can be made from the deadwood, and none of it would be a set's fourth card."""
    spare = layout.unmatched
    set_ranks = {min(meld).rank for meld in layout.melds if is_set(meld)}
    return kernel.melds.least_deadwood(spare.mask) == spare.value and all(
        c.rank not in set_ranks for c in spare
    )
