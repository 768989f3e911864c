"""How one reader sees money: their currency and number format. The browser's `money.js` does the same."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Self, cast

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.numbers import format_currency, get_currency_precision, get_territory_currencies

from ginrummy.messages import Catalogue, Message
from ginrummy.money.ledger import SUM_KEY
from ginrummy.money.rates import STERLING, Rates
from ginrummy.rules.units import Pence

_DEFAULT_LOCALE = Locale("en", "GB")
_MAX_HEADER_LENGTH = 200
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?:-.*)?")


@dataclass(frozen=True)
class Display:
    rates: Rates
    currency: str = STERLING
    language_tag: str = "en-GB"

    @classmethod
    def of(cls, rates: Rates, accept_language: str, chosen: str | None = None) -> Self:
        """In the `chosen` currency if it still has a rate, or else in that of the browser's language."""
        tag = preferred_tag(accept_language)
        currency = chosen if chosen and chosen in rates.per_euro else _home_currency(tag, rates.per_euro)
        return cls(rates, currency, tag)

    @property
    def locale(self) -> Locale:
        return _known_locale(self.language_tag) or _DEFAULT_LOCALE

    @property
    def decimals(self) -> int:
        return get_currency_precision(self.currency)

    def in_currency(self, currency: str) -> Self:
        return replace(self, currency=currency)

    def convert(self, pence: Pence) -> Decimal:
        """Rounded to the currency's decimals, with more of them if the sum would otherwise show as zero."""
        exact = pence * self.rates.per_pound(self.currency) / 100
        step = Decimal(1).scaleb(-self.decimals)
        while exact and not exact.quantize(step, ROUND_HALF_UP):
            step /= 10
        return exact.quantize(step, ROUND_HALF_UP)

    def to_pence(self, amount: Decimal) -> Decimal:
        return amount * 100 / self.rates.per_pound(self.currency)

    def format(self, pence: Pence) -> str:
        return format_currency(
            self.convert(pence), self.currency, locale=self.locale, decimal_quantization=False
        )

    def sterling(self, pence: Pence) -> str:
        return self.in_currency(STERLING).format(pence)


class MoneyCatalogue(Catalogue):
    """A language's catalogue that shows each `money(pence)` value as one reader sees money."""

    def __init__(self, words: Catalogue, display: Display, number_tag: str = "") -> None:
        super().__init__(words.translation, own_letters=words.own_letters)
        self.display = display
        if number_tag:
            self.number_locale = str(_known_locale(number_tag))

    def render(self, message: Message) -> str:
        if message.key != SUM_KEY:
            return super().render(message)
        currency = str(message.values["currency"]) or self.display.currency
        return self.display.in_currency(currency).format(cast(Pence, message.values["pence"]))


def preferred_tag(accept_language: str) -> str:
    """The first language in the header that has a known number format, like `de-CH`."""
    for entry in accept_language[:_MAX_HEADER_LENGTH].lower().replace("_", "-").split(","):
        if found := _LANGUAGE_TAG.fullmatch(entry.partition(";")[0].strip()):
            language, script, territory = found.groups("")
            tag = "-".join(filter(None, [language, script.title(), territory.upper()]))
            if _known_locale(tag):
                return tag
    return "en-GB"


@lru_cache(maxsize=256)
def _known_locale(tag: str) -> Locale | None:
    # A pair that Babel lacks, like de-US, gets its language's number format.
    for attempt in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(attempt, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def _home_currency(tag: str, quoted: Container[str]) -> str:
    """The currency of the tag's country, or of its language's; sterling if that one is not quoted."""
    language, territory, *_ = parse_locale(tag, sep="-")
    # Babel would take plain `en` for the United States. Sterling is the better guess.
    if territory is None and language != "en":
        territory = parse_locale(get_global("likely_subtags").get(language, language))[1]
    return next((code for code in get_territory_currencies(territory or "GB") if code in quoted), STERLING)
