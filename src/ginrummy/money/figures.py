"""Numbers, with the marks that different countries put between their digits."""

import re
from decimal import Decimal

from babel import Locale
from babel.numbers import get_group_symbol

# Thousands, or India's lakhs, with one kind of mark throughout.
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")
_WHOLE_AND_FRACTION = re.compile(r"(.*)([.,])(\d*)")


def readings_of(figure: str, locale: Locale) -> list[Decimal]:
    """What the digits and marks can mean: nothing, one number, or two for the likes of `1.000` in Britain."""
    if figure.isdecimal():
        return [Decimal(figure)]
    readings = []
    if grouped := _GROUPED.fullmatch(figure):
        readings.append(Decimal(_digits(figure)))
        if grouped[1] == get_group_symbol(locale):
            return readings
    if parts := _WHOLE_AND_FRACTION.fullmatch(figure):
        whole, mark, fraction = parts.groups()
        plain = whole.isdecimal() or (not whole and fraction)
        if plain or (mark not in whole and _GROUPED.fullmatch(whole)):
            readings.insert(0, Decimal(f"0{_digits(whole)}.{fraction}"))
    return readings


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
