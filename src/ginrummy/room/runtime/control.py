"""What a director or an organiser can do to a table. Each call is safe to repeat, even after the end."""

from collections.abc import Callable

from ginrummy.accounts.player import PlayerId
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.runtime.sweeper import Sweeper
from ginrummy.room.runtime.table_cache import TableCache
from ginrummy.room.table import steps
from ginrummy.room.table.events import Moment
from ginrummy.room.table.state import Table
from ginrummy.room.table.steps import Step


class TableControl:
    def __init__(self, tables: TableCache, clock: RoomClock, sweeper: Sweeper) -> None:
        self._tables = tables
        self._clock = clock
        self._sweeper = sweeper

    async def pause(self, table_id: str) -> LiveTable:
        """Stop every clock, until `resume`. Meanwhile the players can only resign."""
        return await self._set_held(table_id, held=True)

    async def resume(self, table_id: str) -> LiveTable:
        """Every clock goes on from where it stopped, that of a pause which the players had agreed too."""
        return await self._set_held(table_id, held=False)

    async def withdraw(self, table_id: str, player_id: PlayerId) -> LiveTable:
        """Resign for a player. Before the first deal that is leaving, and costs nothing."""
        return await self._change(
            table_id, lambda table, now: steps.end(table, table.require_seat(player_id), "resign", now, {})
        )

    async def close(self, table_id: str) -> LiveTable:
        """Call the game off. Each seat takes back what it has on the table, and nothing is rated."""
        return await self._change(table_id, lambda table, now: steps.stop(table, "closed", now, {}))

    async def _set_held(self, table_id: str, *, held: bool) -> LiveTable:
        def decide(table: Table, now: Moment) -> Step | None:
            if table.status == "waiting" or table.pauses.held == held:
                return None
            return steps.pause(table, 0, "hold" if held else "release", now, {})

        return await self._change(table_id, decide)

    async def _change(self, table_id: str, decide: Callable[[Table, Moment], Step | None]) -> LiveTable:
        live = await self._tables.get(table_id)
        await self._sweeper.require_heartbeat()
        await self._tables.change(
            live, lambda table: None if table.status == "finished" else decide(table, self._clock.now())
        )
        return live
