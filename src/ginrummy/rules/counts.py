"""Scoring a deal that was played with real cards, from the two counts that its players call out."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.cards import PACK
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.deal import DOUBLING_FACTOR
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.score_pad import Win
from ginrummy.rules.showdown import outcome_and_bonus, points_for
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Seat, other

# Two each of K, Q, J, 10 and 9, since a third of a rank would make a set. Every lower count can be held too.
MAX_COUNT = 98
_CARD_OF_VALUE = {card.value: card for card in PACK}
UPCARD_VALUES = tuple(_CARD_OF_VALUE)


class Scored(NamedTuple):
    win: Win
    # The part of its points that is a bonus, before any doubling.
    bonus: int


@dataclass(frozen=True, slots=True)
class Counts:
    """How a deal ended. With no `knocker` it was void, and a `knocker_count` of 0 is gin."""

    knocker: Seat | None = None
    knocker_count: int = 0
    # After any lay-offs.
    defender_count: int = 0
    big_gin: bool = False
    spade_upcard: bool = False
    # Where the upcard sets the knock limit. If nobody noted it, any knock that some upcard allows is taken.
    upcard_value: int | None = None

    def knock_limit(self, terms: Terms) -> int:
        fixed = terms.fixed_knock_limit
        if self.upcard_value is None:
            return GIN_KNOCK_LIMIT if fixed is None else fixed
        if fixed is not None:
            raise IllegalError("unused-rule", Message("counts.upcard-sets-no-limit"))
        value = fields.whole_number("upcard_value", self.upcard_value, 1, max(UPCARD_VALUES))
        return terms.knock_limit(_CARD_OF_VALUE[value])

    def scored(self, terms: Terms) -> Scored | None:
        """None for a void deal. Counts that no deal under these terms could have are refused."""
        self._check(terms)
        if self.knocker is None:
            return None
        counts = self.knocker_count, self.defender_count
        outcome, bonus = outcome_and_bonus(*counts, terms.house, big_gin=self.big_gin)
        winner = other(self.knocker) if outcome == "undercut" else self.knocker
        points = points_for(*counts, bonus) * (DOUBLING_FACTOR if self.spade_upcard else 1)
        return Scored(Win(winner, points, outcome, self.spade_upcard), bonus)

    def _check(self, terms: Terms) -> None:
        limit = self.knock_limit(terms)
        if self.spade_upcard and not terms.house.spades_double:
            raise IllegalError("unused-rule", Message("counts.no-spades-double"))
        if self.knocker is None:
            if self.knocker_count or self.defender_count or self.big_gin:
                raise MalformedError("bad-counts", Message("counts.no-knocker"))
            return
        fields.seat_number("knocker", self.knocker)
        for count in (self.knocker_count, self.defender_count):
            if not 0 <= count <= MAX_COUNT:
                raise IllegalError("bad-counts", Message("counts.impossible", found=count, limit=MAX_COUNT))
        if self.big_gin and not terms.house.big_gin:
            raise IllegalError("unused-rule", Message("counts.no-big-gin"))
        if self.big_gin and self.knocker_count:
            raise IllegalError("not-big-gin", Message("counts.not-big-gin", deadwood=self.knocker_count))
        if self.knocker_count > limit:
            key = "counts.over-limit" if limit else "counts.gin-only"
            raise IllegalError("over-limit", Message(key, deadwood=self.knocker_count, limit=limit))
