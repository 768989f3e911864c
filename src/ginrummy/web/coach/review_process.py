"""Does review jobs, in a child process at a low priority."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from functools import partial

import msgspec

from ginrummy.records import to_record
from ginrummy.room.room import Room
from ginrummy.rules.units import Json
from ginrummy.store.coach.reviews import store_review
from ginrummy.store.runtime.jobs import Lease, Outcome

# On a core that the tables keep busy, this leaves it about a tenth: little, but enough to finish.
_NICENESS = 10
_MAX_REPLY_BYTES = 64 * 1024 * 1024
_STOP_WHEN_IDLE_SECONDS = 300
# -P keeps the working folder off the module path.
_COMMAND = (sys.executable, "-P", "-m", "ginrummy.coach.worker")


class ReviewProcess:
    """Started by the first review. It is slow to start, so it is kept for a while in case of another."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._process: Process | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def work(self, lease: Lease) -> Outcome:
        live = await self._room.tables.get(lease.job.data["table"])
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            review = await self._ask(
                lease, {"record": to_record(live.table.game), "seat": lease.job.data["seat"]}
            )
        except BaseException:
            await self.stop()
            raise
        self._idle_timer = asyncio.get_running_loop().call_later(
            _STOP_WHEN_IDLE_SECONDS, lambda: self._room.background.start(self.stop())
        )
        return partial(store_review, lease=lease, review=review)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, lease: Lease, request: Json) -> Json:
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        requests.write(msgspec.json.encode(request) + b"\n")
        while line := await replies.readline():
            message: Json = msgspec.json.decode(line)
            if "review" in message:
                return dict(message["review"])
            lease.percent = message["percent"]
        raise ChildProcessError("The review process stopped before it had finished.")


async def _start() -> Process:
    process = await asyncio.create_subprocess_exec(*_COMMAND, stdin=PIPE, stdout=PIPE, limit=_MAX_REPLY_BYTES)
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
    return process
