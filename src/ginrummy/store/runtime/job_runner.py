"""Works through the stored jobs of one kind. Every process runs one for each kind."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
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
        at_once: int = 1,
    ) -> None:
        self._database = database
        self._now_ms = room.clock.wall_clock
        self._kind = kind
        self._work = work
        self._max_attempts = max_attempts
        self._places = asyncio.Semaphore(at_once)
        self._woken = asyncio.Event()
        room.tables.observers.append(self._table_changed)

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as under_way:
            while True:
                await self._places.acquire()
                under_way.create_task(self._run_one(await self._next_lease()))

    def _table_changed(self, live: LiveTable, status_changed: bool) -> None:
        if status_changed and live.table.result and live.table.setup.on_finish:
            self.wake()

    async def _next_lease(self) -> Lease:
        database, kind = self._database, self._kind
        while True:
            self._woken.clear()
            with self._logging_failure():
                # Looking is a read, so that an idle room does not write.
                while await database.read(jobs.any_claimable, kind, self._now_ms()):
                    if lease := await database.write(jobs.claim, kind, self._max_attempts, self._now_ms()):
                        return lease
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    await self._woken.wait()

    async def _run_one(self, lease: Lease) -> None:
        with self._logging_failure():
            await self._hold(lease)
        self._places.release()
        # Its owner may have another job waiting.
        self.wake()

    @contextmanager
    def _logging_failure(self) -> Iterator[None]:
        try:
            yield
        except UnavailableError:
            # The store reports its own outages.
            pass
        except Exception:
            log.exception("A job failed", extra={"kind": self._kind})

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
