"""How each game type turns deal points into final totals, part by part."""

from typing import NamedTuple

from ginrummy.rules.terms import Terms
from ginrummy.rules.units import SEATS, Json, other

LINE_BONUS = 25
GAME_BONUS = 100
ZERO_POINT_BONUS = 100

Pair = tuple[int, int]


class Line(NamedTuple):
    """One part of the totals, for both seats."""

    key: str
    label: str
    points: Pair

    def as_json(self) -> Json:
        return {"key": self.key, "label": self.label, "points": list(self.points)}


def deal_points_line(score: Pair) -> Line:
    return Line("game_points", "Game points", score)


def score_lines(terms: Terms, score: Pair, deals_won: Pair) -> tuple[Line, ...]:
    """The parts that add up to each seat's total, for the score as it stands."""
    reached = [score[seat] >= terms.target for seat in SEATS]
    unanswered = [score[seat] > 0 and score[other(seat)] == 0 for seat in SEATS]
    line_bonus = Line("line_bonus", "Line bonus", (LINE_BONUS * deals_won[0], LINE_BONUS * deals_won[1]))
    for_reaching = (GAME_BONUS * reached[0], GAME_BONUS * reached[1])
    if terms.game == "classic":
        doubling = [score[seat] * (reached[seat] and unanswered[seat]) for seat in SEATS]
        return (
            deal_points_line(score),
            Line("shutout_bonus", "Shutout bonus", (doubling[0], doubling[1])),
            Line("game_bonus", "Game bonus", for_reaching),
            line_bonus,
        )
    if terms.game == "money":
        zero_point = (ZERO_POINT_BONUS * unanswered[0], ZERO_POINT_BONUS * unanswered[1])
        return (
            Line("rounds_won", "Rounds won", deals_won),
            deal_points_line(score),
            line_bonus,
            Line("target_bonus", "Target bonus", for_reaching),
            Line("zero_point_bonus", "Zero-point bonus", zero_point),
        )
    return (deal_points_line(score),)
