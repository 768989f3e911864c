"""LISTEN/NOTIFY between processes on PostgreSQL. A notification only says which log to read again."""

import asyncio
from collections.abc import Callable, Sequence

from sqlalchemy import URL, Connection

CHANNEL = "ginrummy"
# A payload holds 8,000 bytes.
_IDS_PER_NOTICE = 100
_CHECK_EVERY_SECONDS = 5
_RETRY_AFTER_SECONDS = 0.5


def notify(connection: Connection, table_ids: Sequence[str], *, extras: bool = False) -> None:
    """Delivered when, and only if, the transaction commits."""
    if connection.dialect.name != "postgresql":
        return
    node_id = connection.get_execution_options().get("node_id", "-")
    for start in range(0, len(table_ids), _IDS_PER_NOTICE):
        payload = " ".join((node_id, str(int(extras)), *table_ids[start : start + _IDS_PER_NOTICE]))
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))


async def listen(url: URL, node_id: str, changed: Callable[[str | None, bool], None]) -> None:
    """Report other nodes' notices for ever. After each connect, anything may have been missed."""
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            connecting = psycopg.AsyncConnection.connect(address, autocommit=True, connect_timeout=5)
            async with await connecting as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                changed(None, True)
                while True:
                    async for notice in connection.notifies(timeout=_CHECK_EVERY_SECONDS):
                        sender, extras, *table_ids = notice.payload.split()
                        for table_id in table_ids if sender != node_id else ():
                            changed(table_id, extras == "1")
                    # A connection that died silently would otherwise look like a quiet room.
                    await asyncio.wait_for(connection.execute("SELECT 1"), _CHECK_EVERY_SECONDS)
        except (psycopg.Error, OSError):
            await asyncio.sleep(_RETRY_AFTER_SECONDS)
