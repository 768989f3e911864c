"""One card, and a set of them."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from functools import cache
from typing import Self, SupportsIndex

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SPADES = SUITS.index("S")
SUIT_WIDTH = 16

_CODES = {SUIT_WIDTH * s + r: rank + suit for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)}
_PACK_MASK = sum(1 << index for index in _CODES)


class Card(int):
    """A card. As an integer it is its bit in a mask, `16 * suit + rank`; as text it is like `TH`."""

    __slots__ = ()

    def __new__(cls, index: SupportsIndex) -> Self:
        if index not in _CODES:
            raise MalformedError("bad-card", Message("cards.bad-number", number=quote(index)))
        return super().__new__(cls, index)

    @property
    def rank(self) -> int:
        """0 for an ace, up to 12 for a king."""
        return self % SUIT_WIDTH

    @property
    def suit(self) -> int:
        """0 to 3 for clubs, diamonds, hearts and spades."""
        return self // SUIT_WIDTH

    @property
    def value(self) -> int:
        """What the card counts as deadwood."""
        return min(self.rank + 1, 10)

    @property
    def symbol(self) -> str:
        """The card as people print it: `10♥`."""
        return RANKS[self.rank].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """The card as people say it: `ten of hearts`."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __bool__(self) -> bool:
        # The ace of clubs is number 0, and still a card.
        return True

    def __repr__(self) -> str:
        return _CODES[self]

    def __format__(self, spec: str) -> str:
        return format(_CODES[self], spec)


PACK = tuple(Card(index) for index in _CODES)
CARD_BY_CODE = {str(card): card for card in PACK}
_BITS = {card: 1 << card for card in PACK}
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (
    (1 << len(RANKS)) - 1 << SUIT_WIDTH * suit for suit in range(len(SUITS))
)


# Masks are unpacked several times a move, so each suit's part is cached: 8,192 entries a suit at most.
@cache
def _cards(suit_mask: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if suit_mask >> card & 1)


@cache
def _codes(suit_mask: int) -> tuple[str, ...]:
    return tuple(codes(_cards(suit_mask)))


@cache
def _value(suit_mask: int) -> int:
    return sum(card.value for card in _cards(suit_mask))


def mask_codes(mask: int) -> list[str]:
    return [
        *_codes(mask & _CLUBS),
        *_codes(mask & _DIAMONDS),
        *_codes(mask & _HEARTS),
        *_codes(mask & _SPADES),
    ]


def mask_value(mask: int) -> int:
    return _value(mask & _CLUBS) + _value(mask & _DIAMONDS) + _value(mask & _HEARTS) + _value(mask & _SPADES)


def codes(cards: Iterable[Card]) -> list[str]:
    """Cards as JSON writes them."""
    return [*map(_CODES.__getitem__, cards)]


class CardSet(AbstractSet[Card]):
    """An immutable set of cards, iterated by suit and then by rank."""

    __slots__ = ("_mask",)

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        mask = 0
        for card in cards:
            try:
                mask |= _BITS[card]
            except (KeyError, TypeError):
                raise MalformedError("bad-card", Message("cards.not-for-a-set", value=quote(card))) from None
        self._mask = mask

    @classmethod
    def from_mask(cls, mask: SupportsIndex) -> Self:
        """The cards whose bits are set."""
        cards = object.__new__(cls)
        cards._mask = int(mask)
        if cards._mask & ~_PACK_MASK:
            raise MalformedError("bad-mask", Message("mask.bad-bit", mask=cards._mask))
        return cards

    @property
    def mask(self) -> int:
        """One bit for each card, as `deadwood_many` takes them."""
        return self._mask

    @property
    def value(self) -> int:
        """What the cards count as deadwood."""
        return mask_value(self._mask)

    def plus(self, card: Card) -> "CardSet":
        """These cards and one more."""
        return CardSet.from_mask(self._mask | 1 << card)

    def minus(self, card: Card) -> "CardSet":
        """These cards without one."""
        return CardSet.from_mask(self._mask & ~(1 << card))

    def codes(self) -> list[str]:
        """The cards as JSON writes them."""
        return mask_codes(self._mask)

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and bool(self._mask >> card & 1)

    def __iter__(self) -> Iterator[Card]:
        mask = self._mask
        return iter(
            _cards(mask & _CLUBS) + _cards(mask & _DIAMONDS) + _cards(mask & _HEARTS) + _cards(mask & _SPADES)
        )

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __eq__(self, other: object) -> bool:
        return self._mask == other._mask if isinstance(other, CardSet) else super().__eq__(other)

    def __hash__(self) -> int:
        return self._hash()

    def __str__(self) -> str:
        return " ".join(self.codes())

    def __repr__(self) -> str:
        return f"CardSet({self})"


def symbols(cards: Iterable[Card]) -> str:
    """Cards as a sentence shows them: `9♥ 10♥ J♥`."""
    return " ".join(card.symbol for card in cards)
