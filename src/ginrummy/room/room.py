"""The room, as one process serves it: what players can do at tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, ForbiddenError
from ginrummy.messages import Message
from ginrummy.metering import in_slices
from ginrummy.room.lobby.inbox import Inboxes
from ginrummy.room.lobby.listing import Lobby
from ginrummy.room.lobby.quick_match import QuickMatch
from ginrummy.room.lobby.rematches import Rematches
from ginrummy.room.lobby.seating import Seating
from ginrummy.room.runtime.background import BackgroundTasks, CoalescedTask
from ginrummy.room.runtime.control import TableControl
from ginrummy.room.runtime.live_table import LiveTable, Watcher
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock, WallClock, wall_clock_ms
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.runtime.sweeper import Sweeper
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.runtime.timers import BotThreads, Think, Timers
from ginrummy.room.table.chat import tidy_line
from ginrummy.room.table.clocks import Timings
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.message import TableJson
from ginrummy.room.table.move_request import MoveRequest
from ginrummy.room.table.record import deal_records, table_record
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Step
from ginrummy.rules.units import Json, other
from ginrummy.settings import Settings

_MAX_EVENTS_TO_A_REQUEST = 16


class Room:
    """Tests and the simulator run this same code with their own clock, dealer and bots."""

    def __init__(
        self,
        storage: Storage,
        settings: Settings,
        *,
        timings: Timings | None = None,
        wall_clock: WallClock = wall_clock_ms,
        dealer: Dealer | None = None,
        think: Think | None = None,
    ) -> None:
        self._storage = storage
        self._dealer = dealer = dealer or Dealer()
        self.timings = timings = timings or Timings.of(settings)
        self.presence = presence = Presence(timings.ready_lapses_after_ms)
        self.clock = clock = RoomClock(storage, timings, wall_clock)
        self.tables = tables = TableCache(storage, clock, presence, timings)
        self.seating = Seating(storage, tables, clock, presence, settings, dealer)
        self.quick_match = QuickMatch(storage, tables, clock, presence, self.seating)
        self.rematches = Rematches(storage, tables, self.seating)
        # Whatever is started here ends when the sweeper stops.
        self.background = BackgroundTasks()
        self.lobby = Lobby(storage, presence, self.background)
        self.inboxes = Inboxes(storage, tables, self.background)
        self.timers = Timers(tables, clock, presence, timings, dealer, think or BotThreads())
        self.sweeper = Sweeper(
            storage, tables, clock, presence, self.timers, self.background, self._listings_changed
        )
        self.control = TableControl(tables, clock, self.sweeper)
        self.sweeper.on_beat.append(CoalescedTask(self.background, self.quick_match.pair_waiters, 0).request)

    def _listings_changed(self) -> None:
        self.lobby.changed()
        self.inboxes.changed()

    async def table(self, table_id: str, player_id: PlayerId | None) -> LiveTable:
        """A table that this visitor may look at."""
        live = await self.tables.get(table_id)
        live.table.require_access(player_id)
        return live

    async def record(self, table_id: str, player_id: PlayerId | None) -> Json:
        live = await self.table(table_id, player_id)
        table = live.table
        deals = await in_slices(deal_records(table))
        return table_record(table, live.extras.seats, deals, self.clock.now().at_ms)

    def reply(self, live: LiveTable, player_id: PlayerId) -> TableJson:
        """The table for an HTTP reply. The request counts as presence, as a program may have no socket."""
        self.presence.touch((player_id, live.table.id), self.clock.now().at_ms)
        return self.tables.message_for(live, player_id)

    async def move(
        self, table_id: str, player_id: PlayerId, seq: int, text: str, sender: Watcher | None = None
    ) -> LiveTable:
        """Returns once the move is stored. Sending a stored move again succeeds, and changes nothing."""
        live = await self.tables.get(table_id, fresh=False)
        await self.sweeper.require_heartbeat()
        if live.table.awaits_first_deal:
            # The sweep may be seconds away, and no deal may start on a `ready` that has lapsed.
            await self.timers.time_out_if_due(live)

        def decide(table: Table) -> Step | None:
            seat = table.require_seat(player_id)
            request = MoveRequest.parse(seq, text)
            if not request.is_current(table, seat):
                raise ConflictError("stale-seq", Message("table.stale-seq", now=table.seq, sent=seq))
            return request.step(table, seat, self.clock.now(), self._dealer, self.timings)

        try:
            await self.tables.change(live, decide, sender)
        except ConflictError:
            request, seat = MoveRequest.parse(seq, text), live.table.require_seat(player_id)
            # A request is stored soon after the table that it was sent for, and an ending last.
            near = await self._storage.events(table_id, seq, _MAX_EVENTS_TO_A_REQUEST)
            last = await self._storage.events(table_id, live.table.seq - 1, 1) if live.table.result else []
            if not any(request.is_stored_as(event, seat) for event in (*near, *last)):
                raise
        return live

    async def say(self, table_id: str, player_id: PlayerId, text: str) -> LiveTable:
        live = await self.tables.get(table_id)
        seat = live.table.require_seat(player_id)
        line, opponent = tidy_line(text), live.table.players[other(seat)]
        if opponent and await self.seating.is_blocked(player_id, opponent):
            raise ForbiddenError("chat-closed", Message("chat.closed"))
        await self._storage.add_chat(table_id, seat, line, self.clock.now().at_ms)
        await self.tables.refresh(live, extras=True)
        return live

    @contextmanager
    def watching_table(self, live: LiveTable, watcher: Watcher) -> Iterator[None]:
        """Sends the table now, and after every change until the block ends."""
        live.watchers.append(watcher)
        # A watcher starts and ends as away, so that `set_away` is the one place that changes presence.
        live.away.append(watcher)
        try:
            self.set_away(live, watcher, False)
            watcher.send(self.tables.snapshot_for(live, watcher.player_id))
            yield
        finally:
            self.set_away(live, watcher, True)
            live.away.remove(watcher)
            live.watchers.remove(watcher)
            live.used_at_ms = self.clock.now().at_ms

    def set_away(self, live: LiveTable, watcher: Watcher, away: bool) -> None:
        """Count a watcher as away or present, and tell the others if that changes who is online."""
        if away == (watcher in live.away):
            return
        (live.away.append if away else live.away.remove)(watcher)
        if watcher.player_id is None:
            return
        place = (watcher.player_id, live.table.id)
        was_there = self.presence.is_at(place)
        if away:
            self.presence.disconnect(place, self.clock.now().at_ms)
        else:
            self.presence.connect(place)
        if was_there != self.presence.is_at(place) and watcher.player_id in live.table.players:
            self.tables.broadcast(live, but=watcher)

    @contextmanager
    def watching_lobby(self, watcher: Watcher, *, changes_only: bool = False) -> Iterator[None]:
        if watcher.player_id:
            self.presence.connect((watcher.player_id, None))
        self.lobby.add(watcher, changes_only=changes_only)
        try:
            yield
        finally:
            self.lobby.remove(watcher)
            if watcher.player_id:
                self.presence.disconnect((watcher.player_id, None), self.clock.now().at_ms)
