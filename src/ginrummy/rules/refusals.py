"""The error for a move that is not in `Deal.legal`. It explains the refusal, and never decides one."""

from typing import TYPE_CHECKING

from ginrummy.cards import CardSet
from ginrummy.errors import IllegalError
from ginrummy.messages import Message
from ginrummy.rules.layout import deadwood
from ginrummy.rules.move import Move
from ginrummy.rules.showdown import over_the_limit

if TYPE_CHECKING:
    from ginrummy.rules.deal import Deal


def must_gin_error() -> IllegalError:
    return IllegalError("must-gin", Message("move.must-gin"))


def explain_refusal(move: Move, deal: "Deal", hand: CardSet) -> IllegalError:
    if deal.phase == "last-take" and move.verb == "take":
        return IllegalError("cannot-knock", Message("move.last-take-cannot-knock"))
    if deal.phase == "discard" and move.verb in ("pass", "draw", "take") and not deal.moves:
        return IllegalError("wrong-time", Message("move.dealt-eleven"))
    if deal.phase != "discard" or move.verb in ("pass", "draw", "take"):
        return IllegalError("wrong-time", Message(f"move.wrong-time.{deal.phase}"))
    if move.card is None:
        if deadwood(hand):
            return IllegalError("not-big-gin", Message("move.not-big-gin"))
        return IllegalError("no-big-gin", Message("move.no-big-gin"))
    if move.card not in hand:
        return IllegalError("not-held", Message("move.not-held", card=str(move.card)))
    if move.card not in deal.discards:
        return IllegalError("just-taken", Message("move.just-taken", card=str(move.card)))
    if move.verb == "knock" and deal.discards[move.card] > deal.knock_limit:
        return over_the_limit(deal.discards[move.card], deal.knock_limit)
    if move.verb == "discard" and deal.stock_is_out and deal.taken:
        return IllegalError("must-knock", Message("move.last-take-must-knock"))
    return must_gin_error()
