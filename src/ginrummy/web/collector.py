"""When the garbage collector runs. It stops all tables for as long as it takes.

Python's own rules count objects that outlive a few hundred others. Every table's state does, and is then
freed by its next move, so those rules keep walking the heap and find nothing. Here young objects are
collected every few seconds, and a walk of them all waits until memory has really grown.
"""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_MOST_YOUNG_OBJECTS = 200_000
_CHECK_EVERY_SECONDS = 10
_GROWTH = 1.5
_LEAST_GROWTH_BLOCKS = 50_000


def tune_collector() -> None:
    """For a process that only serves. Modules and compiled kernels last for ever, so no walk visits them."""
    gc.freeze()
    gc.set_threshold(_MOST_YOUNG_OBJECTS, _NEVER, _NEVER)
    threading.Thread(target=_keep_collecting, name="collector", daemon=True).start()


def _keep_collecting() -> None:
    permanent, kept = sys.getallocatedblocks(), 0
    while True:
        time.sleep(_CHECK_EVERY_SECONDS)
        gc.collect(1)
        if sys.getallocatedblocks() - permanent > kept * _GROWTH + _LEAST_GROWTH_BLOCKS:
            gc.collect()
            kept = max(0, sys.getallocatedblocks() - permanent)
