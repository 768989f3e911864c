"""A knock, with any layout, scored by the referee against hands that the opponent may hold."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.insight import Numbers, game_win_chance, sample_hands
from ginrummy.rules import Move, View, score
from ginrummy.rules.deal import DOUBLING_FACTOR
from ginrummy.rules.units import by_seat, other

# Real experts undercut more often than the samples say, so the odds are scaled up. The factor was fitted on
# other deals than those of the calibration benchmark.
_UNDERCUT_ODDS = 1.2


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
        sampled = float(self.is_undercut @ self.weights)
        return _UNDERCUT_ODDS * sampled / (1 + (_UNDERCUT_ODDS - 1) * sampled)

    @property
    def win_chance(self) -> float:
        """The chance of reaching the target first."""
        view = self.view
        own, theirs = view.score[view.seat], view.score[other(view.seat)]
        scores = [
            by_seat(view.seat, own + max(0, won), theirs + max(0, -won)) for won in map(int, self.points)
        ]
        return float(self.weights @ [game_win_chance(view.terms, each, view.seat) for each in scores])
