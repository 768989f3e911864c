"""Connecting to SQLite or PostgreSQL, set up so that a commit survives a power cut."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from ginrummy.errors import GinError
from ginrummy.messages import Message

# Any number will do, so long as every process of the room uses the same.
_WRITERS_LOCK = 0x67696E72
_WAIT_SECONDS = 10
_CHECKPOINT_AT_PAGES = 1000
_POSTGRESQL_PARAMETERS = {
    "client_encoding": "utf8",
    "connect_timeout": _WAIT_SECONDS // 2,
    "tcp_user_timeout": _WAIT_SECONDS * 1000,
    "keepalives_idle": 5,
}


class StoreError(GinError):
    """The database cannot be opened. The message is for the operator."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))
    raise StoreError("bad-database", Message("operator.database.bad-url"))


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def describe(url: URL) -> str:
    """The database's name in a message, without any password."""
    return str(sqlite_path(url) or url.set(drivername="postgresql", query={}))


def connect(url: URL, *, room_writer: bool = False) -> Engine:
    """For SQLite, the room's writer gets an engine with a single connection, which alone checkpoints.

    SQLite before 3.51.3 can lose commits when one connection checkpoints while another writes (its
    "WAL-reset" bug). So no other does, an operator's command included, unless it is the last to close.
    """
    # Parameters hold decks and secrets, which must not reach a log by way of an exception.
    options: dict[str, Any] = {"hide_parameters": True, "pool_size": 8, "pool_timeout": _WAIT_SECONDS}
    if room_writer:
        options |= {"pool_size": 1, "max_overflow": 0}
    if sqlite_path(url):
        engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS}, **options)
        event.listen(engine, "connect", partial(_set_up_sqlite, _CHECKPOINT_AT_PAGES if room_writer else 0))
        return engine
    try:
        return create_engine(url, connect_args=_POSTGRESQL_PARAMETERS, **options)
    except ArgumentError:
        raise StoreError("bad-database", Message("operator.database.bad-hosts")) from None
    except ImportError:
        raise StoreError("no-driver", Message("operator.database.no-driver")) from None


def psycopg_arguments(engine: Engine) -> dict[str, Any]:
    """What the engine itself connects with. Its URL will not do, since libpq reads one differently."""
    _, arguments = engine.dialect.create_connect_args(engine.url)
    return {**arguments, **_POSTGRESQL_PARAMETERS}


def flush_fully(connection: sqlite3.Connection) -> None:
    """On macOS, a plain fsync leaves a commit in the drive's own cache. Elsewhere this changes nothing."""
    connection.execute("PRAGMA fullfsync=ON")


def _set_up_sqlite(checkpoint_at_pages: int, connection: Any, _record: object) -> None:
    # Stops the driver from beginning transactions by itself. `writing` and `snapshot` begin their own.
    connection.isolation_level = None
    flush_fully(connection)
    for pragma in (
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        f"wal_autocheckpoint={checkpoint_at_pages}",
    ):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def writing(engine: Engine, *, exclusive: bool = True) -> Iterator[Connection]:
    """A transaction. Exclusive ones run one at a time across all processes, so they can read, then write.

    One that is not exclusive may hold only one write, which SQLite commits by itself.
    """
    with engine.begin() as connection:
        if exclusive and engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif exclusive:
            # The time-out frees the lock if its holder freezes or is cut off.
            connection.exec_driver_sql(
                "SELECT set_config('idle_in_transaction_session_timeout', '30s', true),"
                f" pg_advisory_xact_lock({_WRITERS_LOCK})"
            )
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Reads that all see the database as it was at one instant."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        yield connection
