"""A puzzle's answer. It is worked out once and stored with its reasons, so new weights cannot part them."""

from typing import Self

from msgspec import Struct

from ginrummy.coach.advice import AdviceNote
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.reasons import explain
from ginrummy.coach.wording import about_move
from ginrummy.errors import IllegalError, quote
from ginrummy.messages import Catalogue, Message
from ginrummy.rules import Move, View
from ginrummy.rules.units import Json


class Advice(Struct, frozen=True):
    number: int
    agrees: bool
    message: Json


class Answer(Struct, frozen=True, omit_defaults=True):
    """Moves are their text, and sentences are the coach's keys and values."""

    best: str
    # The move that tempts most, and why `best` is better.
    rival: str
    why: list[Json]
    # The expected points that each wrong move gives up. A legal move that is not here is right.
    losses: dict[str, float]
    # What speaks against each other wrong discard.
    against: dict[str, list[Json]] = {}
    advice: Advice | None = None

    @classmethod
    def of(cls, evaluation: Evaluation, rival: Move) -> Self:
        view, best, known = evaluation.view, evaluation.best, Knowledge.of(evaluation.view)
        evaluation.points.run(*view.legal)
        wrong = [move for move in view.legal if evaluation.is_mistake(move)]
        why = explain(evaluation, known, rival)
        others = [move for move in wrong if move != rival and move.verb == best.verb == "discard"]
        return cls(
            best.text,
            rival.text,
            _stored(why.sentences),
            {move.text: round(evaluation.loss(move).size, 1) for move in wrong},
            {move.text: _stored(explain(evaluation, known, move).sentences) for move in others},
            why.advice and Advice(why.advice.number, why.advice.agrees, why.advice.message.as_json()),
        )

    @property
    def margin(self) -> float:
        return min(self.losses.values())

    def accepts(self, move: Move) -> bool:
        return move.text not in self.losses

    def verdict(self, view: View, played: Move, catalogue: Catalogue) -> Json:
        best, is_right = Move.parse(self.best), self.accepts(played)
        family = "best" if played == best else "close" if is_right else "better"
        opening = about_move(family, view, best, Move.parse(self.rival) if played == best else played)
        reasons = map(Message.from_json, self.against.get(played.text, self.why))
        cited = self.advice
        advice = cited and AdviceNote(
            cited.number, cited.agrees, catalogue.render(Message.from_json(cited.message))
        )
        return {
            "played": played.text,
            "best": self.best,
            "right": is_right,
            "loss": self.losses.get(played.text, 0.0),
            "margin": self.margin,
            "reason": catalogue.paragraph([opening, *reasons]),
            "advice": advice and advice.as_json(),
        }


def _stored(sentences: list[Message]) -> list[Json]:
    return [sentence.as_json() for sentence in sentences]


def legal_move(view: View, text: str) -> Move:
    """A puzzle asks only whether to knock and with which card, so a declared layout is dropped."""
    move = Move.parse(text).plain
    if move not in view.legal:
        raise IllegalError("illegal-move", Message("coach.illegal-move", move=quote(move)))
    return move
