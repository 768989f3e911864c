"""The lines of a score sheet, and those that several game types share."""

from typing import NamedTuple, Self

from ginrummy.messages import Message
from ginrummy.rules.units import Json, Pair, Seat

LINE_BONUS = 25
GAME_BONUS = 100


class Line(NamedTuple):
    """One part of the totals, for both seats. `label` is in English, and `label_message` for any language."""

    key: str
    label: str
    points: Pair

    @classmethod
    def of(cls, key: str, points: Pair) -> Self:
        """The catalogue names each line, under `score-line.KEY`."""
        return cls(key, str(Message(f"score-line.{key}")), points)

    @property
    def label_message(self) -> Message:
        return Message(f"score-line.{self.key}")

    def as_json(self) -> Json:
        return {"key": self.key, "label": self.label, "points": list(self.points)}


def game_points(score: Pair) -> Line:
    return Line.of("game_points", score)


def line_bonus(deals_won: Pair) -> Line:
    return Line.of("line_bonus", (LINE_BONUS * deals_won[0], LINE_BONUS * deals_won[1]))


def bonus_for_target(score: Pair, target: int) -> Pair:
    return GAME_BONUS * (score[0] >= target), GAME_BONUS * (score[1] >= target)


def leader(points: Pair) -> Seat | None:
    """The seat with more points; None if they are level."""
    return None if points[0] == points[1] else int(points[1] > points[0])
