"""Every process removes idle guests now and then. The batches are transactions, so they cannot clash."""

import asyncio
import logging
from contextlib import suppress

from ginrummy.errors import UnavailableError
from ginrummy.store.accounts.idle_guests import remove_idle_guests
from ginrummy.web.services import Services

log = logging.getLogger(__name__)

_BETWEEN_ROUNDS_SECONDS = 3600
# Moves wait behind each batch, so a backlog is cleared slowly.
_BETWEEN_BATCHES_SECONDS = 1


async def keep_removing_idle_guests(services: Services) -> None:
    while True:
        more = False
        try:
            with suppress(UnavailableError):
                more = await services.database.write(remove_idle_guests, services.now_ms())
        except Exception:
            log.exception("Idle guests could not be removed")
        await asyncio.sleep(_BETWEEN_BATCHES_SECONDS if more else _BETWEEN_ROUNDS_SECONDS)
