"""Means with 95% intervals. The two games of a pair share their decks, so pairs are what is counted."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_Z_95 = 1.959964


class Estimate(NamedTuple):
    """A mean and its 95% interval, which is None where one pair of games is all there is."""

    mean: float
    interval: tuple[float, float] | None


class Ratio:
    """Running sums for a total divided by a count, where each pair of games adds to both."""

    def __init__(self) -> None:
        self._sums = np.zeros(6)

    def add(self, totals: NDArray[np.float64], counts: NDArray[np.float64]) -> None:
        sums = (len(totals), totals.sum(), counts.sum(), totals @ totals, totals @ counts, counts @ counts)
        self._sums += np.array(sums)

    def estimate(self) -> Estimate:
        pairs, total, count, total_squares, products, count_squares = self._sums.tolist()
        mean = total / count if count else 0.0
        if pairs < 2 or not count:
            return Estimate(mean, None)
        scatter = max(0.0, total_squares - 2 * mean * products + mean**2 * count_squares)
        margin = _student_95(pairs - 1) * math.sqrt(scatter * pairs / (pairs - 1)) / count
        return Estimate(mean, (mean - margin, mean + margin))

    def share_estimate(self) -> Estimate:
        """For a win rate. The Agresti-Coull correction gives an interval even if every game was won."""
        extra = _Z_95**2 / 2
        _, total, count, total_squares, products, count_squares = (
            self._sums + extra * np.array([2, 2, 4, 4, 4, 8])
        ).tolist()
        mean, centre = self.estimate().mean, total / count
        margin = _Z_95 * math.sqrt(total_squares - 2 * centre * products + centre**2 * count_squares) / count
        return Estimate(mean, (max(0.0, min(mean, centre - margin)), min(1.0, max(mean, centre + margin))))


def _student_95(freedom: float) -> float:
    """Student's t, by a series that is within 1% from three degrees of freedom on."""
    if freedom < 3:
        return 12.706 if freedom < 2 else 4.303
    return _Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
