"""When the garbage collector may walk every object, which stops all tables for as long as that takes.

Python's own rule counts objects that outlive two young collections. Every table's state does, and is then
freed by its next move, so that rule walks the heap every few seconds and finds nothing. Here a walk waits
until memory has really grown.
"""

import gc
import sys
import threading
import time

_NEVER = 2**31 - 1
_CHECK_EVERY_SECONDS = 10
_GROWTH = 1.5
_LEAST_GROWTH_BLOCKS = 50_000


def tune_collector() -> None:
    """For a process that only serves. Modules and compiled kernels last for ever, so no walk visits them."""
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    threading.Thread(target=_collect_on_growth, name="collector", daemon=True).start()


def _collect_on_growth() -> None:
    permanent, kept = sys.getallocatedblocks(), 0
    while True:
        time.sleep(_CHECK_EVERY_SECONDS)
        if sys.getallocatedblocks() - permanent > kept * _GROWTH + _LEAST_GROWTH_BLOCKS:
            gc.collect()
            kept = max(0, sys.getallocatedblocks() - permanent)
