"""Acts on a table when its deadline comes: plays the bot's turn, or applies `table/timeouts.py`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from ginrummy.bots import make_bot
from ginrummy.durations import MINUTE_MS
from ginrummy.room.runtime.background import BackgroundTasks
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.presence import Presence
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import Timings, bot_to_move, due_ms
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.room.table.same_choices import seed_for, view_for_bot
from ginrummy.room.table.state import Table
from ginrummy.room.table.timeouts import safe_move, time_out
from ginrummy.rules import Move, View

log = logging.getLogger(__name__)

Think = Callable[[str, View], Awaitable[Move]]

# A deadline further off than this gets no timer yet. The sweeper finds it when it is due.
_TIMER_HORIZON_MS = 2 * MINUTE_MS


class BotThreads:
    """One thread for each kind of bot, so that a queue of slow thinkers delays only its own kind."""

    def __init__(self) -> None:
        self._pools: dict[str, ThreadPoolExecutor] = {}

    async def __call__(self, name: str, view: View) -> Move:
        if name not in self._pools:
            self._pools[name] = ThreadPoolExecutor(1, f"bot-{name}")
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._pools[name], make_bot(name, seed_for(view)).choose, view)


class Timers:
    def __init__(
        self,
        tables: TableCache,
        clock: RoomClock,
        presence: Presence,
        timings: Timings,
        dealer: Dealer,
        think: Think,
    ) -> None:
        self._tables = tables
        self._clock = clock
        self._presence = presence
        self._timings = timings
        self._dealer = dealer
        self._think = think
        self.background = BackgroundTasks()
        tables.observers.append(lambda live, _status_changed: self.schedule(live))

    def schedule(self, live: LiveTable) -> None:
        due = due_ms(live.table, self._timings)
        now_ms = self._clock.clock_ms()
        if due is None or live.acting or due > now_ms + _TIMER_HORIZON_MS:
            return
        if due > now_ms:
            live.set_timer(due, now_ms, self._timer_fired)
        else:
            live.acting = True
            self.background.start(self._act(live))

    async def time_out_if_due(self, live: LiveTable) -> None:
        await self._tables.change(live, self._time_out)

    def _timer_fired(self, live: LiveTable) -> None:
        live.timer = None
        self.schedule(live)

    async def _act(self, live: LiveTable) -> None:
        seen = live.table
        try:
            if name := bot_to_move(seen):
                await self._move_bot(live, seen, name)
            else:
                await self.time_out_if_due(live)
        finally:
            live.acting = False
        if live.table is not seen or not self._is_due(seen, self._clock.now()):
            self.schedule(live)

    def _is_due(self, table: Table, now: Moment) -> bool:
        due = due_ms(table, self._timings)
        return due is not None and due <= now.clock_ms

    def _time_out(self, table: Table) -> steps.Step | None:
        now = self._clock.now()
        if not self._clock.is_known(now.at_ms) or not self._is_due(table, now) or bot_to_move(table):
            return None
        # A waiting table lasts while its host is online, and a `ready` stands while its player is here.
        # An offer to one player expires all the same, so that they need not answer it.
        open_to_all = table.status == "waiting" and not table.setup.reserved_for
        if open_to_all and not table.setup.by_days and table.players[0] in self._presence.online():
            return None
        step = time_out(table, now, self._dealer, self._timings)
        place = (table.players[step.event.seat] or "", table.id)
        return None if step.event.kind == "lapse" and self._presence.was_lately_at(place, now.at_ms) else step

    async def _move_bot(self, live: LiveTable, seen: Table, name: str) -> None:
        (seat,) = seen.awaited()
        view = view_for_bot(seen.game, seat)
        try:
            move = await self._think(name, view)
            seen.game.play(move)
        except Exception as error:
            # The game must go on. The error's text could name the bot's cards, so only its kind is logged.
            log.error("The %s bot failed with %s, and made a safe move", name, type(error).__name__)
            move = safe_move(view)

        def decide(table: Table) -> steps.Step | None:
            if table.seq != seen.seq:
                return None
            return steps.play(table, seat, move, self._clock.now(), self._dealer, {})

        await self._tables.change(live, decide)
