"""A finished deal as both players saw it, from which a bot or the coach can learn the opponent's style."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, Self, get_args

from ginrummy.cards import Card, CardSet, parse_card, parse_hand
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.move import Played
from ginrummy.rules.showdown import Outcome
from ginrummy.rules.units import Json, Seat

MAX_EARLIER_DEALS = 20
MAX_SCORE = 10**9

THIS_VALUE = Message("field.it")


@dataclass(frozen=True, slots=True)
class EarlierDeal:
    """`hands` are by seat, as held at the showdown. After a void deal they stay hidden, and are None."""

    dealer: Seat
    upcard: Card | None
    knock_limit: int
    # The moves and hands are slow to hash, and a bot looks its reading up by these deals at every move.
    moves: tuple[Played, ...] = field(hash=False)
    outcome: Outcome | Literal["void"]
    winner: Seat | None
    points: int
    hands: tuple[CardSet, CardSet] | None = field(hash=False)

    def as_json(self) -> Json:
        return {
            "dealer": self.dealer,
            "upcard": str(self.upcard) if self.upcard else None,
            "knock_limit": self.knock_limit,
            "moves": [played.text for played in self.moves],
            "outcome": self.outcome,
            "winner": self.winner,
            "points": self.points,
            "hands": self.hands and [hand.codes() for hand in self.hands],
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        given = fields.mapping(Message("view.each"), data)
        return cls(**fields.read_keys(given, _READERS, "earlier.missing-key", "earlier.place"))


def read_earlier(value: object) -> tuple[EarlierDeal, ...]:
    deals = fields.array(THIS_VALUE, value)
    if len(deals) > MAX_EARLIER_DEALS:
        raise MalformedError("bad-field", Message("earlier.too-many", limit=MAX_EARLIER_DEALS))
    return tuple(map(EarlierDeal.from_json, deals))


def read_hand(value: str) -> CardSet:
    hand = parse_hand(value)
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise MalformedError("hand-size", Message("view.hand-size", size=len(hand)))
    return hand


def read_seat(value: object) -> Seat | None:
    return None if value is None else fields.seat_number(THIS_VALUE, value)


def _hands(value: object) -> tuple[CardSet, ...] | None:
    if value is None:
        return None
    if len(hands := fields.array(THIS_VALUE, value)) != 2:
        raise MalformedError("bad-field", Message("earlier.two-hands"))
    return tuple(map(read_hand, hands))


# The keys that an earlier deal shares with a view.
DEAL_READERS: dict[str, Callable[[Any], Any]] = {
    "dealer": lambda value: fields.seat_number(THIS_VALUE, value),
    "knock_limit": lambda value: fields.whole_number(THIS_VALUE, value, 0, GIN_KNOCK_LIMIT),
    "upcard": lambda value: None if value is None else parse_card(value),
    "moves": lambda value: tuple(map(Played.parse, fields.array(THIS_VALUE, value))),
}
_READERS: dict[str, Callable[[Any], Any]] = {
    **DEAL_READERS,
    "outcome": lambda value: fields.one_of(THIS_VALUE, value, (*get_args(Outcome), "void")),
    "winner": read_seat,
    "points": lambda value: fields.whole_number(THIS_VALUE, value, 0, MAX_SCORE),
    "hands": _hands,
}
