"""When the garbage collector runs. It stops all tables for as long as it takes.

Python's own rules favour young objects. Here those are mostly tables' states, which the next move frees
anyway, so the rules would keep stopping the room to find nothing. Instead, every object is walked when
memory has really grown, and otherwise for a thousandth of the time.
"""

import gc
import sys
import threading
import time

_CHECK_EVERY_SECONDS = 1
_REST_PER_SECOND_WALKED = 1000
_GROWTH = 1.5
_LEAST_GROWTH_BLOCKS = 50_000


def tune_collector() -> None:
    """For a process that only serves. Modules and compiled kernels last for ever, so no walk visits them."""
    gc.freeze()
    gc.disable()
    threading.Thread(target=_keep_collecting, name="collector", daemon=True).start()


def _keep_collecting() -> None:
    permanent, kept, due = sys.getallocatedblocks(), 0, 0.0
    while True:
        time.sleep(_CHECK_EVERY_SECONDS)
        has_grown = sys.getallocatedblocks() - permanent > kept * _GROWTH + _LEAST_GROWTH_BLOCKS
        if has_grown or time.monotonic() > due:
            began = time.thread_time()
            gc.collect()
            kept = max(0, sys.getallocatedblocks() - permanent)
            due = time.monotonic() + (time.thread_time() - began) * _REST_PER_SECOND_WALKED
