"""The error for a move that is not in `Deal.legal`. It explains the refusal, and never decides one."""

from collections.abc import Mapping

from ginrummy.cards import Card, CardSet
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules.layout import deadwood
from ginrummy.rules.move import Move
from ginrummy.rules.showdown import over_the_limit


def must_gin_error() -> IllegalError:
    return IllegalError("must-gin", Message("move.must-gin"))


def explain_refusal(
    move: Move, phase: str, hand: CardSet, discards: Mapping[Card, int], knock_limit: int
) -> IllegalError:
    if phase != "discard" or move.verb in ("pass", "draw", "take"):
        return IllegalError("wrong-time", Message(f"move.wrong-time.{phase}"))
    if move.card is None:
        if deadwood(hand):
            return IllegalError("not-big-gin", Message("move.not-big-gin"))
        return IllegalError("no-big-gin", Message("move.no-big-gin"))
    if move.card not in hand:
        return IllegalError("not-held", Message("move.not-held", card=str(move.card)))
    if move.card not in discards:
        return IllegalError("just-taken", Message("move.just-taken", card=str(move.card)))
    if move.verb == "knock" and discards[move.card] > knock_limit:
        return over_the_limit(discards[move.card], knock_limit)
    return must_gin_error()
