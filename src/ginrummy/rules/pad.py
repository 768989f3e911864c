"""The score pad: deals won go in; totals, payments and the result come out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

from ginrummy.errors import GinError, IllegalError
from ginrummy.rules import fields
from ginrummy.rules.rake import DEFAULT_BANDS
from ginrummy.rules.stakes import Holdings, Settlement, settle_everything, settle_points
from ginrummy.rules.terms import Terms
from ginrummy.rules.totals import Line, Pair, deal_points_line, score_lines
from ginrummy.rules.units import Json, Pence, Seat, by_seat, other

EndReason: TypeAlias = Literal["resign", "forfeit", "leave"]

MOST_DEAL_POINTS = 1000


class End(NamedTuple):
    """A player ended the game. Only `leave` is free of cost."""

    reason: EndReason
    seat: Seat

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


def _leader(points: Pair) -> Seat | None:
    return None if points[0] == points[1] else int(points[1] > points[0])


def _add(pair: Pair, seat: Seat, amount: int) -> Pair:
    return by_seat(seat, pair[seat] + amount, pair[other(seat)])


@dataclass(frozen=True)
class ScorePad:
    """A game without its cards. Only Purse Play moves `purses` before the end."""

    terms: Terms
    rake_percent: Decimal
    purses: Holdings
    score: Pair = (0, 0)
    deals_won: Pair = (0, 0)
    last_deal_settlement: Settlement | None = None
    end: End | None = None

    @classmethod
    def start(cls, terms: Terms, rake_percent: Decimal | None = None) -> Self:
        percent = DEFAULT_BANDS.percent_for(terms) if rake_percent is None else rake_percent
        return cls(terms, percent, (terms.bring, terms.bring))

    def won_by(self, seat: Seat, points: int) -> Self:
        """The pad with one more scored deal."""
        self.require_unfinished()
        pad = replace(self, score=_add(self.score, seat, points), deals_won=_add(self.deals_won, seat, 1))
        if self.terms.game != "purse" or not self.terms.stake:
            return pad
        payment = settle_points(seat, points, self.terms.stake, self.purses, self.rake_percent)
        return replace(pad, purses=payment.applied_to(self.purses), last_deal_settlement=payment)

    def require_unfinished(self) -> None:
        if self.over:
            raise IllegalError("game-over", "The game is already over.")

    @cached_property
    def over(self) -> bool:
        if self.end:
            return True
        if self.terms.game == "purse":
            return self.terms.stake > 0 and 0 in self.purses
        return max(self.score) >= (1 if self.terms.game == "first-to-knock" else self.terms.target)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        if self.end:
            return (deal_points_line(self.score),)
        return score_lines(self.terms, self.score, self.deals_won)

    @property
    def totals(self) -> Pair:
        return sum(line.points[0] for line in self.lines), sum(line.points[1] for line in self.lines)

    @property
    def winner(self) -> Seat | None:
        """Who wins if the game ends as it stands."""
        if self.end and self.end.reason != "leave":
            return other(self.end.seat)
        return _leader(self.totals if self.terms.game == "money" else self.score)

    @cached_property
    def final_settlement(self) -> Settlement | None:
        """What is paid if the game ends as it stands. Purse Play has paid as it went."""
        winner = self.winner
        if winner is None or not self.terms.stake or self.terms.game == "purse":
            return None
        if self.terms.game == "money" and not self.end:
            difference = abs(self.totals[0] - self.totals[1])
            return settle_points(winner, difference, self.terms.stake, self.purses, self.rake_percent)
        return settle_everything(winner, self.purses, self.rake_percent)

    @property
    def holdings(self) -> Holdings:
        """What each seat takes from the table if the game ends as it stands."""
        return self.final_settlement.applied_to(self.purses) if self.final_settlement else self.purses

    @cached_property
    def result(self) -> Result | None:
        if not self.over:
            return None
        return Result(self.winner, self.totals, self.holdings, 2 * self.terms.bring - sum(self.holdings))


def tally(wins: Iterable[tuple[Seat, int]], terms: Terms | None = None) -> Result | None:
    """The result after these deals, each a seat and its points; None while the game goes on.

    In Purse Play the end of the list is where a player leaves.
    """
    return filled_in(ScorePad.start(terms or Terms()), wins).result


def filled_in(pad: ScorePad, wins: Iterable[tuple[Seat, int]]) -> ScorePad:
    for number, (seat, points) in enumerate(wins, 1):
        try:
            pad = pad.won_by(
                fields.seat_number("The seat", seat),
                fields.whole_number("Points", points, 1, MOST_DEAL_POINTS),
            )
        except GinError as error:
            raise error.at(f"Deal {number}") from None
    if pad.terms.game == "purse" and not pad.over:
        pad = replace(pad, end=End("leave", 0))
    return pad
