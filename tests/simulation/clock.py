"""An event loop on which waiting takes no time, so that the room's own timers run unchanged."""

import asyncio
import selectors

_EPOCH_MS = 1_800_000_000_000


class _Skipper(selectors.DefaultSelector):
    seconds = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Every task is waiting for another"
        self.seconds += timeout
        return []


class FakeTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.skipper = _Skipper()
        super().__init__(self.skipper)

    def time(self):
        return self.skipper.seconds


def wall_clock_ms():
    return _EPOCH_MS + int(asyncio.get_running_loop().time() * 1000)


def later(seconds, action, *arguments):
    asyncio.get_running_loop().call_later(seconds, action, *arguments)
