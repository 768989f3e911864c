"""The process that reviews games, at a low priority."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import cast

import orjson

from ginrummy.rules.units import Json, Seat

# On a core that the tables keep busy, this leaves it about a tenth: little, but enough to finish.
_NICENESS = 10
_LONGEST_REPLY_BYTES = 64 * 1024 * 1024
# -P keeps the working folder off the module path.
_COMMAND = (sys.executable, "-P", "-m", "ginrummy.coach.worker")


class ReviewProcess:
    """Started by the first review, and kept for the next until it is dismissed."""

    def __init__(self) -> None:
        self.percent = 0
        self._process: Process | None = None

    async def review(self, record: Json, seat: Seat) -> Json:
        self.percent = 0
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            requests.write(orjson.dumps({"record": record, "seat": seat}) + b"\n")
            while line := await replies.readline():
                if "review" in (message := orjson.loads(line)):
                    return cast(Json, message["review"])
                self.percent = message["percent"]
            raise ChildProcessError("The reviewer stopped before it had finished.")
        except BaseException:
            await self.dismiss()
            raise

    async def dismiss(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start() -> Process:
    process = await asyncio.create_subprocess_exec(
        *_COMMAND, stdin=PIPE, stdout=PIPE, limit=_LONGEST_REPLY_BYTES
    )
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
    return process
