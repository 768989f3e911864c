"""What one seat may know. Every browser, bot and coach gets this and nothing else."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct

from ginrummy.cards import Card, CardSet, parse_cards
from ginrummy.cards.card import codes
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.deal import FULL_STOCK, Deal, DealScore, Phase
from ginrummy.rules.earlier import (
    DEAL_READERS,
    MAX_SCORE,
    THIS_VALUE,
    EarlierDeal,
    read_earlier,
    read_hand,
    read_seat,
)
from ginrummy.rules.move import Move, Played
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.showdown import Showdown
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json, Pair, Pence, Seat

if TYPE_CHECKING:
    from ginrummy.rules.game import Game

# Stands for somebody with no seat. It is no valid index, so it can never select a hand by mistake.
SPECTATOR: Seat = 2

_NO_HAND = CardSet()
_NO_DISCARDS: Mapping[Card, int] = MappingProxyType({})


@dataclass(frozen=True, slots=True)
class View:
    """One seat's view of a deal. `pile` ends with its top card; `moves` is this deal's public history.

    Where several games are scored at once, `score` and `deals_won` are those of the first that is still open.
    `earlier` holds up to the last 20 deals before this one, oldest first. A table's view leaves it empty.
    """

    terms: Terms
    score: Pair
    deals_won: Pair
    seat: Seat
    dealer: Seat
    turn: Seat | None
    knock_limit: int
    upcard: Card | None
    pile: tuple[Card, ...]
    stock: int
    hand: CardSet
    moves: tuple[Played, ...]
    legal: tuple[Move, ...]
    earlier: tuple[EarlierDeal, ...] = ()

    @classmethod
    def of(cls, pad: ScorePad, deal: Deal, seat: Seat, earlier: tuple[EarlierDeal, ...] = ()) -> Self:
        """The allow-list: only what is named here leaves the `Deal`."""
        race = pad.race
        return cls(
            terms=deal.terms,
            score=race.score,
            deals_won=race.deals_won,
            seat=seat,
            dealer=deal.dealer,
            turn=deal.turn,
            knock_limit=deal.knock_limit,
            upcard=deal.upcard,
            pile=deal.pile,
            stock=deal.stock,
            hand=CardSet() if seat == SPECTATOR else deal.hands[seat],
            moves=deal.moves,
            legal=deal.legal if seat == deal.turn else (),
            earlier=earlier,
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
            "upcard": str(self.upcard) if self.upcard else None,
            "pile": codes(self.pile),
            "stock": self.stock,
            "hand": self.hand.codes(),
            "moves": [played.text for played in self.moves],
            "legal": [move.text for move in self.legal],
            "earlier": [deal.as_json() for deal in self.earlier],
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Read a view of a deal. Keys beyond the documented ones are ignored."""
        given = fields.mapping(Message("view.label"), data)
        return cls(**fields.read_keys({"earlier": None} | given, _READERS, "view.missing-key", "view.place"))


class _Sheet(Sequence[tuple[DealScore, Seat]]):
    """Each deal's score and dealer, read only when asked for, so that a long game's moves cost no more."""

    __slots__ = ("_deals",)

    def __init__(self, deals: Sequence[Deal]) -> None:
        self._deals = deals

    def __len__(self) -> int:
        return len(self._deals)

    def __getitem__(self, place: Any) -> Any:
        found = self._deals[place]
        return _Sheet(found) if isinstance(place, slice) else (found.score, found.dealer)

    def __iter__(self) -> Iterator[tuple[DealScore, Seat]]:
        return ((deal.score, deal.dealer) for deal in self._deals)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class TurnView(Struct, frozen=True, gc=False):
    """The part of a seat's `TableView` that a move in the middle of a deal can change."""

    turn: Seat | None
    pile: tuple[Card, ...]
    stock: int
    hand: CardSet
    moves: tuple[Played, ...]
    phase: Phase
    stock_is_out: bool
    hand_sizes: Pair
    # None unless this seat has money at stake.
    resign_cost: Pence | None
    # These are set only for the seat on turn.
    legal: tuple[Move, ...] = ()
    drawn: Card | None = None
    discards: Mapping[Card, int] = _NO_DISCARDS
    layout_limit: int = 0

    @classmethod
    def of(cls, game: "Game", seat: Seat) -> Self:
        """An allow-list, like `View.of`. It is made for each seat at every move."""
        deal = game.deals[-1]
        hands, discards = deal.hands, deal.discards
        shown = (
            deal.turn,
            deal.pile,
            deal.stock,
            _NO_HAND if seat == SPECTATOR else hands[seat],
            deal.moves,
            deal.phase,
            deal.stock_is_out,
            (len(hands[0]), len(hands[1])),
            _resign_cost(game, seat) if deal.terms.stake else None,
        )
        if seat != deal.turn:
            return cls(*shown)
        return cls(*shown, deal.legal, deal.drawn, discards, deal.layout_limit if discards else 0)


def _resign_cost(game: "Game", seat: Seat) -> Pence | None:
    pad = game.pad
    has_stake = pad.terms.stake and seat != SPECTATOR and not pad.over
    return pad.purses[seat] - game.resign(seat).pad.holdings[seat] if has_stake else None


class TableView(Struct, frozen=True):
    """A `View`, with the rest that a table shows that seat. A deal in play is shown only through these."""

    # The pad holds no cards.
    pad: ScorePad
    seat: Seat
    # Each deal so far, with its dealer. One in play has no outcome.
    sheet: Sequence[tuple[DealScore, Seat]] = ()
    # Both are None before the first deal.
    view: View | None = None
    turn_view: TurnView | None = None
    doubled: bool = False
    showdown: Showdown | None = None
    # None unless this seat has money at stake.
    resign_cost: Pence | None = None

    @classmethod
    def of(cls, game: "Game", seat: Seat) -> Self:
        if not game.deals:
            return cls(game.pad, seat, resign_cost=_resign_cost(game, seat))
        deal, turn_view = game.deals[-1], TurnView.of(game, seat)
        return cls(
            pad=game.pad,
            seat=seat,
            sheet=_Sheet(game.deals),
            view=View.of(game.pad, deal, seat),
            turn_view=turn_view,
            doubled=deal.doubled,
            showdown=deal.showdown,
            resign_cost=turn_view.resign_cost,
        )


def _pair(value: object) -> Pair:
    numbers = [
        fields.whole_number(Message("view.each"), item, 0, MAX_SCORE)
        for item in fields.array(THIS_VALUE, value)
    ]
    if len(numbers) != 2:
        raise MalformedError("bad-field", Message("view.not-a-pair"))
    return numbers[0], numbers[1]


_READERS: dict[str, Callable[[Any], Any]] = {
    "terms": Terms.from_json,
    "score": _pair,
    "deals_won": _pair,
    "seat": lambda value: fields.seat_number(THIS_VALUE, value),
    "turn": read_seat,
    **DEAL_READERS,
    "pile": lambda value: () if value in ([], "") else parse_cards(value),
    "stock": lambda value: fields.whole_number(THIS_VALUE, value, 0, FULL_STOCK),
    "hand": read_hand,
    "legal": lambda value: tuple(map(Move.parse, fields.array(THIS_VALUE, value))),
    "earlier": lambda value: () if value is None else read_earlier(value),
}
