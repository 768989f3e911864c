"""A table in memory. It is only a cache of the log, and the database settles every race."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import GinError
from ginrummy.room.runtime.storage import TableExtras
from ginrummy.room.table.show_table import TableShower
from ginrummy.room.table.state import Table


class Watcher(Protocol):
    """The far end of a socket. `send` takes JSON, and never waits."""

    @property
    def player_id(self) -> PlayerId | None: ...

    def send(self, text: str) -> None: ...

    def refuse(self, error: GinError) -> None:
        """Send the error, and close."""


@dataclass(slots=True, eq=False)
class LiveTable:
    table: Table
    extras: TableExtras
    used_at_ms: int
    # Set by a write whose fate is unknown, or a read that failed: the log may be ahead of `table`.
    may_be_stale: bool = False
    extras_may_be_stale: bool = False
    acting: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: list[Watcher] = field(default_factory=list)
    # The watchers whose page is out of sight. They do not count as present.
    away: list[Watcher] = field(default_factory=list)
    shower: TableShower = field(default_factory=TableShower)
    alarm: asyncio.TimerHandle | None = None
    alarm_ms: int = 0

    def set_alarm(self, due_ms: int, now_ms: int, ring: Callable[["LiveTable"], None]) -> None:
        """An earlier alarm is left alone: it will find nothing due and set the next, which is cheaper."""
        if self.alarm and self.alarm_ms <= due_ms:
            return
        self.clear_alarm()
        self.alarm_ms = due_ms
        self.alarm = asyncio.get_running_loop().call_later(max(0, due_ms - now_ms) / 1000, ring, self)

    def clear_alarm(self) -> None:
        if self.alarm:
            self.alarm.cancel()
            self.alarm = None
