"""Work that no request waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from ginrummy.errors import UnavailableError

log = logging.getLogger(__name__)


class BackgroundTasks:
    """Keeps hold of its tasks, logs their failures, and ends them on request."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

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
