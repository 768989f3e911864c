"""Rake bands as the operator writes them, checked so that every stake has exactly one fair rate."""

import tomllib
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from ginrummy.errors import GinError, MalformedError
from ginrummy.money.ledger import pounds
from ginrummy.rules import fields
from ginrummy.rules.rake import Band, RakeBands, parse_percent
from ginrummy.rules.terms import HIGHEST_STAKE_PENCE
from ginrummy.rules.units import Pence

_KEYS = ("from_pence", "to_pence", "percent")


class _Written(NamedTuple):
    number: int
    lowest: Pence
    highest: Pence | None
    percent: Decimal

    def __str__(self) -> str:
        upper = "and above" if self.highest is None else f"to {pounds(self.highest)}"
        return f"band {self.number} ({pounds(self.lowest)} {upper}, {self.percent}%)"


def read_bands(value: object) -> RakeBands:
    """From a TOML table, or the text of an inline one. A kind of stake left out keeps its default bands."""
    if isinstance(value, RakeBands):
        return value
    if isinstance(value, str):
        value = _inline_table(value)
    if not isinstance(value, dict):
        raise _refusal("rake must be a table, [rake], that lists fixed or per_point bands.")
    kinds = fields.mapping("rake", value, ("fixed", "per_point"))
    return RakeBands(**{kind: _ladder(f"rake.{kind}", listed) for kind, listed in kinds.items()})


def _refusal(message: str) -> GinError:
    return MalformedError("bad-setting", message)


def _inline_table(text: str) -> object:
    try:
        return tomllib.loads(f"rake = {text}")["rake"]
    except (ValueError, RecursionError):
        return None


def _ladder(name: str, listed: object) -> tuple[Band, ...]:
    if not (isinstance(listed, list) and listed and all(isinstance(each, dict) for each in listed)):
        raise _refusal(f"{name} must list at least one band, like [{{ percent = 5 }}].")
    bands: list[_Written] = []
    for number, entry in enumerate(listed, 1):
        follows_on = (bands[-1].highest or 0) + 1 if bands else 1
        try:
            bands.append(_band(number, entry, follows_on))
        except GinError as error:
            raise error.at(f"{name}, band {number}") from None
    bands.sort(key=lambda band: band.lowest)
    if fault := _fault(bands):
        raise _refusal(f"{name}: {fault}.")
    return tuple(Band(band.highest, band.percent) for band in bands)


def _band(number: int, entry: object, follows_on: Pence) -> _Written:
    given = fields.mapping("a band", entry, _KEYS)
    if "percent" not in given:
        raise _refusal("percent is missing.")
    lowest = fields.whole_number("from_pence", given.get("from_pence", follows_on), 0, HIGHEST_STAKE_PENCE)
    highest = given.get("to_pence")
    if highest is not None:
        highest = fields.whole_number("to_pence", highest, max(lowest, 1), HIGHEST_STAKE_PENCE)
    percent = parse_percent("percent", given["percent"])
    return _Written(number, lowest, highest, Decimal(f"{percent.normalize():f}"))


def _fault(bands: list[_Written]) -> str | None:
    if bands[0].lowest > 1:
        return f"there is a gap below {bands[0]}, which must start at 1p"
    for lower, upper in pairwise(bands):
        if lower.highest is None or upper.lowest <= lower.highest:
            return f"{lower} and {upper} overlap"
        if upper.lowest > lower.highest + 1:
            return f"there is a gap between {lower} and {upper}"
        if upper.percent > lower.percent:
            return f"{upper} charges more for a higher stake than {lower}"
    if bands[-1].highest is not None:
        return f"there is a gap above {bands[-1]}, which must have no to_pence"
    return None
