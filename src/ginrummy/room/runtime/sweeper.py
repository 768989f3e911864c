"""Periodic work in each process: the heartbeat, and the sweep for tables whose deadline has passed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from ginrummy.errors import UnavailableError
from ginrummy.room.runtime.background import BackgroundTasks
from ginrummy.room.runtime.closed_tables import refresh_closed
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import LISTINGS, Storage
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.runtime.timers import Timers

log = logging.getLogger(__name__)

_BEATS_PER_SWEEP = 3


class Sweeper:
    def __init__(
        self,
        storage: Storage,
        tables: TableCache,
        clock: RoomClock,
        presence: Presence,
        timers: Timers,
        background: BackgroundTasks,
        listings_changed: Callable[[], None],
    ) -> None:
        self._storage = storage
        self._tables = tables
        self._clock = clock
        self._presence = presence
        self._timers = timers
        self._listings_changed = listings_changed
        self._announcements: int | None = None
        self._sweeping = False
        self._extra_beat: asyncio.Task[None] | None = None
        self._background = background
        # Called when any process has revoked a token, or changed a player's name or the club's settings.
        self.on_announcement: list[Callable[[], Awaitable[None]]] = []
        self.on_beat: list[Callable[[], None]] = []
        tables.observers.append(self._table_changed)

    async def start(self) -> None:
        self._storage.listen(self._refresh_soon)
        await self.beat()

    async def run(self, heartbeat_ms: int) -> None:
        for beats in count():
            if beats % _BEATS_PER_SWEEP == 0 and not self._sweeping:
                # In its own task, so that a long sweep does not delay the heartbeat and count as downtime.
                self._background.start(self.sweep())
            await asyncio.sleep(heartbeat_ms / 1000)
            try:
                with suppress(UnavailableError):
                    await self.beat()
            except Exception:
                log.exception("A heartbeat failed")

    async def stop(self) -> None:
        for background in (self._background, self._timers.background):
            await background.stop()
        for live in self._tables.loaded.values():
            live.clear_timer()

    async def beat(self) -> None:
        heartbeat = await self._clock.beat(self._presence.here())
        for table_id in self._presence.update(heartbeat.elsewhere, self._clock.now().at_ms):
            if live := self._tables.loaded.get(table_id):
                self._tables.broadcast(live)
        self._listings_changed()
        for work in self.on_beat:
            work()
        if self._announcements not in (None, heartbeat.announcements):
            for listener in self.on_announcement:
                await listener()
            self._background.start(self.notice_closed())
            self._background.start(self._refresh_names())
        self._announcements = heartbeat.announcements

    async def require_heartbeat(self) -> None:
        """If heartbeats have been missed, send one now. Raises if the database is still down."""
        if not self._clock.is_known(self._clock.wall_clock()):
            # All who are waiting share one. A heartbeat for each move would keep a slow room slow.
            if self._extra_beat is None or self._extra_beat.done():
                self._extra_beat = self._background.start(self.beat())
            if self._extra_beat:
                await asyncio.shield(self._extra_beat)

    async def notice_closed(self) -> None:
        """Catch up with the tables that a ban, a block or a deletion has ended. Every sweep does so too."""
        self._listings_changed()
        await refresh_closed(self._storage, self._tables, self._tables.loaded.values())

    async def sweep(self) -> None:
        """Refresh the tables that may be stale, and act on every table that is due."""
        self._sweeping = True
        try:
            self._tables.forget_unused()
            await refresh_closed(self._storage, self._tables, self._tables.loaded.values())
            loaded = self._tables.loaded.values()
            stale = [live.table.id for live in loaded if live.may_be_stale or live.extras_may_be_stale]
            for table_id in (*stale, *await self._storage.due_tables(self._clock.clock_ms())):
                try:
                    self._timers.schedule(await self._tables.get(table_id))
                except UnavailableError:
                    raise
                except Exception as error:
                    # One damaged log must not stop the clocks of the other tables.
                    log.error("Table %s cannot be replayed: %s", table_id, type(error).__name__)
        finally:
            self._sweeping = False

    async def _refresh_names(self) -> None:
        """Show new names at the tables where a player has registered or been deleted."""
        loaded = list(self._tables.loaded.values())
        players = await self._storage.players(
            {each for live in loaded for each in live.table.players if each}
        )
        for live in loaded:
            if any(seated and players.get(seated.id) != seated for seated in live.extras.seats):
                await self._tables.refresh(live, extras=True)

    def _table_changed(self, live: LiveTable, status_changed: bool) -> None:
        if status_changed:
            self._listings_changed()
            if live.table.setup.rematch_of:
                self._refresh_soon(live.table.setup.rematch_of, extras=True)

    def _refresh_soon(self, table_id: str | None, extras: bool) -> None:
        if table_id in (None, LISTINGS):
            self._listings_changed()
        loaded = self._tables.loaded
        for live in loaded.values() if table_id is None else filter(None, [loaded.get(table_id)]):
            self._background.start(self._tables.refresh(live, extras=extras))
