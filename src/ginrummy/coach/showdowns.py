"""A knock, with any layout, scored by the referee against hands that the opponent may hold."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.insight import Numbers, game_win_chance, sample_hands, supposed_traits
from ginrummy.kernel.state import WEIGHS_KNOCKS
from ginrummy.rules import Move, View, score
from ginrummy.rules.deal import DOUBLING_FACTOR
from ginrummy.rules.units import by_seat, other

# The samples hedge between styles, so they overstate an undercut by a player who knocks by habit, and
# understate one by a player who weighs each knock. These factors on the odds put that right. They were
# fitted against `simple`, `club` and `expert`, on other deals than those of the calibration benchmark.
_HABIT_ODDS, _WEIGHING_ODDS = 0.76, 1.19


def stated_undercut_chance(view: View, sampled: float) -> float:
    """Given the share of the samples in which a knock is undercut."""
    weighs = float(supposed_traits(view)[WEIGHS_KNOCKS])
    factor: float = _HABIT_ODDS ** (1 - weighs) * _WEIGHING_ODDS**weighs
    return factor * sampled / (1 + (factor - 1) * sampled)


class Showdowns(NamedTuple):
    """For each sampled hand: the knocker's points, negative if undercut, and its share of the weight."""

    view: View
    points: Numbers
    is_undercut: NDArray[np.bool_]
    weights: Numbers

    @classmethod
    def of(cls, view: View, knock: Move, samples: int, seed: int, *, for_points: bool) -> Self:
        assert knock.card
        hands, weights = zip(*sample_hands(view, samples, seed, for_points=for_points), strict=True)
        kept, house = view.hand.minus(knock.card), view.terms.house
        shown = [
            score(kept, hand, melds=knock.melds, knock_limit=view.knock_limit, house=house) for hand in hands
        ]
        is_undercut = np.array([each.winner != "knocker" for each in shown])
        points = np.array([each.points for each in shown], float) * np.where(is_undercut, -1, 1)
        doubling = DOUBLING_FACTOR if view.terms.is_doubled(view.upcard) else 1
        return cls(view, points * doubling, is_undercut, np.array(weights))

    @property
    def mean_points(self) -> float:
        return float(self.points @ self.weights)

    @property
    def undercut_chance(self) -> float:
        return stated_undercut_chance(self.view, float(self.is_undercut @ self.weights))

    @property
    def win_chance(self) -> float:
        """The chance of reaching the target first."""
        view = self.view
        own, theirs = view.score[view.seat], view.score[other(view.seat)]
        scores = [
            by_seat(view.seat, own + max(0, won), theirs + max(0, -won)) for won in map(int, self.points)
        ]
        return float(self.weights @ [game_win_chance(view.terms, each, view.seat) for each in scores])
