"""The room, as one process serves it: what players can do at tables, and the upkeep behind that."""

from collections.abc import Iterator
from contextlib import contextmanager

from ginrummy.room.attendant import Attendant, BotThreads, Think
from ginrummy.room.chat import tidy_line
from ginrummy.room.clocks import Timings
from ginrummy.room.dealer import Dealer
from ginrummy.room.errors import ConflictError, ForbiddenError
from ginrummy.room.live import LiveTable, Watcher
from ginrummy.room.lobby import Lobby
from ginrummy.room.player import PlayerId
from ginrummy.room.presence import Presence
from ginrummy.room.records import table_record
from ginrummy.room.requests import MoveRequest
from ginrummy.room.seating import Seating, require_seat
from ginrummy.room.steps import Step
from ginrummy.room.storage import Storage
from ginrummy.room.table import Table
from ginrummy.room.tables import Tables, require_access
from ginrummy.room.upkeep import Upkeep
from ginrummy.room.uptime import Uptime, WallClock, wall_clock_ms
from ginrummy.rules.units import Json, other
from ginrummy.settings import Settings


class Room:
    """The clock, the dealer and the bots can be replaced, so that tests and the simulator run this code."""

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
        self.uptime = uptime = Uptime(storage, timings, wall_clock)
        self.tables = tables = Tables(storage, uptime, presence, timings)
        self.seating = Seating(storage, tables, uptime, presence, settings, dealer)
        self.lobby = Lobby(storage, presence)
        self.attendant = Attendant(tables, uptime, presence, timings, dealer, think or BotThreads())
        self.upkeep = Upkeep(storage, tables, uptime, presence, self.attendant, self.lobby)

    async def table(self, table_id: str, player_id: PlayerId | None) -> LiveTable:
        """A table that this visitor may look at."""
        live = await self.tables.get(table_id)
        require_access(live.table, player_id)
        return live

    async def record(self, table_id: str, player_id: PlayerId | None) -> Json:
        live = await self.table(table_id, player_id)
        return table_record(live.table, live.around.seats)

    def reply(self, live: LiveTable, player_id: PlayerId) -> str:
        """The table in answer to a request, which also shows that a player with no socket is present."""
        self.presence.touch((player_id, live.table.id), self.uptime.now().at_ms)
        return self.tables.show(live, player_id)

    async def move(
        self, table_id: str, player_id: PlayerId, seq: int, text: str, sender: Watcher | None = None
    ) -> LiveTable:
        """Returns once the move is stored, or is found to have been stored before."""
        live = await self.tables.get(table_id, fresh=False)
        await self.upkeep.require_pulse()
        if live.table.awaits_first_deal:
            # The sweep may be seconds away, and no deal may start on a `ready` that has lapsed.
            await self.attendant.time_out_if_due(live)

        def decide(table: Table) -> Step:
            seat = require_seat(table, player_id)
            request = MoveRequest.parse(seq, text)
            if not request.is_current(table, seat):
                raise ConflictError(
                    "stale-seq", f"The table is at seq {table.seq}, not {seq}. Look at it again."
                )
            return request.step(table, seat, self.uptime.now(), self._dealer, self.timings)

        try:
            await self.tables.change(live, decide, sender)
        except ConflictError:
            request, seat = MoveRequest.parse(seq, text), require_seat(live.table, player_id)
            if not any(request.made(event, seat) for event in await self._storage.events(table_id, seq)):
                raise
        return live

    async def say(self, table_id: str, player_id: PlayerId, text: str) -> LiveTable:
        live = await self.tables.get(table_id)
        seat = require_seat(live.table, player_id)
        line, opponent = tidy_line(text), live.table.players[other(seat)]
        if opponent and await self.seating.is_blocked(player_id, opponent):
            raise ForbiddenError("chat-closed", "Chat is closed at this table.")
        await self._storage.add_chat(table_id, seat, line, self.uptime.now().at_ms)
        await self.tables.refresh(live, surroundings=True)
        return live

    @contextmanager
    def watching_table(self, live: LiveTable, watcher: Watcher) -> Iterator[None]:
        """Sends the table now, and after every change until the block ends."""
        live.watchers.append(watcher)
        live.away.append(watcher)
        try:
            self.set_away(live, watcher, False)
            watcher.send(self.tables.show(live, watcher.player_id))
            yield
        finally:
            self.set_away(live, watcher, True)
            live.away.remove(watcher)
            live.watchers.remove(watcher)
            live.used_at_ms = self.uptime.now().at_ms

    def set_away(self, live: LiveTable, watcher: Watcher, away: bool) -> None:
        """Whether a watcher of this table counts as present. The others are told if that shows."""
        if away == (watcher in live.away):
            return
        (live.away.append if away else live.away.remove)(watcher)
        if watcher.player_id is None:
            return
        place = (watcher.player_id, live.table.id)
        was_there = self.presence.is_at(place)
        if away:
            self.presence.disconnect(place, self.uptime.now().at_ms)
        else:
            self.presence.connect(place)
        if was_there != self.presence.is_at(place) and watcher.player_id in live.table.players:
            self.tables.broadcast(live, but=watcher)

    @contextmanager
    def watching_lobby(self, watcher: Watcher) -> Iterator[None]:
        if watcher.player_id:
            self.presence.connect((watcher.player_id, None))
        self.lobby.add(watcher)
        try:
            yield
        finally:
            self.lobby.remove(watcher)
            if watcher.player_id:
                self.presence.disconnect((watcher.player_id, None), self.uptime.now().at_ms)
