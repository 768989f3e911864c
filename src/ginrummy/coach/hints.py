"""A hint: the best move, and why."""

from random import Random
from typing import NamedTuple

from ginrummy.coach.advice import AdviceNote
from ginrummy.coach.reasons import explain
from ginrummy.coach.weighing import Weighing, is_knock
from ginrummy.coach.words import action, gerund, sentence
from ginrummy.rules import Game, Move, View, solve
from ginrummy.rules.move import DISCARDS, TAKE
from ginrummy.rules.units import Json

FOR_THE_SCORE = "the best way to win at this score"


class Hint(NamedTuple):
    """`close` is whether the next best move would be no mistake either."""

    move: Move
    text: str
    close: bool
    advice: AdviceNote | None

    def as_json(self) -> Json:
        return {**self._asdict(), "move": self.move.text, "advice": self.advice and self.advice.as_json()}


def hint(view: View) -> Hint:
    """For the seat on turn. The same view always gets the same hint."""
    return hint_from(Weighing(view))


def hint_from(weighing: Weighing) -> Hint:
    view, best, second = weighing.view, weighing.best, weighing.runner_up
    rival = natural_rival(weighing)
    order = action(view, best) + (" and play on" if rival and is_knock(rival) and not is_knock(best) else "")
    close = False
    if weighing.minds_the_score:
        order += f", {FOR_THE_SCORE}"
    elif second and not weighing.is_mistake(second):
        other = second.card.symbol if second.card and second.verb == best.verb else gerund(view, second)
        order, close = f"{order}, though {other} is a close second", True
    reason = explain(weighing, rival)
    return Hint(best, f"{sentence(order)} {reason.text}", close, reason.advice)


def natural_rival(weighing: Weighing) -> Move | None:
    """The move that a player would ask about: a knock, a higher loose card, or a worse one as high."""
    best, second = weighing.best, weighing.runner_up
    if best.verb != "discard" or best.card is None:
        return None
    if knock := next(filter(is_knock, weighing.contenders), None):
        return knock
    loose = [card for card in solve(weighing.view.hand).unmatched if DISCARDS[card] in weighing.view.legal]
    if higher := [card for card in loose if card.value > best.card.value]:
        return DISCARDS[max(higher, key=lambda card: card.rank)]
    if second and second.card and second.card.value == best.card.value and weighing.is_mistake(second):
        return second
    return None


def warm_up_coach() -> None:
    """Compile or load all that a hint needs."""
    view = Game.start().deal(Random(0), dealer=1).play(TAKE).view(0)
    weighing = Weighing(view)
    weighing.points.run(*weighing.contenders)
    hint_from(weighing)
