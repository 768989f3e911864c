"""Sums of money as people type them: `5`, `£5.00`, `5p`, `0,05`, `1,000`, `1.000,50`, `20 €`."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_decimal_symbol, get_group_symbol

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.money.currency_signs import Unit, normalize_sign, units_of
from ginrummy.money.display import Display
from ginrummy.money.ledger import money
from ginrummy.money.rates import STERLING
from ginrummy.rules.terms import MAX_STAKE_PENCE
from ginrummy.rules.units import Pence

MAX_AMOUNT_LENGTH = 60

_LOOKALIKES = str.maketrans("’‘ʼ`−–—٫٬、。", "''''---.,,.")
# A mark straight after a letter, as in `Fr.5`, ends the sign rather than starting the number.
_SIGN_FIGURE_SIGN = re.compile(r"(\D*?)((?:(?<![^\W\d])[.,])?\d(?:[\d., ']*\d)?)(\D*)")
# As in `5,-` or `5:-`.
_NO_CENTS = re.compile(r"^[.,]-*|^:-+")
# Thousands, or India's lakhs, with one kind of mark throughout.
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")
_WHOLE_AND_FRACTION = re.compile(r"(.*)([.,])(\d*)")


class Amount(NamedTuple):
    pence: Pence
    typed_in: str


class AmbiguousAmountError(MalformedError):
    """The text has several meanings. Each of `choices` is a way to write just one of them."""

    choices: tuple[str, ...] = ()


def read_amount(text: str, display: Display) -> Amount:
    """A bare number is in the display's currency. Another currency converts to the nearest penny."""
    before, figure, after = _split(text)
    if "-" in before + after or "(" in before:
        raise _bad_amount(Message("amount.negative"))
    numbers = _numbers(figure, display.locale)
    if not numbers:
        raise _unreadable(text)
    meanings = [(number, unit) for unit in _units(text, before, after, display) for number in numbers]
    # If the smallest meaning is invalid this raises, rather than assume one a thousand times larger.
    first = _amount(*meanings[0], display)
    if len(meanings) == 1:
        return first
    question = AmbiguousAmountError("ambiguous-amount", Message("amount.ambiguous", text=quote(text.strip())))
    question.choices = tuple(_unambiguous_text(*meaning, display) for meaning in meanings)
    raise question


def _bad_amount(message: Message) -> MalformedError:
    return MalformedError("bad-amount", message)


def _unreadable(text: str) -> MalformedError:
    return _bad_amount(Message("amount.unreadable", text=quote(text.strip())))


def _split(text: str) -> tuple[str, str, str]:
    if len(text) > MAX_AMOUNT_LENGTH:
        raise _bad_amount(Message("amount.too-long", limit=MAX_AMOUNT_LENGTH))
    kinds = [unicodedata.category(char) for char in text]
    visible = "".join(char for char, kind in zip(text, kinds, strict=True) if kind != "Cf")
    plain = " ".join(unicodedata.normalize("NFKC", visible).translate(_LOOKALIKES).split())
    # Superscripts and fractions are refused, since normalising would turn 5² into 52.
    found = None if "No" in kinds else _SIGN_FIGURE_SIGN.fullmatch(plain)
    if found is None:
        raise _unreadable(text)
    before, figure, after = found.groups()
    figure = "".join(str(unicodedata.decimal(char, char)) for char in figure)
    return normalize_sign(before.removeprefix("+")), figure, normalize_sign(_NO_CENTS.sub("", after))


def _numbers(figure: str, locale: Locale) -> list[Decimal]:
    """Each number that the figure could mean, smallest first. In Britain, `1.000` could be 1 or 1000."""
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


def _units(text: str, before: str, after: str, display: Display) -> list[Unit]:
    if not (before and after):
        units = units_of(before or after, display)
    else:
        # In `$5 CAD` the code says which dollar, and in `£5.50p` the p adds nothing.
        coded = after.upper() if after.upper() in display.rates.per_euro else display.currency
        second = {unit.currency for unit in units_of(after, display)}
        units = [unit for unit in units_of(before, display.in_currency(coded)) if unit.currency in second]
    if not units:
        raise _bad_amount(Message("amount.unknown-currency", text=quote(text.strip())))
    return units


def _amount(number: Decimal, unit: Unit, display: Display) -> Amount:
    typed_in = display.in_currency(unit.currency)
    amount = number / 100 if unit.hundredths else number
    exact = typed_in.to_pence(amount)
    if exact > MAX_STAKE_PENCE:
        raise _bad_amount(Message("amount.too-much", limit=money(MAX_STAKE_PENCE, STERLING)))
    pence = int(exact.to_integral_value(ROUND_HALF_UP))
    # A penny as it is shown, such as €0.01, may be worth a little less than one.
    if 0 < exact < 1 and (not pence or amount < typed_in.convert(1)):
        raise _bad_amount(Message("amount.too-little", limit=money(1, unit.currency)))
    if unit.currency == STERLING and number != Decimal(pence).scaleb(0 if unit.hundredths else -2):
        raise _bad_amount(Message("amount.fraction-of-a-penny"))
    return Amount(pence, unit.currency)


def _unambiguous_text(number: Decimal, unit: Unit, display: Display) -> str:
    figure = f"{(number / 100 if unit.hundredths else number).normalize():f}"
    whole, _, fraction = figure.partition(".")
    if fraction:
        # Never three decimals, which could be read as thousands.
        figure = (
            whole + get_decimal_symbol(display.locale) + fraction.ljust(2 if len(fraction) < 3 else 4, "0")
        )
    return f"£{figure}" if unit.currency == STERLING else f"{figure} {unit.currency}"
