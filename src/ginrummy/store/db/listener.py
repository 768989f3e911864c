"""Hearing, on PostgreSQL, which tables the room's other processes have changed."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Engine

from ginrummy.store.db.engines import psycopg_arguments
from ginrummy.store.db.notify import CHANNEL

log = logging.getLogger(__name__)

# Takes a table's id, or None for every table, and whether its extras changed.
Changed = Callable[[str | None, bool], None]

_CHECK_EVERY_SECONDS = 5
_RETRY_AFTER_SECONDS = 0.5
_BETWEEN_REPORTS_SECONDS = 10


class Listener:
    def __init__(self, engine: Engine, node_id: str) -> None:
        self._engine = engine
        self._node_id = node_id
        self._next_report = 0.0
        self.is_down = False

    async def run(self, changed: Changed) -> None:
        """Report other nodes' notices until cancelled.

        It has a thread and a loop of its own, since psycopg cannot use the loop that Windows gives a room.
        """
        room_loop, own_loop = asyncio.get_running_loop(), asyncio.SelectorEventLoop()

        def pass_on(table_id: str | None, extras: bool) -> None:
            room_loop.call_soon_threadsafe(changed, table_id, extras)

        listening = own_loop.create_task(self._keep_listening(pass_on))
        with ThreadPoolExecutor(1, "database-listener") as thread:
            ended = room_loop.run_in_executor(thread, own_loop.run_until_complete, asyncio.wait([listening]))
            try:
                await asyncio.shield(ended)
            finally:
                own_loop.call_soon_threadsafe(listening.cancel)
                await ended
                own_loop.close()

    async def _keep_listening(self, changed: Changed) -> None:
        while True:
            try:
                await self._listen(changed)
            except Exception as error:
                self._report_down(str(error).strip().partition("\n")[0] or type(error).__name__)
                await asyncio.sleep(_RETRY_AFTER_SECONDS)

    async def _listen(self, changed: Changed) -> None:
        from psycopg import AsyncConnection

        arguments = psycopg_arguments(self._engine)
        async with await AsyncConnection.connect(autocommit=True, **arguments) as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            self._report_up()
            # Anything may have been missed while there was no connection.
            changed(None, True)
            while True:
                async for notice in connection.notifies(timeout=_CHECK_EVERY_SECONDS):
                    sender, extras, *table_ids = notice.payload.split()
                    for table_id in table_ids if sender != self._node_id else ():
                        changed(table_id, extras == "1")
                # A connection that died silently would otherwise look like a quiet room.
                async with asyncio.timeout(_CHECK_EVERY_SECONDS):
                    await connection.execute("SELECT 1")

    def _report_down(self, reason: str) -> None:
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _BETWEEN_REPORTS_SECONDS
            log.error("The listener is down", extra={"reason": reason})
        self.is_down = True

    def _report_up(self) -> None:
        if self.is_down:
            log.info("The listener is back")
        self.is_down = False
