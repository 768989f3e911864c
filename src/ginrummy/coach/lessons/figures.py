"""What the advice was measured to be worth, as `make lessons` stored it."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from ginrummy.rules.units import Json

FIGURES_FILE = Path(__file__).with_name("figures.json")


class Figure(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def around(cls, mean: float, standard_error: float) -> Self:
        margin = 1.96 * standard_error
        return cls(*(round(float(value), 4) for value in (mean, mean - margin, mean + margin)))

    @property
    def verdict(self) -> Literal["gains", "loses", "unclear"]:
        return "gains" if self.low > 0 else "loses" if self.high < 0 else "unclear"

    @property
    def points(self) -> str:
        return _signed(self.mean)

    @property
    def points_interval(self) -> str:
        return f"{_signed(self.low)} to {_signed(self.high)}"

    @property
    def share(self) -> str:
        return f"{self.mean:.1%}"

    @property
    def share_interval(self) -> str:
        return f"{self.low:.1%} to {self.high:.1%}"


def _signed(points: float) -> str:
    return f"{points:+z.2f}".replace("-", "−")


def _with_figures(stored: Json) -> Json | Figure:
    return Figure(**stored) if tuple(stored) == Figure._fields else stored


def as_stored(value: object) -> object:
    if isinstance(value, Figure):
        return value._asdict()
    if isinstance(value, dict):
        return {key: as_stored(each) for key, each in value.items()}
    return [as_stored(each) for each in value] if isinstance(value, list) else value


@cache
def load_figures() -> Json:
    figures: Json = json.loads(FIGURES_FILE.read_text(encoding="utf-8"), object_hook=_with_figures)
    return figures
