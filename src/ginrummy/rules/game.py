"""A series of deals between two seats."""

from dataclasses import dataclass, replace
from decimal import Decimal
from random import Random
from typing import Self

from ginrummy.cards import PACK, CardsLike
from ginrummy.errors import IllegalError
from ginrummy.rules import fields
from ginrummy.rules.deal import Deal
from ginrummy.rules.move import Move
from ginrummy.rules.pad import End, EndReason, Result, ScorePad
from ginrummy.rules.terms import Terms
from ginrummy.rules.totals import Pair
from ginrummy.rules.units import Seat, other
from ginrummy.rules.view import View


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
        dealer, winner = self.deals[-1].dealer, self.deals[-1].score.winner
        if winner is None:
            return dealer
        choices = {"alternate": other(dealer), "winner": winner, "loser": other(winner)}
        return choices[self.terms.house.next_dealer]

    def deal(self, deck: CardsLike | Random, dealer: Seat | None = None) -> Self:
        """Start the next deal from 52 cards, or from a generator that shuffles them.

        The first deal needs a `dealer`, unless a generator is there to cut for it.
        """
        self.pad.require_unfinished()
        if self.turn is not None:
            raise IllegalError("deal-in-play", "The deal before this one is not finished.")
        due = self.next_dealer
        if dealer is None:
            dealer = deck.randrange(2) if due is None and isinstance(deck, Random) else due
        dealer = fields.seat_number("dealer", dealer)
        if due is not None and dealer != due:
            raise IllegalError("wrong-dealer", f"The dealer must be seat {due}, not seat {dealer}.")
        cards = deck.sample(PACK, len(PACK)) if isinstance(deck, Random) else deck
        return type(self)(self.pad, (*self.deals, Deal.start(self.terms, dealer, cards)))

    def play(self, move: Move | str, seat: Seat | None = None) -> Self:
        """The game after a move by the player on turn. With `seat`, it must be that seat's turn."""
        self.pad.require_unfinished()
        return self._with(self._last_deal().play(move, seat))

    def resign(self, seat: Seat, reason: EndReason = "resign") -> Self:
        """The game once a player has ended it.

        Going before any card is dealt, or between deals of Purse Play, is recorded as a free `leave`.
        Going at any other time is a resignation, whatever the player calls it.
        """
        self.pad.require_unfinished()
        seat = fields.seat_number("seat", seat)
        between_purse_deals = self.terms.game == "purse" and self.turn is None
        if not self.deals or (between_purse_deals and reason != "forfeit"):
            reason = "leave"
        elif reason == "leave":
            reason = "resign"
        game = self if self.turn is None else self._with(self.deals[-1].abandoned(seat))
        return type(self)(replace(game.pad, end=End(reason, seat)), game.deals)

    def view(self, seat: Seat) -> View:
        """What that seat may know of the deal in play, or of the last one."""
        return View.of(self.pad, self._last_deal(), fields.seat_number("seat", seat))

    def _last_deal(self) -> Deal:
        if not self.deals:
            raise IllegalError("no-deal", "No cards have been dealt yet.")
        return self.deals[-1]

    def _with(self, deal: Deal) -> Self:
        winner = deal.score.winner
        pad = self.pad if winner is None else self.pad.won_by(winner, deal.score.points)
        return type(self)(pad, (*self.deals[:-1], deal))
