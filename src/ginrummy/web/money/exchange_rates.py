"""The exchange rates in force in this process, kept fresh in the background."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from ginrummy.durations import HOUR_MS
from ginrummy.errors import GinError
from ginrummy.messages import Message, english
from ginrummy.money.download import download_rates
from ginrummy.money.rates import bundled_rates
from ginrummy.store.db.database import Database
from ginrummy.store.money.exchange_rates import store_rates, stored_rates

log = logging.getLogger(__name__)

_BETWEEN_CHECKS_SECONDS = 30 * 60
_BETWEEN_DOWNLOADS_MS = 4 * HOUR_MS


class CurrentRates:
    """Requests only read `rates`, so no download can delay one. Older rates never replace newer ones."""

    def __init__(self, database: Database, url: str, now_ms: Callable[[], int]) -> None:
        self._database = database
        self._url = url
        self._now_ms = now_ms
        self.rates = bundled_rates()

    @property
    def is_stale(self) -> bool:
        return self.rates.is_stale(self._today())

    async def load(self) -> bool:
        """Load the rates that any process has stored. Returns whether they were downloaded recently."""
        stored = await self._database.read(stored_rates)
        if stored is None or stored.rates.day < self.rates.day:
            return False
        self.rates = stored.rates
        return 0 <= self._now_ms() - stored.fetched_at_ms < _BETWEEN_DOWNLOADS_MS

    async def refresh(self) -> None:
        try:
            if not await self.load() and self._url != "off":
                await self._download()
        except GinError as error:
            log.warning("Keeping the exchange rates of %s. %s", self.rates.day_in_words(english()), error)

    async def keep_fresh(self) -> None:
        while True:
            try:
                await self.refresh()
            except Exception:
                log.exception("Refreshing the exchange rates failed")
            await asyncio.sleep(_BETWEEN_CHECKS_SECONDS)

    async def _download(self) -> None:
        rates = await download_rates(self._url)
        # Rates dated in the future would block all real ones until that day.
        # Tomorrow is allowed, since the Bank's time zone is ahead of UTC.
        if not self.rates.day <= rates.day <= self._today() + timedelta(days=1):
            raise GinError(
                "bad-rates", Message("operator.rates.wrong-day", day=rates.day_in_words(english()))
            )
        await self._database.write(store_rates, rates, self._now_ms())
        self.rates = rates

    def _today(self) -> date:
        return datetime.fromtimestamp(self._now_ms() / 1000, UTC).date()
