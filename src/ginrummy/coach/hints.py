"""A hint: the best move, and why."""

from random import Random
from typing import NamedTuple

from ginrummy.coach.advice import AdviceNote, CitedAdvice
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.reasons import explain, natural_rival
from ginrummy.coach.wording import about_move
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules import Game, Move, View, deadwood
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
    why = explain(evaluation, known, rival)
    opening = _take_then(evaluation) if best == TAKE else about_move("hint", view, best, rival)
    if rival and evaluation.is_close(rival):
        nearly = why.nearly or about_move("second", view, rival, best)
        return RawHint(best, [opening, why.case, nearly], True, why.advice)
    return RawHint(best, [opening, *why.sentences], bool(second and evaluation.is_close(second)), why.advice)


def _take_then(evaluation: Evaluation) -> Message:
    """Names the take, and the move that the next hint will give."""
    card, following = str(evaluation.view.pile[-1]), evaluation.after_taking
    move = following.best
    if move.card is None:
        return Message("coach.take-then.big-gin", card=card)
    is_gin = move.verb == "knock" and deadwood(following.view.hand.minus(move.card)) == 0
    return Message(f"coach.take-then.{'gin' if is_gin else move.verb}", card=card, thrown=str(move.card))


def warm_up_coach() -> None:
    """Compile or load all that a hint needs."""
    view = Game.start().deal(Random(0), dealer=1).play(TAKE).view(0)
    evaluation = Evaluation(view)
    evaluation.points.run(*evaluation.contenders)
    raw_hint(evaluation, Knowledge.of(view)).render(english())
