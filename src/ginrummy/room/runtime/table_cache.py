"""The tables that this process has in memory: loading, committing, catching up and broadcasting."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from weakref import WeakValueDictionary

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ForbiddenError, GinError, LostRaceError, NotFoundError, UnavailableError
from ginrummy.ids import is_id
from ginrummy.messages import Message
from ginrummy.metering import give_way
from ginrummy.room.runtime.live_table import LiveTable, Watcher
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.table.clocks import Timings, due_ms
from ginrummy.room.table.message import TableJson
from ginrummy.room.table.serialize import table_message
from ginrummy.room.table.snapshot import Snapshot
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Step
from ginrummy.rules.units import Seat

_UNUSED_FOR_MS = 60_000
_MAX_RACES = 5
# About two milliseconds' work to replay.
EVENTS_A_PAGE = 50
# A finished game is forgotten at once, unless it has more events than this and so is slow to load again.
_MAX_EVENTS_OF_A_SHORT_GAME = 1000


@dataclass
class _Loading:
    """A table as far as its log has been read."""

    table: Table | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class TableCache:
    def __init__(self, storage: Storage, clock: RoomClock, presence: Presence, timings: Timings) -> None:
        self._storage = storage
        self._clock = clock
        self._presence = presence
        self._timings = timings
        self.loaded: dict[str, LiveTable] = {}
        self._loading: WeakValueDictionary[str, _Loading] = WeakValueDictionary()
        # Called whenever a table is loaded or changes. The flag is whether it is new or changed status.
        self.observers: list[Callable[[LiveTable, bool], None]] = []

    async def get(self, table_id: str, *, fresh: bool = True) -> LiveTable:
        """Without `fresh` it may lag behind another process. `change` will find that out, and catch up."""
        live = self.loaded.get(table_id)
        if live is None:
            live = await self._load(table_id)
        live.used_at_ms = self._clock.wall_clock()
        if fresh and (live.may_be_stale or live.extras_may_be_stale or self._storage.shared):
            await self.refresh(live)
        return live

    async def create(self, steps: Sequence[Step]) -> LiveTable:
        table = steps[-1].after
        await self._storage.append(steps, due_ms(table, self._timings))
        live = await self.get(table.id, fresh=False)
        self._notify_observers(live, status_changed=True)
        return live

    async def change(
        self, live: LiveTable, decide: Callable[[Table], Step | None], sender: Watcher | None = None
    ) -> None:
        """Commit the step that `decide` makes of the newest table, then tell everyone but the sender."""
        async with live.lock:
            if live.may_be_stale:
                await self._catch_up(live)
            for _ in range(_MAX_RACES):
                try:
                    if step := decide(live.table):
                        await self._commit(live, step, sender)
                    return
                except UnavailableError:
                    raise
                except GinError as refusal:
                    # Another process may have moved first. If so, decide again on the newer table.
                    could_be_behind = self._storage.shared or isinstance(refusal, LostRaceError)
                    if not (could_be_behind and await self._catch_up(live)):
                        raise
        raise UnavailableError("try-again", Message("table.busy"))

    async def refresh(self, live: LiveTable, *, extras: bool = False) -> None:
        """Read what other processes have stored. If that fails, the sweeper tries again."""
        async with live.lock:
            live.extras_may_be_stale |= extras
            try:
                await self._catch_up(live)
            except BaseException:
                live.may_be_stale = True
                raise
            if live.extras_may_be_stale:
                before, live.extras = live.extras, await self._storage.extras(live.table.id)
                live.extras_may_be_stale = False
                if live.extras != before:
                    self.broadcast(live)

    def message_for(self, live: LiveTable, player_id: PlayerId | None) -> TableJson:
        return self.snapshot_for(live, player_id).whole()

    def snapshot_for(self, live: LiveTable, player_id: PlayerId | None) -> Snapshot:
        return self._snapshot(live, live.table.seat_of(player_id))

    def broadcast(self, live: LiveTable, but: Watcher | None = None) -> None:
        # All spectators are sent the same.
        by_seat: dict[Seat | None, Snapshot] = {}
        for watcher in live.watchers:
            if watcher is not but:
                try:
                    live.table.require_access(watcher.player_id)
                except ForbiddenError as error:
                    watcher.refuse(error)
                else:
                    seat = live.table.seat_of(watcher.player_id)
                    if seat not in by_seat:
                        by_seat[seat] = self._snapshot(live, seat)
                    watcher.send(by_seat[seat])

    def forget_unused(self) -> None:
        """Drop what nobody is looking at. If a deadline comes, the sweep loads it again."""
        cutoff_ms = self._clock.now().at_ms - _UNUSED_FOR_MS
        for live in list(self.loaded.values()):
            busy = live.watchers or live.acting or live.lock.locked()
            is_done_with = live.table.status == "finished" and live.table.seq < _MAX_EVENTS_OF_A_SHORT_GAME
            if not busy and (live.used_at_ms < cutoff_ms or is_done_with):
                live.clear_timer()
                del self.loaded[live.table.id]

    def _snapshot(self, live: LiveTable, seat: Seat | None) -> Snapshot:
        table, clock_ms = live.table, self._clock.clock_ms()
        first, second = table.players
        is_at = self._presence.is_at
        online = (is_at((first, table.id)), bool(second and (table.bot or is_at((second, table.id)))))
        built_from = (len(table.dealt), table.timeouts, table.pauses.seq, table.leaving, live.extras, online)
        earlier_built_from, earlier = live.earlier.get(seat, (None, None))
        in_play = table.turn is not None and not table.pauses.stopped
        if earlier and in_play and earlier_built_from == built_from:
            return Snapshot(earlier, table, clock_ms, self._timings, is_current=False)
        message = table_message(table, seat, live.extras, online, clock_ms, self._timings, earlier)
        live.earlier[seat] = built_from, message
        return Snapshot(message, table, clock_ms, self._timings, is_current=True)

    async def _load(self, table_id: str) -> LiveTable:
        """A page at a time. All who want a table share the work, so nobody waits on another's slow turn."""
        loading = self._loading.setdefault(table_id, _Loading())
        while True:
            async with loading.lock:
                if live := self.loaded.get(table_id) or await self._load_page(table_id, loading):
                    return live
            await give_way()

    async def _load_page(self, table_id: str, loading: _Loading) -> LiveTable | None:
        """The table, if that was its last page."""
        table = loading.table
        after_seq = table.seq if table else -1
        page = await self._storage.events(table_id, after_seq, EVENTS_A_PAGE) if is_id(table_id) else []
        if not table and not page:
            raise NotFoundError("no-table", Message("table.not-found"))
        table = loading.table = reduce(Table.after, page, table) if table else Table.replayed(table_id, page)
        if len(page) == EVENTS_A_PAGE:
            return None
        extras = await self._storage.extras(table_id)
        # A notification that came during the load was dropped, so check the log again before use.
        live = self.loaded[table_id] = LiveTable(table, extras, 0, may_be_stale=self._storage.shared)
        self._notify_observers(live, status_changed=False)
        return live

    async def _commit(self, live: LiveTable, step: Step, sender: Watcher | None) -> None:
        try:
            await self._storage.append((step,), due_ms(step.after, self._timings))
            await self._advance(live, step.after, sender)
        except BaseException:
            live.may_be_stale = True
            raise

    async def _catch_up(self, live: LiveTable) -> bool:
        table = live.table
        missed = await self._storage.events(table.id, table.seq)
        for event in missed:
            table = table.after(event)
        if missed:
            await self._advance(live, table)
        live.may_be_stale = False
        return bool(missed)

    async def _advance(self, live: LiveTable, table: Table, sender: Watcher | None = None) -> None:
        status_changed = table.status != live.table.status
        if status_changed:
            # The seats' names or ratings have changed.
            live.extras = await self._storage.extras(table.id)
        live.table = table
        self.broadcast(live, but=sender)
        self._notify_observers(live, status_changed)

    def _notify_observers(self, live: LiveTable, status_changed: bool) -> None:
        for observer in self.observers:
            observer(live, status_changed)
