"""Cards, chances and moves as the values and keys of the coach's messages."""

from collections.abc import Iterable

from ginrummy.cards import Card
from ginrummy.coach.evaluation import Evaluation
from ginrummy.messages import Message
from ginrummy.rules import Move, View, deadwood
from ginrummy.rules.deal import DEAD_STOCK

# More cards than this are counted, not named.
MAX_LISTED = 4


def by_rank(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in sorted(cards, key=lambda card: (card.rank, card.suit))]


def rounded_chance(chance: float) -> float:
    """To a whole percent, and never 0 or 1, since it is an estimate."""
    return min(0.99, max(0.01, round(chance, 2)))


def rounded_points(points: float) -> float:
    # Adding 0 turns -0.0 into 0.0.
    return round(points, 1) + 0


def more_points(evaluation: Evaluation, key: str, rival: Move) -> Message | None:
    """The expected points of the best move and its rival, if points decide and favour the best."""
    best = evaluation.best
    points, rival_points = (rounded_points(evaluation.points.mean(move)) for move in (best, rival))
    if points <= rival_points or evaluation.plays_for_the_game or evaluation.is_last_deal:
        return None
    return Message(key, card=str(best.card), points=points, rival=str(rival.card), rival_points=rival_points)


def about_move(family: str, view: View, move: Move, other: Move | None = None) -> Message:
    """The sentence of this family that names the move, such as `coach.move.better.knock`.

    A discard that is set against a knock, `other`, is worded as playing on, unless it ends the deal.
    """
    card = view.pile[-1] if move.verb == "take" else move.card
    action: str = move.verb
    if card and action == "knock" and deadwood(view.hand.minus(card)) == 0:
        action = "gin"
    elif action == "discard" and other and other.verb == "knock":
        action = "play-on" if view.stock > DEAD_STOCK else "no-knock"
    values = {"card": str(card)} if card else {}
    return Message(f"coach.move.{family}.{action}", **values)
