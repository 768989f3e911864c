"""The verdict on one move."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from ginrummy.bots.insight import MovePoints
from ginrummy.cards import CardSet
from ginrummy.coach.advice import AdviceNote, CitedAdvice
from ginrummy.coach.evaluation import MIN_MISTAKE_POINTS, Evaluation, Gap
from ginrummy.coach.explanation import Explanation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.reasons import explain, natural_rival
from ginrummy.coach.wording import about_move
from ginrummy.errors import IllegalError, quote
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules import Layout, Move, View, solve
from ginrummy.rules.units import Json

Grade: TypeAlias = Literal["forced", "best", "good", "mistake", "blunder"]

MIN_BLUNDER_POINTS = 6.0
# Any more would not fit a phone, below the cards.
_MAX_SENTENCES = 3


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


class RawVerdict(NamedTuple):
    """A `Verdict` in no language yet."""

    played: Move
    best: Move
    loss: float
    error: float
    grade: Grade
    reason: list[Message]
    advice: CitedAdvice | None
    kind: str | None

    def render(self, catalogue: Catalogue) -> Verdict:
        reason, advice = catalogue.paragraph(self.reason), self.advice and self.advice.render(catalogue)
        return Verdict(self.played, self.best, self.loss, self.error, self.grade, reason, advice, self.kind)


def judge(view: View, move: Move | str) -> Verdict:
    """Judge a legal move by the seat on turn. The same view and move always get the same verdict."""
    return raw_verdict(view, move).render(english())


def raw_verdict(view: View, move: Move | str) -> RawVerdict:
    return verdict_by(Evaluation(view), move)


def verdict_by(evaluation: Evaluation, move: Move | str) -> RawVerdict:
    """Several moves can be judged by one evaluation, which keeps its trials."""
    view = evaluation.view
    played = move if isinstance(move, Move) else Move.parse(move)
    if played.plain not in view.legal:
        raise IllegalError("illegal-move", Message("coach.illegal-move", move=quote(played.plain)))
    plain = played.plain
    if evaluation.contenders != [plain]:
        evaluation.points.run(plain, *evaluation.contenders)
    best = evaluation.best
    loss, is_mistake = evaluation.loss(plain), evaluation.is_mistake(plain)
    rival = natural_rival(evaluation) if plain == best else plain
    why = explain(evaluation, Knowledge.of(view), rival)
    if declared := _own_layout(view, played):
        extra = _cost_of_layout(evaluation, played)
        loss = Gap(max(0.0, loss.size + extra.size), float(np.hypot(loss.error, extra.error)))
        is_mistake = is_mistake or (loss.is_clear and loss.size >= MIN_MISTAKE_POINTS)
        if plain == best:
            why = Explanation(_compare_layouts(_kept(view, played), declared), None, "wrong-knock")
    else:
        played = plain
    grade = _grade(view, played == best, is_mistake, loss)
    reason = [*_summary(evaluation, played, rival, grade, loss), *why.sentences][:_MAX_SENTENCES]
    kind = why.kind if is_mistake else None
    return RawVerdict(
        played, best, round(loss.size, 2), round(loss.error, 2), grade, reason, why.advice, kind
    )


def _grade(view: View, is_best: bool, is_mistake: bool, loss: Gap) -> Grade:
    if is_mistake:
        return "blunder" if loss.size >= MIN_BLUNDER_POINTS else "mistake"
    if not is_best:
        return "good"
    return "forced" if len(view.legal) == 1 else "best"


def _summary(
    evaluation: Evaluation, played: Move, rival: Move | None, grade: Grade, loss: Gap
) -> list[Message]:
    """What the coach would have played, and how the move that was played compares."""
    view, best = evaluation.view, evaluation.best
    if grade == "forced":
        return [Message("coach.verdict.forced")]
    if grade == "best":
        return [about_move("best", view, best, rival)]
    if played.plain == best:
        return [Message("coach.verdict.other-layout", card=str(best.card))]
    if grade != "good":
        return [about_move("better", view, best, rival)]
    preferred = about_move("preferred", view, best, rival)
    if not evaluation.is_close(played.plain):
        return [preferred]
    if loss.is_clear and loss.size >= MIN_MISTAKE_POINTS and evaluation.suits_the_score(played.plain):
        return [preferred, Message("coach.verdict.suits-the-score")]
    return [about_move("close", view, best, rival)]


def _compare_layouts(hand: CardSet, declared: Layout) -> Message:
    automatic = solve(hand).deadwood
    if automatic == declared.deadwood:
        return Message("coach.reason.layouts-tie", deadwood=automatic)
    return Message("coach.reason.layout-deadwood", deadwood=automatic, declared=declared.deadwood)


def _kept(view: View, knock: Move) -> CardSet:
    return view.hand.minus(knock.card) if knock.card else view.hand


def _own_layout(view: View, move: Move) -> Layout | None:
    """The layout that a knock declares, where it is not the automatic one."""
    if move.melds is None:
        return None
    kept = _kept(view, move)
    return None if set(move.melds) == set(solve(kept).melds) else Layout.declared(kept, move.melds)


def _cost_of_layout(evaluation: Evaluation, knock: Move) -> Gap:
    """The points that a declared layout loses to the automatic one."""
    automatic, declared = evaluation.showdowns(knock.plain), evaluation.showdowns(knock)
    return Gap(*MovePoints(np.stack([automatic.points, declared.points]), automatic.weights).gap(0, 1))
