"""A table in memory. It is only a cache of the log in the database."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import GinError
from ginrummy.room.table.message import TableJson
from ginrummy.room.table.serialize import TableExtras
from ginrummy.room.table.state import Table
from ginrummy.rules.units import Seat


class Watcher(Protocol):
    """The far end of a socket. `send` takes a `Snapshot` or what msgspec can encode, and never waits."""

    @property
    def player_id(self) -> PlayerId | None: ...

    def send(self, message: object) -> None: ...

    def refuse(self, error: GinError) -> None:
        """Send the error, and close."""


@dataclass(slots=True, eq=False)
class LiveTable:
    table: Table
    extras: TableExtras
    used_at_ms: int
    # Set when a write's answer was lost or a read failed, so that the log may be ahead of `table`.
    may_be_stale: bool = False
    extras_may_be_stale: bool = False
    # Whether a bot's move or a time-out is under way.
    acting: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: list[Watcher] = field(default_factory=list)
    # The watchers whose page is out of sight. They do not count as present.
    away: list[Watcher] = field(default_factory=list)
    # By seat: the last message that was built afresh, and what it was built from besides the moves.
    earlier: dict[Seat | None, tuple[object, TableJson]] = field(default_factory=dict, repr=False)
    timer: asyncio.TimerHandle | None = None
    timer_ms: int = 0

    def set_timer(self, due_ms: int, now_ms: int, fire: Callable[["LiveTable"], None]) -> None:
        """Keeps a timer that fires sooner, which will set the next. That saves a reset on every move."""
        if self.timer and self.timer_ms <= due_ms:
            return
        self.clear_timer()
        self.timer_ms = due_ms
        self.timer = asyncio.get_running_loop().call_later(max(0, due_ms - now_ms) / 1000, fire, self)

    def clear_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None
