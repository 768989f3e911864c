"""The signs and words that say which currency a sum is in."""

import unicodedata
from typing import NamedTuple

from babel.numbers import get_currency_name, get_currency_symbol

from ginrummy.money.display import Display

_DOLLARS = "USD CAD AUD NZD SGD HKD"
# A sign that several currencies share means the player's own if that is listed, or else the first.
_SIGNS = {
    "£ pound quid sterling stg": "GBP",
    "€ euro": "EUR",
    "$": f"{_DOLLARS} MXN BRL",
    "dollar buck": _DOLLARS,
    "us$ $us": "USD",
    "c$": "CAD",
    "au$": "AUD",
    "s$": "SGD",
    "¥": "JPY CNY",
    "円 yen": "JPY",
    "元 yuan rmb": "CNY",
    "원 won": "KRW",
    "rs rupee": "INR",
    "fr sfr franc franken": "CHF",
    "zł zl zloty": "PLN",
    "kč kc": "CZK",
    "ft forint": "HUF",
    "lei leu": "RON",
    "₺ tl lira": "TRY",
    "฿ baht": "THB",
    "rp": "IDR",
    "rm": "MYR",
    "r rand": "ZAR",
}
# A player who uses none of these is asked which crown they mean.
_CROWNS = ("DKK", "ISK", "NOK", "SEK")
_CROWN_WORDS = ("kr", "krona", "krone", "kronor", "kroner")
_PENNY_WORDS = ("p", "pence", "penny", "pennies")
_CENT_WORDS = ("c", "¢", "ct", "cts", "cent", "cents")
_WITH_CENTS = f"EUR {_DOLLARS} ZAR MXN BRL"


class Unit(NamedTuple):
    currency: str
    hundredths: bool = False


def units_of(sign: str, display: Display) -> list[Unit]:
    """The quoted currencies that a normalized sign can mean. An empty sign means the player's own."""
    own = display.currency
    if sign in _PENNY_WORDS:
        return [Unit("GBP", hundredths=True)]
    if sign in _CENT_WORDS:
        found = [own] if own in _WITH_CENTS else ["EUR", "USD"]
        return [Unit(code, hundredths=True) for code in found if code in display.rates.per_euro]
    found = [code for code in _currencies(sign, display) if code in display.rates.per_euro]
    return [Unit(code) for code in ([own] if own in found else found)]


def _currencies(sign: str, display: Display) -> list[str]:
    if not sign:
        return [display.currency]
    if sign in _CROWN_WORDS:
        return list(_CROWNS)
    for signs, codes in _SIGNS.items():
        if sign in signs.split() or sign.removesuffix("s") in signs.split():
            return [display.currency if display.currency in codes else codes[:3]]
    return [code for code in display.rates.per_euro if sign in _names(code, display)]


def _names(code: str, display: Display) -> set[str]:
    names = [code, get_currency_name(code, locale="en"), get_currency_name(code, 2, locale="en")]
    names += [get_currency_symbol(code, locale) for locale in (display.locale, "en")]
    return {normalize_sign(name) for name in names}


def normalize_sign(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace(".", "").split())
