"""Sums of money as people type them: `5`, `£5.00`, `5p`, `0,05`, `1,000`, `1.000,50`, `20 €`."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from babel.numbers import get_decimal_symbol

from ginrummy.errors import MalformedError, quote
from ginrummy.money.display import Display
from ginrummy.money.figures import readings_of
from ginrummy.money.rates import STERLING
from ginrummy.money.signs import Unit, tidy_sign, units_of
from ginrummy.rules.terms import HIGHEST_STAKE_PENCE
from ginrummy.rules.units import Pence

LONGEST_AMOUNT = 60

_LOOKALIKES = str.maketrans("’‘ʼ`−–—٫٬、。", "''''---.,,.")
# A mark straight after a letter, as in `Fr.5`, ends the sign rather than starting the number.
_SHAPE = re.compile(r"(\D*?)((?:(?<![^\W\d])[.,])?\d(?:[\d., ']*\d)?)(\D*)")
_NO_CENTS = re.compile(r"^[.,]-*|^:-+")


class Amount(NamedTuple):
    pence: Pence
    typed_in: str


class AmbiguousAmountError(MalformedError):
    """The message is a question, and each choice is a text that settles it."""

    choices: tuple[str, ...] = ()


def read_amount(text: str, display: Display) -> Amount:
    """A bare number is in the display's currency. Another currency converts to the nearest penny."""
    before, figure, after = _split(text)
    if "-" in before + after or "(" in before:
        raise _refusal("An amount cannot be negative.")
    numbers = readings_of(figure, display.locale)
    if not numbers:
        raise _unreadable(text)
    meanings = [(number, unit) for unit in _units(text, before, after, display) for number in numbers]
    # Where the smallest reading is refused, a reading a thousand times larger is never assumed.
    first = _amount(*meanings[0], display)
    if len(meanings) == 1:
        return first
    question = AmbiguousAmountError("ambiguous-amount", f"Which do you mean by {quote(text.strip())}?")
    question.choices = tuple(_beyond_doubt(*meaning, display) for meaning in meanings)
    raise question


def _refusal(message: str) -> MalformedError:
    return MalformedError("bad-amount", message)


def _unreadable(text: str) -> MalformedError:
    return _refusal(f"{quote(text.strip())} is not an amount. Write it like 5, £5.00 or 5p.")


def _split(text: str) -> tuple[str, str, str]:
    if len(text) > LONGEST_AMOUNT:
        raise _refusal(f"An amount may have up to {LONGEST_AMOUNT} characters.")
    kinds = [unicodedata.category(char) for char in text]
    visible = "".join(char for char, kind in zip(text, kinds, strict=True) if kind != "Cf")
    plain = " ".join(unicodedata.normalize("NFKC", visible).translate(_LOOKALIKES).split())
    # Normalising would turn 5² into 52.
    found = None if "No" in kinds else _SHAPE.fullmatch(plain)
    if found is None:
        raise _unreadable(text)
    before, figure, after = found.groups()
    figure = "".join(str(unicodedata.decimal(char, char)) for char in figure)
    return tidy_sign(before.removeprefix("+")), figure, tidy_sign(_NO_CENTS.sub("", after))


def _units(text: str, before: str, after: str, display: Display) -> list[Unit]:
    if not (before and after):
        units = units_of(before or after, display)
    else:
        # In `$5 CAD` the code says which dollar, and in `£5.50p` the p adds nothing.
        coded = after.upper() if after.upper() in display.rates.per_euro else display.currency
        second = {unit.currency for unit in units_of(after, display)}
        units = [unit for unit in units_of(before, display.in_currency(coded)) if unit.currency in second]
    if not units:
        raise _refusal(f"{quote(text.strip())} is not in a currency that this room knows. Try 5, £5 or 5p.")
    return units


def _amount(number: Decimal, unit: Unit, display: Display) -> Amount:
    typed_in = display.in_currency(unit.currency)
    amount = number / 100 if unit.hundredths else number
    exact = typed_in.to_pence(amount)
    if exact > HIGHEST_STAKE_PENCE:
        raise _refusal(f"That is too much: the most is {display.sterling(HIGHEST_STAKE_PENCE)}.")
    pence = int(exact.to_integral_value(ROUND_HALF_UP))
    # A penny as it is shown, such as €0.01, may be worth a little less than one.
    if 0 < exact < 1 and (not pence or amount < typed_in.convert(1)):
        raise _refusal(f"That is less than a penny: the least is {typed_in.format(1)}.")
    if unit.currency == STERLING and number != Decimal(pence).scaleb(0 if unit.hundredths else -2):
        raise _refusal("That has a fraction of a penny. Use at most two decimals, and no mark for thousands.")
    return Amount(pence, unit.currency)


def _beyond_doubt(number: Decimal, unit: Unit, display: Display) -> str:
    figure = f"{(number / 100 if unit.hundredths else number).normalize():f}"
    whole, _, fraction = figure.partition(".")
    if fraction:
        # Three decimals would raise the same question again.
        figure = (
            whole + get_decimal_symbol(display.locale) + fraction.ljust(2 if len(fraction) < 3 else 4, "0")
        )
    return f"£{figure}" if unit.currency == STERLING else f"{figure} {unit.currency}"
