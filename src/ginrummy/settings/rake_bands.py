"""The `rake` setting. Its bands must cover every stake once, and never charge more for a higher one."""

from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.money.ledger import pounds
from ginrummy.rules import fields
from ginrummy.rules.rake import Band, RakeBands, parse_percent
from ginrummy.rules.terms import MAX_STAKE_PENCE
from ginrummy.rules.units import Pence
from ginrummy.settings.toml_file import parse_toml

_KEYS = ("from_pence", "to_pence", "percent")


class _WrittenBand(NamedTuple):
    number: int
    lowest: Pence
    highest: Pence | None
    percent: Decimal

    @property
    def label(self) -> Message:
        known = {"number": str(self.number), "lowest": pounds(self.lowest), "percent": str(self.percent)}
        if self.highest is None:
            return Message("operator.rake.open-band", **known)
        return Message("operator.rake.band", highest=pounds(self.highest), **known)


def parse_bands(value: object) -> RakeBands:
    """From a TOML table, or the text of an inline one. A kind of stake left out keeps its default bands."""
    if isinstance(value, RakeBands):
        return value
    if isinstance(value, str):
        value = _inline_table(value)
    if not isinstance(value, dict):
        raise _bad_setting(Message("operator.rake.not-a-table"))
    kinds = fields.mapping("rake", value, ("fixed", "per_point"))
    return RakeBands(**{kind: _parse_list(f"rake.{kind}", listed) for kind, listed in kinds.items()})


def _bad_setting(message: Message) -> GinError:
    return MalformedError("bad-setting", message)


def _inline_table(text: str) -> object:
    try:
        return parse_toml(f"rake = {text}")["rake"]
    except MalformedError:
        return None


def _parse_list(name: str, listed: object) -> tuple[Band, ...]:
    if not (isinstance(listed, list) and listed and all(isinstance(each, dict) for each in listed)):
        raise _bad_setting(Message("operator.rake.no-bands", name=name))
    bands: list[_WrittenBand] = []
    for number, entry in enumerate(listed, 1):
        default_from = (bands[-1].highest or 0) + 1 if bands else 1
        try:
            bands.append(_parse_band(number, entry, default_from))
        except GinError as error:
            raise error.at(Message("operator.rake.place", name=name, number=number)) from None
    bands.sort(key=lambda band: band.lowest)
    if fault := _first_fault(name, bands):
        raise _bad_setting(fault)
    return tuple(Band(band.highest, band.percent) for band in bands)


def _parse_band(number: int, entry: object, default_from: Pence) -> _WrittenBand:
    given = fields.mapping(Message("operator.rake.a-band"), entry, _KEYS)
    if "percent" not in given:
        raise _bad_setting(Message("operator.rake.no-percent"))
    lowest = fields.whole_number("from_pence", given.get("from_pence", default_from), 0, MAX_STAKE_PENCE)
    highest = given.get("to_pence")
    if highest is not None:
        highest = fields.whole_number("to_pence", highest, max(lowest, 1), MAX_STAKE_PENCE)
    percent = parse_percent("percent", given["percent"])
    return _WrittenBand(number, lowest, highest, Decimal(f"{percent.normalize():f}"))


def _first_fault(name: str, bands: list[_WrittenBand]) -> Message | None:
    if bands[0].lowest > 1:
        return Message("operator.rake.gap-below", name=name, band=bands[0].label)
    for lower, upper in pairwise(bands):
        if lower.highest is None or upper.lowest <= lower.highest:
            return Message("operator.rake.overlap", name=name, lower=lower.label, upper=upper.label)
        if upper.lowest > lower.highest + 1:
            return Message("operator.rake.gap-between", name=name, lower=lower.label, upper=upper.label)
        if upper.percent > lower.percent:
            return Message("operator.rake.rises", name=name, lower=lower.label, upper=upper.label)
    if bands[-1].highest is not None:
        return Message("operator.rake.gap-above", name=name, band=bands[-1].label)
    return None
