"""A stake per point between two people. It is in their own currency, never converted, and moves no money."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Self

from babel.numbers import get_currency_precision, is_currency

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

MAX_STAKE = 100_000
# A tenth of a cent a point is a common stake.
MAX_STAKE_DECIMALS = 4
_AMOUNT = re.compile(rf"(?=.*\d)\d{{0,9}}(\.\d{{1,{MAX_STAKE_DECIMALS}}})?", re.ASCII)


@dataclass(frozen=True)
class Stake:
    per_point: Decimal
    currency: str

    @classmethod
    def read(cls, per_point: str, currency: str) -> Self:
        per_point, currency = per_point.strip(), currency.strip().upper()
        if not (_AMOUNT.fullmatch(per_point) and 0 < Decimal(per_point) <= MAX_STAKE):
            limits = {"limit": MAX_STAKE, "decimals": MAX_STAKE_DECIMALS}
            raise MalformedError("bad-stake", Message("pad.bad-stake", stake=quote(per_point), **limits))
        if not is_currency(currency):
            raise MalformedError("bad-currency", Message("pad.bad-currency", currency=quote(currency)))
        return cls(Decimal(per_point), currency)

    def owed_for(self, points: int) -> Decimal:
        """Rounded half up to the currency's smallest coin."""
        coin = Decimal(1).scaleb(-get_currency_precision(self.currency))
        return (points * self.per_point).quantize(coin, ROUND_HALF_UP)
