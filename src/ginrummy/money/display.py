"""How one player sees money. The browser's `money.js` does the same."""

from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Self

from babel import Locale
from babel.numbers import format_currency, get_currency_precision

from ginrummy.money.locales import home_currency, locale_of, preferred_tag
from ginrummy.money.rates import STERLING, Rates
from ginrummy.rules.units import Pence


@dataclass(frozen=True)
class Display:
    rates: Rates
    currency: str = STERLING
    language_tag: str = "en-GB"

    @classmethod
    def of(cls, rates: Rates, accept_language: str, chosen: str | None = None) -> Self:
        """A chosen currency that the Bank has stopped quoting gives way to the language's."""
        tag = preferred_tag(accept_language)
        currency = chosen if chosen and chosen in rates.per_euro else home_currency(tag, rates.per_euro)
        return cls(rates, currency, tag)

    @property
    def locale(self) -> Locale:
        return locale_of(self.language_tag)

    @property
    def decimals(self) -> int:
        return get_currency_precision(self.currency)

    def in_currency(self, currency: str) -> Self:
        return replace(self, currency=currency)

    def convert(self, pence: Pence) -> Decimal:
        """To the currency's decimals, or as many more as keep the sum from being zero."""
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
