"""A hint: the best move, and why."""

from random import Random
from typing import NamedTuple

from ginrummy.coach.advice import AdviceNote, CitedAdvice
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.reasons import MAX_REASONS, explain, natural_rival
from ginrummy.coach.wording import about_move
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules import Game, Move, View
from ginrummy.rules.move import TAKE
from ginrummy.rules.units import Json


class Hint(NamedTuple):
    """`close` is whether the next best move would be no mistake either."""

    move: Move
    text: str
    close: bool
    advice: AdviceNote | None

    def as_json(self) -> Json:
        return {**self._asdict(), "move": self.move.text, "advice": self.advice and self.advice.as_json()}


class RawHint(NamedTuple):
    """A `Hint` in no language yet. The first sentence names the move, and one or two more follow."""

    move: Move
    sentences: list[Message]
    close: bool
    advice: CitedAdvice | None

    def render(self, catalogue: Catalogue) -> Hint:
        advice = self.advice and self.advice.render(catalogue)
        return Hint(self.move, catalogue.paragraph(self.sentences), self.close, advice)


def hint(view: View) -> Hint:
    """For the seat on turn, in English. The same view always gets the same hint."""
    return hint_in(english(), view)


def hint_in(catalogue: Catalogue, view: View) -> Hint:
    return raw_hint(Evaluation(view), Knowledge.of(view)).render(catalogue)


def raw_hint(evaluation: Evaluation, known: Knowledge) -> RawHint:
    view, best, second = evaluation.view, evaluation.best, evaluation.runner_up
    rival = natural_rival(evaluation)
    reasons, _, advice = explain(evaluation, known, rival)
    close = False
    if second and not evaluation.plays_for_the_game and not evaluation.is_mistake(second):
        close, reasons = True, [*reasons[: MAX_REASONS - 1], about_move("second", view, second, best)]
    return RawHint(best, [about_move("hint", view, best, rival), *reasons], close, advice)


def warm_up_coach() -> None:
    """Compile or load all that a hint needs."""
    view = Game.start().deal(Random(0), dealer=1).play(TAKE).view(0)
    evaluation = Evaluation(view)
    evaluation.points.run(*evaluation.contenders)
    raw_hint(evaluation, Knowledge.of(view)).render(english())
