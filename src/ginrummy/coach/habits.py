"""What the earlier deals show of how the opponent knocks. Each count is certain, and none uses hindsight."""

from typing import NamedTuple, Self

from ginrummy.bots.insight import knocks_by_habit
from ginrummy.messages import Message
from ginrummy.rules import View, deadwood
from ginrummy.rules.earlier import EarlierDeal
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.units import Seat, other

# Once is no habit.
_MIN_TIMES = 2


class Habits(NamedTuple):
    """The earlier deals in which the opponent knocked short of gin, went gin, and passed up a knock."""

    knocks: int
    gins: int
    waits: int
    # Whether the reading too has them knock as soon as they can. A knock's earlier turns are mostly hidden.
    is_eager: bool

    @classmethod
    def of(cls, view: View) -> Self:
        seat = other(view.seat)
        ended = [deal for deal in view.earlier if deal.hands and deal.moves[-1].seat == seat]
        knocks = sum(deal.outcome in ("knock", "undercut") for deal in ended)
        waits = sum(_passed_up_a_knock(deal, seat) for deal in view.earlier)
        return cls(
            knocks, len(ended) - knocks, waits, knocks >= _MIN_TIMES and not waits and knocks_by_habit(view)
        )


def _passed_up_a_knock(deal: EarlierDeal, seat: Seat) -> bool:
    """Whether the showdown proves that the seat's last discard could have been a knock."""
    if deal.hands is None or not any(
        each.seat == seat and each.move.verb == "discard" for each in deal.moves
    ):
        return False
    hand, last = deal.hands[seat], deal.moves[-1]
    if last.seat != seat:
        return deadwood(hand) <= deal.knock_limit
    offer, pick_up = deal.moves[-3:-1]
    before = deadwood_after_discards(hand.plus(last.move.card) if last.move.card else hand)
    if pick_up.move.verb == "take" and offer.move.card in before:
        return before[offer.move.card] <= deal.knock_limit
    return max(before.values()) <= deal.knock_limit


def what_was_seen(view: View) -> Message:
    """One sentence on the opponent, for a player who is thinking of knocking."""
    if not view.earlier:
        return Message("coach.seen.nothing")
    habits = Habits.of(view)
    if habits.waits:
        return Message("coach.seen.waits", count=habits.waits)
    if habits.is_eager:
        return Message("coach.seen.eager", count=habits.knocks)
    if habits.gins >= _MIN_TIMES and not habits.knocks:
        return Message("coach.seen.gins", count=habits.gins)
    return Message("coach.seen.little", count=len(view.earlier))
