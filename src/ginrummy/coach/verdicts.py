"""The verdict on one move."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from ginrummy.bots.insight import MovePoints, sample_hands
from ginrummy.cards import CardSet
from ginrummy.cards.card import SPADES
from ginrummy.coach.advice import AdviceNote
from ginrummy.coach.evaluation import LEAST_MISTAKE_POINTS, SAMPLES, Evaluation, Gap, seed_of
from ginrummy.coach.hints import FOR_THE_SCORE, natural_rival
from ginrummy.coach.reasons import Reason, explain
from ginrummy.coach.words import action, gerund, sentence
from ginrummy.errors import IllegalError, quote
from ginrummy.rules import Layout, Move, View, score, solve
from ginrummy.rules.units import Json

Grade: TypeAlias = Literal["forced", "best", "good", "mistake", "blunder"]

LEAST_BLUNDER_POINTS = 6.0


class Verdict(NamedTuple):
    """`loss` is in expected points, and `error` is its standard error. Only a mistake has a `kind`."""

    played: Move
    best: Move
    loss: float
    error: float
    grade: Grade
    reason: str
    advice: AdviceNote | None
    kind: str | None

    def as_json(self) -> Json:
        moves = {"played": self.played.text, "best": self.best.text}
        return {**self._asdict(), **moves, "advice": self.advice and self.advice.as_json()}


def judge(view: View, move: Move | str) -> Verdict:
    """Judge a legal move by the seat on turn. The same view and move always get the same verdict."""
    evaluation = Evaluation(view)
    played = move if isinstance(move, Move) else Move.parse(move)
    if played.plain not in view.legal:
        raise IllegalError("illegal-move", f"{quote(played.plain)} is not a legal move here.")
    plain = played.plain
    if evaluation.contenders != [plain]:
        evaluation.points.run(plain, *evaluation.contenders)
    best = evaluation.best
    loss, is_mistake = evaluation.loss(plain), evaluation.is_mistake(plain)
    reason = explain(evaluation, natural_rival(evaluation) if plain == best else plain)
    if declared := _own_layout(view, played):
        extra = _cost_of_layout(view, played)
        loss = Gap(max(0.0, loss.size + extra.size), float(np.hypot(loss.error, extra.error)))
        is_mistake = is_mistake or (loss.is_clear and loss.size >= LEAST_MISTAKE_POINTS)
        if plain == best:
            counts = f"{solve(_kept(view, played)).deadwood} deadwood where yours leaves {declared.deadwood}"
            reason = Reason(sentence(f"the automatic layout leaves {counts}"), "wrong-knock")
    else:
        played = plain
    grade = _grade(view, played == best, is_mistake, loss)
    text = f"{_summary(evaluation, played, grade, loss)} {reason.text}"
    kind = reason.kind if is_mistake else None
    return Verdict(played, best, round(loss.size, 2), round(loss.error, 2), grade, text, reason.advice, kind)


def _grade(view: View, is_best: bool, is_mistake: bool, loss: Gap) -> Grade:
    if is_mistake:
        return "blunder" if loss.size >= LEAST_BLUNDER_POINTS else "mistake"
    if not is_best:
        return "good"
    return "forced" if len(view.legal) == 1 else "best"


def _summary(evaluation: Evaluation, played: Move, grade: Grade, loss: Gap) -> str:
    view, best = evaluation.view, evaluation.best
    if grade == "forced":
        return sentence(f"{gerund(view, best)} was the only move")
    if evaluation.minds_the_score:
        return sentence(f"{gerund(view, best)} was {FOR_THE_SCORE}")
    if grade == "best":
        return sentence(f"{gerund(view, best)} was best")
    if grade != "good":
        return sentence(f"better to {action(view, best)}")
    if loss.is_clear and loss.size >= LEAST_MISTAKE_POINTS and evaluation.suits_the_score(played.plain):
        return sentence(f"{gerund(view, best)} was worth more points, but yours suits the score")
    return sentence(f"the coach would {action(view, best)}, but it is close")


def _kept(view: View, knock: Move) -> CardSet:
    return view.hand.minus(knock.card) if knock.card else view.hand


def _own_layout(view: View, move: Move) -> Layout | None:
    """The layout that a knock declares, where it is not the automatic one."""
    if move.melds is None:
        return None
    kept = _kept(view, move)
    return None if set(move.melds) == set(solve(kept).melds) else Layout.declared(kept, move.melds)


def _cost_of_layout(view: View, knock: Move) -> Gap:
    hands, weights = zip(*sample_hands(view, SAMPLES, seed_of(view)), strict=True)
    kept, house = _kept(view, knock), view.terms.house
    showdowns = [
        [score(kept, hand, melds=melds, knock_limit=view.knock_limit, house=house) for hand in hands]
        for melds in (None, knock.melds)
    ]
    points = np.array([[s.points if s.winner == "knocker" else -s.points for s in row] for row in showdowns])
    doubling = 2.0 if house.spades_double and view.upcard.suit == SPADES else 1.0
    return Gap(*MovePoints(points * doubling, np.array(weights)).gap(0, 1))
