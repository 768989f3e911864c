"""Giving the processor first to games, and only then to work that no game is waiting for."""

import os
import sys
import threading
from contextlib import suppress

_NICENESS = 10


def lower_process_priority(pid: int) -> None:
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, _NICENESS)


def lower_thread_priority() -> None:
    # Only on Linux has a thread a priority of its own.
    if sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), max(_NICENESS, os.nice(0)))
