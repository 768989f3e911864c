"""Runs one of the operator's reading commands in a child process, where no move waits behind it."""

import asyncio
import json
import os
import subprocess
import sys

from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.settings import Settings
from ginrummy.web.priority import lower_process_priority

# -P keeps the working folder off the module path.
_PROGRAM = (sys.executable, "-P", "-m", "ginrummy")


class Commands:
    """One at a time in each process."""

    def __init__(self, settings: Settings) -> None:
        # The database's address may hold a password, and other users can read a process's arguments.
        self._environment = {"GINRUMMY_DATABASE": settings.database, "GINRUMMY_SETTINGS": os.devnull}
        self._turn = asyncio.Lock()

    async def run(self, *arguments: str) -> Json:
        """What the command prints with `--json`."""
        async with self._turn:
            child = self._start(arguments)
            try:
                output, errors = await asyncio.to_thread(child.communicate)
            finally:
                child.kill()
        if not output:
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2] or str(child.returncode)
            raise UnavailableError("command-failed", Message("organiser.command-failed", cause=cause))
        return dict(json.loads(output))

    def _start(self, arguments: tuple[str, ...]) -> subprocess.Popen[bytes]:
        """Not through asyncio, since on Windows a worker's event loop cannot run a process."""
        child = subprocess.Popen(
            (*_PROGRAM, *arguments, "--json"),
            env=os.environ | self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        lower_process_priority(child.pid)
        return child
