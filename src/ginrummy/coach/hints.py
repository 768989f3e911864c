"""A hint: the best move, and why."""

from random import Random
from typing import NamedTuple

from ginrummy.coach.advice import AdviceNote
from ginrummy.coach.evaluation import Evaluation, is_knock
from ginrummy.coach.reasons import explain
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
    return hint_from(Evaluation(view))


def hint_from(evaluation: Evaluation) -> Hint:
    view, best, second = evaluation.view, evaluation.best, evaluation.runner_up
    rival = natural_rival(evaluation)
    order = action(view, best) + (" and play on" if rival and is_knock(rival) and not is_knock(best) else "")
    close = False
    if evaluation.minds_the_score:
        order += f", {FOR_THE_SCORE}"
    elif second and not evaluation.is_mistake(second):
        other = second.card.symbol if second.card and second.verb == best.verb else gerund(view, second)
        order, close = f"{order}, though {other} is a close second", True
    reason = explain(evaluation, rival)
    return Hint(best, f"{sentence(order)} {reason.text}", close, reason.advice)


def natural_rival(evaluation: Evaluation) -> Move | None:
    """The move that a player would ask about: a knock, a higher loose card, or a worse one as high."""
    view, best, second = evaluation.view, evaluation.best, evaluation.runner_up
    if best.verb != "discard" or best.card is None:
        return None
    if knock := next(filter(is_knock, evaluation.contenders), None):
        return knock
    loose = [
        card for card in solve(view.hand).unmatched if DISCARDS[card] in view.legal
    ]
    if higher := [card for card in loose if card.value > best.card.value]:
        return DISCARDS[max(higher, key=lambda card: card.rank)]
    if second and second.card and second.card.value == best.card.value and evaluation.is_mistake(second):
        return second
    return None


def warm_up_coach() -> None:
    """Compile or load all that a hint needs."""
    view = Game.start().deal(Random(0), dealer=1).play(TAKE).view(0)
    evaluation = Evaluation(view)
    evaluation.points.run(*evaluation.contenders)
    hint_from(evaluation)
