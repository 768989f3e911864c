"""A series of deals between two seats."""

from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random
from typing import Self

from ginrummy.cards import PACK, CardsLike
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.deal import Deal
from ginrummy.rules.earlier import MAX_EARLIER_DEALS
from ginrummy.rules.move import Move
from ginrummy.rules.score_pad import End, EndReason, Result, ScorePad, StopReason
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Pair, Seat, other
from ginrummy.rules.view import View


def dealer_after(terms: Terms, dealer: Seat, winner: Seat | None) -> Seat:
    """Who deals next. If nobody won the deal, its dealer deals again."""
    if terms.game_type.duplicate_deals:
        return other(dealer)
    if winner is None:
        return dealer
    return {"alternate": other(dealer), "winner": winner, "loser": other(winner)}[terms.house.next_dealer]


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game: each method that changes it returns a new one."""

    pad: ScorePad
    deals: tuple[Deal, ...] = ()

    @classmethod
    def start(cls, terms: Terms | None = None, *, rake_percent: Decimal | None = None) -> Self:
        """A game with no cards dealt yet. Without `rake_percent`, the default bands set the rate."""
        return cls(ScorePad.start(terms or Terms(), rake_percent))

    @property
    def terms(self) -> Terms:
        return self.pad.terms

    @property
    def score(self) -> Pair:
        """Each seat's deal points so far."""
        return self.pad.score

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.pad.result

    @property
    def turn(self) -> Seat | None:
        """The seat to move; None while no deal is in play."""
        return self.deals[-1].turn if self.deals else None

    @property
    def next_dealer(self) -> Seat | None:
        """Who deals after the last deal; None before the first, which a cut decides."""
        if not self.deals:
            return None
        return dealer_after(self.terms, self.deals[-1].dealer, self.deals[-1].score.winner)

    @property
    def can_leave(self) -> bool:
        """Whether going now is free: before the first deal, or between deals if the game type allows it."""
        return not self.deals or (self.turn is None and self.terms.game_type.free_to_leave)

    def deal(self, deck: CardsLike | Random, dealer: Seat | None = None) -> Self:
        """Start the next deal from 52 cards, or from a generator that shuffles them.

        The first deal needs a `dealer`, unless a generator is there to cut for it.
        """
        self.pad.require_unfinished()
        if self.turn is not None:
            raise IllegalError("deal-in-play", Message("game.deal-in-play"))
        due = self.next_dealer
        if dealer is None:
            dealer = deck.randrange(2) if due is None and isinstance(deck, Random) else due
        dealer = fields.seat_number("dealer", dealer)
        if due is not None and dealer != due:
            raise IllegalError("wrong-dealer", Message("game.wrong-dealer", due=due, given=dealer))
        cards = deck.sample(PACK, len(PACK)) if isinstance(deck, Random) else deck
        return type(self)(self.pad, (*self.deals, Deal.start(self.terms, dealer, cards)))

    def play(self, move: Move | str, seat: Seat | None = None) -> Self:
        """The game after a move by the player on turn. With `seat`, it must be that seat's turn."""
        self.pad.require_unfinished()
        return self._with(self._last_deal().play(move, seat))

    def resign(self, seat: Seat, reason: EndReason = "resign") -> Self:
        """The game once a player has ended it.

        While `can_leave` holds, this is recorded as a free `leave`, except for a forfeit once cards have been
        dealt. At any other time it is a resignation or a forfeit, even if the player asked to leave.
        """
        self.pad.require_unfinished()
        seat = fields.seat_number("seat", seat)
        if not self.deals or (self.can_leave and reason != "forfeit"):
            reason = "leave"
        elif reason == "leave":
            reason = "resign"
        game = self if self.turn is None else self._with(self.deals[-1].abandoned(seat))
        return type(self)(replace(game.pad, end=End(reason, seat)), game.deals)

    def stop(self, reason: StopReason) -> Self:
        """The game once the room has ended it.

        After `time`, which comes only between deals, the deal points decide. After `closed` nobody wins, a
        deal in play is not scored, and each seat takes back what it has on the table.
        """
        self.pad.require_unfinished()
        if reason == "time" and (self.turn is not None or not self.deals):
            raise IllegalError("deal-in-play", Message("game.time-needs-finished-deal"))
        game = self if self.turn is None else self._with(self.deals[-1].abandoned(None))
        return type(self)(replace(game.pad, end=End(reason, None)), game.deals)

    def view(self, seat: Seat) -> View:
        """What that seat may know of the deal in play, or of the last one, and of the deals before it."""
        earlier = tuple([deal.as_seen for deal in self.deals[-1 - MAX_EARLIER_DEALS : -1]])
        return View.of(self.pad, self._last_deal(), fields.seat_number("seat", seat), earlier)

    def _last_deal(self) -> Deal:
        if not self.deals:
            raise IllegalError("no-deal", Message("game.no-deal"))
        return self.deals[-1]

    def _with(self, deal: Deal) -> Self:
        pad = self.pad.won_by(*win) if (win := deal.win) else self.pad
        if deal.turn is None and len(self.deals) == self.terms.game_type.duplicate_deals:
            pad = replace(pad, dealt_out=True)
        return type(self)(pad, (*self.deals[:-1], deal))
