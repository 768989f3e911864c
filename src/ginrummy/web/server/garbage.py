"""When garbage is collected. A collection stops every table, so each must be short, or rare.

Python's own rule waits for the heap to grow. A busy room's heap stays level while every move replaces part
of it, so by then most of it is young, and even a young collection takes a third of a second.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_BETWEEN_COLLECTIONS_SECONDS = 1
# A full collection visits every open socket, to free the few KB that each closed one leaves behind.
_GROWTH_BETWEEN_FULL = 1.5
_YOUNG_GENERATIONS = 1


class Collector:
    def __init__(self) -> None:
        self._blocks_after_full = sys.getallocatedblocks()

    def collect(self) -> None:
        """What is new since the last time; or everything, once the heap has grown enough."""
        gc.collect(_YOUNG_GENERATIONS)
        if sys.getallocatedblocks() > self._blocks_after_full * _GROWTH_BETWEEN_FULL:
            gc.collect()
            self._blocks_after_full = sys.getallocatedblocks()

    async def keep_collecting(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_COLLECTIONS_SECONDS)
            self.collect()


@asynccontextmanager
async def collecting_garbage(_app: object) -> AsyncIterator[None]:
    """A lifespan, which takes over from Python's own rule."""
    # Modules and kernels last for ever, so no collection need visit them.
    gc.freeze()
    gc.disable()
    collecting = asyncio.create_task(Collector().keep_collecting())
    try:
        yield
    finally:
        collecting.cancel()
        gc.enable()
