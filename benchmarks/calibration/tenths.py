"""Forecasts sorted into tenths by the chance that they stated."""

from typing import NamedTuple

TOLERANCE = 0.05
# With fewer forecasts than this, chance alone can move the observed rate by the whole tolerance.
WELL_FILLED = 500


class Tenth(NamedTuple):
    stated: float
    observed: float
    forecasts: int


class Tenths:
    def __init__(self) -> None:
        self._stated, self._happened, self._counts = [0.0] * 10, [0] * 10, [0] * 10

    def add(self, chance: float, happened: bool) -> None:
        tenth = min(9, int(10 * chance))
        self._stated[tenth] += chance
        self._happened[tenth] += happened
        self._counts[tenth] += 1

    def filled(self) -> list[Tenth]:
        sums = zip(self._stated, self._happened, self._counts, strict=True)
        return [Tenth(stated / count, happened / count, count) for stated, happened, count in sums if count]

    def worst_gap(self) -> float:
        return max(
            abs(each.stated - each.observed) for each in self.filled() if each.forecasts >= WELL_FILLED
        )
