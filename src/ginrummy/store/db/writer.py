"""One thread that commits whatever has queued, so that many moves share one wait for the disk."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine

from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.store.db.engines import writing
from ginrummy.store.db.outages import OUTAGES, OutageReporter
from ginrummy.store.tables.events import EventRow, insert_events

_MAX_BATCH = 500
_MAX_QUEUED = 20_000
# Without a gap, a fast disk would commit each move alone, and the room would spend its time waking threads.
_BETWEEN_COMMITS_SECONDS = 0.002


@dataclass(slots=True)
class _Write:
    """A function to run under the writers' lock, or a row for the log, whose primary key settles any race."""

    work: Callable[[Connection], Any] | EventRow
    future: "asyncio.Future[Any]"
    result: Any = None
    error: Exception | None = None


def _deliver(writes: Sequence[_Write]) -> None:
    for write in writes:
        if write.future.cancelled():
            continue
        if write.error:
            write.future.set_exception(write.error)
        else:
            write.future.set_result(write.result)


class Writer:
    def __init__(self, engine: Engine, outages: OutageReporter) -> None:
        self._engine = engine
        self._outages = outages
        self._queue: SimpleQueue[_Write | None] = SimpleQueue()
        self._closed = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread = threading.Thread(target=self._run, name="database-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], Any] | EventRow) -> "asyncio.Future[Any]":
        """Resolves once the work is committed. A function is run again if another in its batch fails."""
        if self._closed or self._queue.qsize() > _MAX_QUEUED:
            raise UnavailableError("try-again", Message("room.too-busy-to-save"))
        # Looking the loop up costs a system call, so it is kept.
        self._loop = self._loop or asyncio.get_running_loop()
        write = _Write(work, self._loop.create_future())
        self._queue.put(write)
        return write.future

    def close(self) -> None:
        """Commit everything already accepted, then stop."""
        self._closed = True
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        next_commit = 0.0
        while True:
            taken = [self._queue.get()]
            if taken[0] and isinstance(taken[0].work, EventRow):
                time.sleep(max(0, next_commit - time.monotonic()))
            next_commit = time.monotonic() + _BETWEEN_COMMITS_SECONDS
            while len(taken) < _MAX_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            moves = [write for write in taken if write and isinstance(write.work, EventRow)]
            others = [write for write in taken if write and not isinstance(write.work, EventRow)]
            # Plain moves go first and alone, as the rest may each take many times as long, or fail.
            for batch in filter(None, (moves, others)):
                self._commit(batch)
                batch[0].future.get_loop().call_soon_threadsafe(_deliver, batch)
            if taken[-1] is None:
                return

    def _commit(self, batch: Sequence[_Write]) -> None:
        rows = [write.work for write in batch if isinstance(write.work, EventRow)]
        try:
            with writing(self._engine, exclusive=len(rows) < len(batch)) as connection:
                insert_events(connection, rows)
                for write in batch:
                    if not isinstance(write.work, EventRow):
                        write.result = write.work(connection)
        except OUTAGES as error:
            for write in batch:
                write.error = self._outages.refusal(error)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:
                # One write failed, and took the batch with it. Bisect, so that only that one fails.
                self._commit(batch[: len(batch) // 2])
                self._commit(batch[len(batch) // 2 :])
