"""Pairs a large Swiss in a child process. The matching holds the GIL, so a thread would stop every move."""

import asyncio
import subprocess
import sys
from collections.abc import Collection, Sequence

import msgspec

from ginrummy.tournaments.pairing.swiss import pair_swiss
from ginrummy.tournaments.results import Round

# A field of this size takes a few milliseconds, which is far less than starting a process.
MAX_PAIRED_IN_PROCESS = 24

_TIMEOUT_SECONDS = 120
# -P keeps the working folder off the module path.
_COMMAND = (sys.executable, "-P", "-m", "ginrummy.tournaments.pairing.process")
_Request = tuple[list[str], list[Round], list[str], str]


async def pair_swiss_aside(
    entrants: Sequence[str], rounds: Sequence[Round], present: Collection[str], seed: str
) -> Round:
    """`pair_swiss`, without holding up the event loop."""
    if not rounds or len(present) <= MAX_PAIRED_IN_PROCESS:
        return pair_swiss(entrants, rounds, present, seed)
    request = msgspec.json.encode((entrants, rounds, list(present), seed))
    # On Windows a worker's event loop cannot run a process, so a thread waits for it.
    reply = await asyncio.to_thread(
        subprocess.check_output, _COMMAND, input=request, timeout=_TIMEOUT_SECONDS
    )
    return msgspec.json.decode(reply, type=Round)


if __name__ == "__main__":
    paired = pair_swiss(*msgspec.json.decode(sys.stdin.buffer.read(), type=_Request))
    sys.stdout.buffer.write(msgspec.json.encode(paired))
