"""Work that no request waits for."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ginrummy.errors import UnavailableError

log = logging.getLogger(__name__)


class BackgroundTasks:
    """Keeps hold of its tasks, logs their failures, and ends them on request."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """None once they have been stopped."""
        if self._stopped:
            work.close()
            return None
        # A fresh context, so that the work is not charged to the request that happened to start it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def settled(self) -> None:
        """Wait for the tasks under way, and for those that they start."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await self.settled()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store reports its own outages, and a later sweep picks the work up again.
        if error and not isinstance(error, UnavailableError):
            log.error("A background task failed", exc_info=error)


class CoalescedTask:
    """Runs `work` soon after each request, one run at a time, so that a burst of requests costs two runs."""

    def __init__(
        self, background: BackgroundTasks, work: Callable[[], Awaitable[None]], pause_seconds: float
    ) -> None:
        self._background = background
        self._work = work
        self._pause_seconds = pause_seconds
        self._requested = self._running = False

    def request(self) -> None:
        self._requested = True
        if not self._running:
            self._running = True
            self._background.start(self._run())

    async def _run(self) -> None:
        try:
            while self._requested:
                self._requested = False
                await self._work()
                await asyncio.sleep(self._pause_seconds)
        finally:
            self._running = False
