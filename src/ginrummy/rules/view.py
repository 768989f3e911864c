"""What one seat may know. Every browser, bot and coach gets this and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from ginrummy.cards import Card, CardSet, parse_card, parse_cards, parse_hand
from ginrummy.cards.card import codes
from ginrummy.errors import GinError, MalformedError
from ginrummy.rules import fields
from ginrummy.rules.deal import FULL_STOCK, Deal
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.move import Move, Played
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.terms import GIN_KNOCK_LIMIT, Terms
from ginrummy.rules.units import Json, Pair, Seat

_HIGHEST_SCORE = 10**9


@dataclass(frozen=True, slots=True)
class View:
    """One seat's view of a deal. `pile` ends with its top card; `moves` is this deal's public history."""

    terms: Terms
    score: Pair
    deals_won: Pair
    seat: Seat
    dealer: Seat
    turn: Seat | None
    knock_limit: int
    upcard: Card
    pile: tuple[Card, ...]
    stock: int
    hand: CardSet
    moves: tuple[Played, ...]
    legal: tuple[Move, ...]

    @classmethod
    def of(cls, pad: ScorePad, deal: Deal, seat: Seat) -> Self:
        """The allow-list, by which a deal's truth becomes a seat's knowledge."""
        return cls(
            terms=deal.terms,
            score=pad.score,
            deals_won=pad.deals_won,
            seat=seat,
            dealer=deal.dealer,
            turn=deal.turn,
            knock_limit=deal.knock_limit,
            upcard=deal.upcard,
            pile=deal.pile,
            stock=deal.stock,
            hand=deal.hands[seat],
            moves=deal.moves,
            legal=deal.legal if seat == deal.turn else (),
        )

    def as_json(self) -> Json:
        return {
            "terms": self.terms.as_json(),
            "score": [*self.score],
            "deals_won": [*self.deals_won],
            "seat": self.seat,
            "dealer": self.dealer,
            "turn": self.turn,
            "knock_limit": self.knock_limit,
            "upcard": str(self.upcard),
            "pile": codes(self.pile),
            "stock": self.stock,
            "hand": self.hand.codes(),
            "moves": [played.text for played in self.moves],
            "legal": [move.text for move in self.legal],
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read a view of a deal. Keys beyond the documented ones are ignored."""
        given = fields.mapping("A view", data)
        values = {}
        for key, read in _READERS.items():
            if key not in given:
                raise MalformedError("bad-field", f"The view has no “{key}”.")
            try:
                values[key] = read(given[key])
            except GinError as error:
                raise error.at(f"In the view's “{key}”") from None
        return cls(**values)


def _pair(value: object) -> Pair:
    numbers = [fields.whole_number("Each", item, 0, _HIGHEST_SCORE) for item in fields.array("It", value)]
    if len(numbers) != 2:
        raise MalformedError("bad-field", "It must hold two numbers, one for each seat.")
    return numbers[0], numbers[1]


def _hand(value: str) -> CardSet:
    hand = parse_hand(value)
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise MalformedError("hand-size", f"A hand holds 10 or 11 cards, not {len(hand)}.")
    return hand


_READERS: dict[str, Callable[[Any], Any]] = {
    "terms": Terms.from_json,
    "score": _pair,
    "deals_won": _pair,
    "seat": lambda value: fields.seat_number("It", value),
    "dealer": lambda value: fields.seat_number("It", value),
    "turn": lambda value: None if value is None else fields.seat_number("It", value),
    "knock_limit": lambda value: fields.whole_number("It", value, 0, GIN_KNOCK_LIMIT),
    "upcard": parse_card,
    "pile": lambda value: () if value in ([], "") else parse_cards(value),
    "stock": lambda value: fields.whole_number("It", value, 0, FULL_STOCK),
    "hand": _hand,
    "moves": lambda value: tuple(map(Played.parse, fields.array("It", value))),
    "legal": lambda value: tuple(map(Move.parse, fields.array("It", value))),
}
