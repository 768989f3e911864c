"""Works through the stored jobs of one kind, one at a time. Every process runs one for each kind."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from ginrummy.errors import UnavailableError
from ginrummy.room.room import Room
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.store.db.database import Database
from ginrummy.store.runtime import jobs
from ginrummy.store.runtime.jobs import Lease, Outcome

log = logging.getLogger(__name__)

_RENEW_EVERY_SECONDS = 1
# A job queued by this process starts at once. Polling finds those that another process left.
_POLL_SECONDS = 10


class JobRunner:
    """`work` may run more than once for a job, so it must be safe to repeat. Its `Outcome` is written once.

    Work that raises is tried again when its lease runs out: for ever, unless there is a `max_attempts`.
    """

    def __init__(
        self,
        database: Database,
        room: Room,
        kind: str,
        work: Callable[[Lease], Coroutine[Any, Any, Outcome]],
        max_attempts: int | None = None,
    ) -> None:
        self._database = database
        self._now_ms = room.clock.wall_clock
        self._kind = kind
        self._work = work
        self._max_attempts = max_attempts
        self._woken = asyncio.Event()
        room.tables.observers.append(self._table_changed)

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            if not await self._run_one():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._woken.wait()

    def _table_changed(self, live: LiveTable, status_changed: bool) -> None:
        if status_changed and live.table.result and live.table.setup.on_finish:
            self.wake()

    async def _run_one(self) -> bool:
        """Whether there may be more to do straight away."""
        try:
            # Looking is a read, so that an idle room does not write.
            if not await self._database.read(jobs.any_claimable, self._kind, self._now_ms()):
                return False
            if lease := await self._database.write(
                jobs.claim, self._kind, self._max_attempts, self._now_ms()
            ):
                await self._hold(lease)
        except UnavailableError:
            # The store reports its own outages.
            return False
        except Exception:
            log.exception("A job failed", extra={"kind": self._kind})
            return False
        return True

    async def _hold(self, lease: Lease) -> None:
        work = asyncio.create_task(self._work(lease))
        try:
            while not (await asyncio.wait([work], timeout=_RENEW_EVERY_SECONDS))[0]:
                if not await self._database.write(jobs.renew, lease, self._now_ms()):
                    return
            await self._database.write(jobs.finish, lease, work.result())
        except asyncio.CancelledError:
            with suppress(UnavailableError):
                await self._database.write(jobs.release, lease)
            raise
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)
