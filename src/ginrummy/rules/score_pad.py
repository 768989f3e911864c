"""The score pad: deals won go in; totals, payments and the result come out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias, get_args

from ginrummy.errors import GinError, IllegalError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.rake import DEFAULT_BANDS
from ginrummy.rules.scoring.lines import Column, Line, game_points, total
from ginrummy.rules.showdown import Outcome
from ginrummy.rules.stakes import Holdings, Settlement
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json, Pair, Pence, Seat, by_seat, other

EndReason: TypeAlias = Literal["resign", "forfeit", "leave"]
# Endings that are neither player's doing: a round's time limit, and an organiser closing the table.
StopReason: TypeAlias = Literal["time", "closed"]

MAX_DEAL_POINTS = 1000


class Win(NamedTuple):
    """A scored deal. `points` are as written on the sheet, so already doubled."""

    seat: Seat
    points: int
    outcome: Outcome = "knock"
    doubled: bool = False


# A `Win`, or its first fields.
WinLike: TypeAlias = tuple[Seat, int] | tuple[Seat, int, str] | tuple[Seat, int, str, bool]


class End(NamedTuple):
    """The game ended early. `seat` is None for a `StopReason`."""

    reason: EndReason | StopReason
    seat: Seat | None

    @property
    def loser(self) -> Seat | None:
        """Who gave the game up, if anybody did. Leaving is free."""
        return None if self.reason == "leave" else self.seat

    def as_json(self) -> Json:
        return self._asdict()


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. `payout` is what each seat takes from the table, its own stake included."""

    winner: Seat | None
    totals: Pair
    payout: Holdings
    rake: Pence

    def as_json(self) -> Json:
        return {"winner": self.winner, "totals": [*self.totals], "payout": [*self.payout], "rake": self.rake}


def _add(pair: Pair, seat: Seat, amount: int) -> Pair:
    return by_seat(seat, pair[seat] + amount, pair[other(seat)])


@dataclass(frozen=True)
class ScorePad:
    """A game without its cards. It keeps the record, and the game type does the arithmetic.

    `purses` is each seat's money on the table. `last_deal_settlement` is what the last won deal paid at once.
    """

    terms: Terms
    rake_percent: Decimal
    purses: Holdings
    score: Pair = (0, 0)
    deals_won: Pair = (0, 0)
    last_deal_settlement: Settlement | None = None
    end: End | None = None
    wins: tuple[Win, ...] = ()
    # Whether the last of the game type's `duplicate_deals` has ended.
    dealt_out: bool = False

    @classmethod
    def start(cls, terms: Terms, rake_percent: Decimal | None = None) -> Self:
        percent = DEFAULT_BANDS.percent_for(terms) if rake_percent is None else rake_percent
        return cls(terms, percent, (terms.bring, terms.bring))

    def won_by(self, seat: Seat, points: int, outcome: Outcome = "knock", doubled: bool = False) -> Self:
        """The pad with one more scored deal."""
        self.require_unfinished()
        win = Win(seat, points, outcome, doubled)
        payment = self.terms.game_type.deal_settlement(self, win) if self.terms.stake else None
        return replace(
            self,
            wins=(*self.wins, win),
            score=_add(self.score, seat, points),
            deals_won=_add(self.deals_won, seat, 1),
            purses=payment.applied_to(self.purses) if payment else self.purses,
            last_deal_settlement=payment,
        )

    def require_unfinished(self) -> None:
        if self.over:
            raise IllegalError("game-over", Message("game.over"))

    @cached_property
    def over(self) -> bool:
        return self.end is not None or self.terms.game_type.is_over(self)

    @property
    def was_closed(self) -> bool:
        """Whether the game was called off, so that it has no winner and counts for nothing."""
        return self.end is not None and self.end.reason == "closed"

    @property
    def played_out(self) -> bool:
        """Whether two bots stop here: the game is over, or is open-ended and has reached its target."""
        return self.over or (self.terms.game_type.open_ended and max(self.score) >= self.terms.target)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        return self.terms.game_type.columns(self)

    @property
    def race(self) -> Self | Column:
        """What holds the `score` and `deals_won` that count towards the target now."""
        if not self.columns:
            return self
        return next((column for column in self.columns if column.winner is None), self.columns[-1])

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The parts of each seat's total. A game that ended early earns no bonuses."""
        return (game_points(self.score),) if self.end else self.terms.game_type.lines(self)

    @property
    def totals(self) -> Pair:
        return total(self.lines)

    @property
    def winner(self) -> Seat | None:
        """Who wins if the game ends as it stands."""
        if self.end and self.end.loser is not None:
            return other(self.end.loser)
        if self.was_closed:
            return None
        return self.terms.game_type.winner(self)

    @cached_property
    def final_settlement(self) -> Settlement | None:
        """What is paid at the end, if the game ends as it stands."""
        winner = self.winner
        if winner is None or not self.terms.stake:
            return None
        return self.terms.game_type.final_settlement(self, winner)

    def settlements_since(self, before: "ScorePad") -> list[Settlement]:
        """The payments that fell due in one step from `before`: for a deal just won, and for the game."""
        for_deal = self.last_deal_settlement if len(self.wins) > len(before.wins) else None
        for_game = self.final_settlement if self.over and not before.over else None
        return [payment for payment in (for_deal, for_game) if payment]

    @property
    def holdings(self) -> Holdings:
        """What each seat takes from the table if the game ends as it stands."""
        return self.final_settlement.applied_to(self.purses) if self.final_settlement else self.purses

    @cached_property
    def result(self) -> Result | None:
        if not self.over:
            return None
        return Result(self.winner, self.totals, self.holdings, 2 * self.terms.bring - sum(self.holdings))


def tally(wins: Iterable[WinLike], terms: Terms | None = None) -> Result | None:
    """The result after these deals, or None while the game goes on.

    Each is a seat and its points. For extra boxes, add how it was won and whether it was doubled.
    In a game that no score ends, such as Purse Play, a player leaves at the end of the list.
    """
    return add_wins(ScorePad.start(terms or Terms()), wins).result


def add_wins(pad: ScorePad, wins: Iterable[WinLike]) -> ScorePad:
    """The pad after a whole list of deals that somebody typed. A bad one is refused by its number."""
    # Only a gin or an undercut with no bonus can score nothing.
    min_points = min(1, pad.terms.house.gin_bonus, pad.terms.house.undercut_bonus)
    for number, win in enumerate(wins, 1):
        try:
            seat, points, outcome, doubled = Win(*win)
            pad = pad.won_by(
                fields.seat_number(Message("field.seat"), seat),
                fields.whole_number(Message("field.points"), points, min_points, MAX_DEAL_POINTS),
                fields.one_of(Message("field.outcome"), outcome, get_args(Outcome)),
                fields.flag("doubled", doubled),
            )
        except GinError as error:
            raise error.at(Message("place.deal", deal=number)) from None
    if pad.terms.game_type.open_ended and not pad.over:
        pad = replace(pad, end=End("leave", 0))
    return pad
