"""The lines of a score sheet, and those that several game types share."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, Self

from ginrummy.messages import Message
from ginrummy.rules.units import Json, Pair, Seat

if TYPE_CHECKING:
    from ginrummy.rules.score_pad import Win
    from ginrummy.rules.terms import Terms

_EXTRA_BOXES = {"knock": 0, "undercut": 1, "gin": 2, "big-gin": 2}


@cache
def _english_label(key: str) -> str:
    return str(Message(f"score-line.{key}"))


class Line(NamedTuple):
    """One part of the totals, for both seats. `label` is in English, and `label_message` for any language."""

    key: str
    label: str
    points: Pair

    @classmethod
    def of(cls, key: str, points: Pair) -> Self:
        """The catalogue names each line, under `score-line.KEY`."""
        return cls(key, _english_label(key), points)

    @property
    def label_message(self) -> Message:
        return Message(f"score-line.{self.key}")

    def as_json(self) -> Json:
        return {"key": self.key, "label": self.label, "points": list(self.points)}


class Column(NamedTuple):
    """One of several games that are scored side by side. `entries` are its places in the pad's `wins`."""

    entries: tuple[int, ...]
    score: Pair
    deals_won: Pair
    # Whoever reached the target in it; None while it is open.
    winner: Seat | None
    lines: tuple[Line, ...]


def for_each_seat(value: Callable[[Seat], int]) -> Pair:
    return value(0), value(1)


def summed(wins: Sequence["Win"], value: Callable[["Win"], int]) -> Pair:
    """For each seat, the sum over the deals that it won."""
    return for_each_seat(lambda seat: sum(value(win) for win in wins if win.seat == seat))


def total(lines: Sequence[Line]) -> Pair:
    return for_each_seat(lambda seat: sum(line.points[seat] for line in lines))


def game_points(score: Pair) -> Line:
    return Line.of("game_points", score)


def extra_boxes(win: "Win", terms: "Terms") -> int:
    """How many boxes a deal earns beyond its own."""
    return _EXTRA_BOXES[win.outcome] * (2 if win.doubled else 1) if terms.house.extra_boxes else 0


def boxes(wins: Sequence["Win"], terms: "Terms") -> list[Line]:
    """The line bonus for each deal won, and the extra boxes where the house has them."""
    box = terms.house.line_bonus
    lines = [Line.of("line_bonus", summed(wins, lambda _: box))]
    if terms.house.extra_boxes:
        extra = summed(wins, lambda win: box * extra_boxes(win, terms))
        lines.append(Line.of("extra_boxes", extra))
    return lines


def bonus_for_target(score: Pair, terms: "Terms") -> Pair:
    return for_each_seat(lambda seat: terms.house.game_bonus * (score[seat] >= terms.target))


def leader(points: Pair) -> Seat | None:
    """The seat with more points; None if they are level."""
    return None if points[0] == points[1] else int(points[1] > points[0])
