"""Does review jobs, in a child process at a low priority."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count

import msgspec

from ginrummy.room.room import Room
from ginrummy.rules.units import Json
from ginrummy.store.coach.reviews import store_review
from ginrummy.store.runtime.jobs import Lease, Outcome
from ginrummy.web.priority import lower_process_priority

# The child has these take turns. Each is a different player's.
REVIEWS_AT_ONCE = 8

_STOP_WHEN_IDLE_SECONDS = 300
# -P keeps the working folder off the module path.
_COMMAND = (sys.executable, "-P", "-m", "ginrummy.coach.worker")


class _Child:
    """Its pipes are served by threads, since on Windows a worker's event loop cannot run a process."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._process = subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        lower_process_priority(self._process.pid)
        self._numbers = count()
        self._replies: dict[int, asyncio.Queue[Json]] = {}
        self._writer = ThreadPoolExecutor(1, "review-requests")
        self._reader = threading.Thread(target=self._read, name="review-replies", daemon=True)
        self._reader.start()
        self.has_ended = False

    @property
    def is_idle(self) -> bool:
        return not self._replies

    async def review(self, lease: Lease, request: Json) -> Json:
        number = next(self._numbers)
        replies = self._replies[number] = asyncio.Queue()
        try:
            self._writer.submit(self._write, {"id": number, **request})
            while "percent" in (reply := await replies.get()):
                lease.percent = reply["percent"]
        finally:
            del self._replies[number]
            if not self.has_ended:
                self._writer.submit(self._write, {"id": number})
        if "failed" in reply:
            raise ChildProcessError(reply["failed"])
        return dict(reply["review"])

    async def stop(self) -> None:
        self.has_ended = True
        self._process.kill()
        await asyncio.to_thread(self._reader.join)

    def _write(self, request: Json) -> None:
        assert self._process.stdin
        self._process.stdin.write(msgspec.json.encode(request) + b"\n")
        self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdout
        # A child that is killed leaves half a line, and perhaps a request that can no longer be flushed.
        with suppress(msgspec.DecodeError, OSError), self._process:
            try:
                for line in self._process.stdout:
                    self._loop.call_soon_threadsafe(self._deliver, msgspec.json.decode(line))
            finally:
                self._loop.call_soon_threadsafe(self._ended)

    def _deliver(self, reply: Json) -> None:
        if replies := self._replies.get(reply["id"]):
            replies.put_nowait(reply)

    def _ended(self) -> None:
        self.has_ended = True
        self._writer.shutdown(wait=False)
        for replies in self._replies.values():
            replies.put_nowait({"failed": "The review process stopped before it had finished."})


class ReviewProcess:
    """Started by the first review. It is slow to start, so it is kept for a while in case of another."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._child: _Child | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def work(self, lease: Lease) -> Outcome:
        table, seat = (await self._room.tables.get(lease.job.data["table"])).table, lease.job.data["seat"]
        record = await self._room.record(table.id, table.players[seat])
        if self._child is None or self._child.has_ended:
            self._child = _Child()
        try:
            review = await self._child.review(lease, {"record": record, "seat": seat})
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            self._idle_timer = asyncio.get_running_loop().call_later(
                _STOP_WHEN_IDLE_SECONDS, lambda: self._room.background.start(self._stop_if_idle())
            )
        return partial(store_review, lease=lease, review=review)

    async def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            await child.stop()

    async def _stop_if_idle(self) -> None:
        if self._child and self._child.is_idle:
            await self.stop()
