"""Telling the other processes on PostgreSQL. A notification only says which log to read again."""

from collections.abc import Sequence

from sqlalchemy import Connection

CHANNEL = "ginrummy"
# A payload holds 8,000 bytes.
_IDS_PER_NOTICE = 100


def notify(connection: Connection, table_ids: Sequence[str], *, extras: bool = False) -> None:
    """Delivered when, and only if, the transaction commits."""
    if connection.dialect.name != "postgresql":
        return
    node_id = connection.get_execution_options().get("node_id", "-")
    for start in range(0, len(table_ids), _IDS_PER_NOTICE):
        payload = " ".join((node_id, str(int(extras)), *table_ids[start : start + _IDS_PER_NOTICE]))
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))
