"""Why a move is not among the legal ones, in a sentence for the player. This decides nothing."""

from collections.abc import Mapping

from ginrummy.cards import Card, CardSet
from ginrummy.errors import IllegalError
from ginrummy.rules.layout import deadwood
from ginrummy.rules.move import Move
from ginrummy.rules.showdown import over_the_limit

MUST_GIN = "You can go gin, and at this table you must."

_WHAT_TO_DO = {
    "offer": "The upcard is on offer: take it or pass.",
    "forced-draw": "Both players passed the upcard, so the first card must be drawn from the stock.",
    "draw": "Draw from the stock or take the open card first.",
    "discard": "You have drawn already: now discard or knock.",
}


def explain_refusal(
    move: Move, phase: str, hand: CardSet, discards: Mapping[Card, int], knock_limit: int
) -> IllegalError:
    if phase != "discard" or move.verb in ("pass", "draw", "take"):
        return IllegalError("wrong-time", _WHAT_TO_DO[phase])
    if move.card is None:
        if deadwood(hand):
            return IllegalError("not-big-gin", "Big Gin needs all eleven cards in melds.")
        return IllegalError(
            "no-big-gin", "Big Gin is not played at this table. Knock with a discard for gin."
        )
    if move.card not in hand:
        return IllegalError("not-held", f"{move.card.symbol} is not in your hand.")
    if move.card not in discards:
        message = f"You have just taken {move.card.symbol} from the open pile, so you cannot throw it back."
        return IllegalError("just-taken", message)
    if move.verb == "knock" and discards[move.card] > knock_limit:
        return over_the_limit(discards[move.card], knock_limit)
    return IllegalError("must-gin", MUST_GIN)
