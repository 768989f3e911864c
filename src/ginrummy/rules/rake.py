"""The house's share of winnings."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import TYPE_CHECKING, NamedTuple

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Pence

if TYPE_CHECKING:
    from ginrummy.rules.terms import Terms

_PERCENT = re.compile(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,4})?)\s*%?\s*")


class Band(NamedTuple):
    """The rate for stakes up to and including a sum. The top band has no upper end."""

    up_to_pence: Pence | None
    percent: Decimal


@dataclass(frozen=True)
class RakeBands:
    """Bands in rising order of stake, for fixed stakes and for stakes per point."""

    fixed: tuple[Band, ...] = (Band(500, Decimal(10)), Band(2000, Decimal("7.5")), Band(None, Decimal(5)))
    per_point: tuple[Band, ...] = (Band(5, Decimal(10)), Band(25, Decimal("7.5")), Band(None, Decimal(5)))

    def percent_for(self, terms: "Terms") -> Decimal:
        if (flat := terms.game_type.flat_rake_percent) is not None:
            return flat
        bands = self.per_point if terms.per_point else self.fixed
        return next(percent for up_to, percent in bands if up_to is None or terms.stake <= up_to)


DEFAULT_BANDS = RakeBands()


def rake_on(winnings: Pence, percent: Decimal) -> Pence:
    return int((winnings * percent / 100).to_integral_value(ROUND_HALF_UP))


def parse_percent(name: str, value: object) -> Decimal:
    """Read a rate from 0 to 100, written as `7.5`, `"7.5"` or `"7,5 %"`."""
    found = _PERCENT.fullmatch(str(value)) if isinstance(value, str | int | float | Decimal) else None
    if found is None or (percent := Decimal(found[1].replace(",", "."))) > 100:
        raise MalformedError("bad-field", Message("field.not-percent", name=name, found=quote(value)))
    return percent
