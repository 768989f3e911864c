"""Room time: the time of day less all the time that no server was up. Every deadline is set in it."""

import time
from collections.abc import Callable

from ginrummy.room.runtime.storage import Heartbeat, Place, Storage
from ginrummy.room.table.clocks import Timings
from ginrummy.room.table.events import Moment

WallClock = Callable[[], int]


def wall_clock_ms() -> int:
    return time.time_ns() // 1_000_000


class RoomClock:
    def __init__(self, storage: Storage, timings: Timings, wall_clock: WallClock) -> None:
        self._storage = storage
        self._timings = timings
        self.wall_clock = wall_clock
        self._downtime_ms = 0
        self._last_beat_ms: int | None = None

    def now(self) -> Moment:
        at_ms = self.wall_clock()
        return Moment(at_ms, at_ms - self._downtime_ms)

    def clock_ms(self) -> int:
        return self.wall_clock() - self._downtime_ms

    def is_known(self, at_ms: int) -> bool:
        """False after missed heartbeats, until the next one says how much of the gap was downtime."""
        return self._last_beat_ms is not None and at_ms - self._last_beat_ms <= self._timings.outage_after_ms

    async def beat(self, present: frozenset[Place]) -> Heartbeat:
        at_ms = self.wall_clock()
        # At start-up any gap counts as downtime, however short.
        outage_after_ms = 0 if self._last_beat_ms is None else self._timings.outage_after_ms
        heartbeat = await self._storage.heartbeat(at_ms, outage_after_ms, present)
        self._downtime_ms, self._last_beat_ms = heartbeat.downtime_ms, at_ms
        return heartbeat
