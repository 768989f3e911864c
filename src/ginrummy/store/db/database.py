"""The database, for code on the event loop. Queries are plain functions of a connection, run on threads."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar, cast

from sqlalchemy import Connection, Engine

from ginrummy.metering import metered
from ginrummy.store.db.engines import connect, sqlite_path
from ginrummy.store.db.listener import Listener
from ginrummy.store.db.outages import OUTAGES, OutageReporter
from ginrummy.store.db.writer import Writer
from ginrummy.store.tables.events import EventRow

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
Query = Callable[Concatenate[Connection, Arguments], Answer]

_READER_THREADS = 3


class Database:
    """An outage comes out of any call as `UnavailableError`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._outages = OutageReporter()
        self._readers = ThreadPoolExecutor(_READER_THREADS, "database-reader")
        # Names this process to the others that share the database.
        self.node_id = secrets.token_hex(6)
        # On PostgreSQL the pool is shared, so that one failure discards every connection that died with it.
        self.writing_engine = connect(engine.url, room_writer=True) if sqlite_path(engine.url) else engine
        self.writing_engine.update_execution_options(node_id=self.node_id)
        self._writer = Writer(self.writing_engine, self._outages)
        self.listener = Listener(engine, self.node_id)

    async def read(
        self, query: Query[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        def run() -> Answer:
            try:
                with self.engine.connect() as connection:
                    return query(connection, *args, **kwargs)
            except OUTAGES as error:
                raise self._outages.refusal(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, metered(run))

    async def write(
        self, query: Query[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        """Run the query in an exclusive transaction, and return once that is committed.

        It may be rolled back and run again, and every move waits behind it: keep it short, and to SQL.
        """
        run = metered(query)
        return cast(Answer, await self._writer.submit(lambda connection: run(connection, *args, **kwargs)))

    async def log(self, row: EventRow) -> None:
        """Commit one event that changes nothing else."""
        await self._writer.submit(row)

    async def close(self) -> None:
        await asyncio.to_thread(self._writer.close)
        await asyncio.to_thread(self._readers.shutdown)
        self.engine.dispose()
        self.writing_engine.dispose()
