"""Opening a database: making its file, migrating it, and explaining any failure to the operator."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal, TypeAlias

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine

from ginrummy.messages import Message
from ginrummy.store.db.checksums import UNREADABLE, has_checksums, remove_checksums, require_unchanged
from ginrummy.store.db.engines import StoreError, connect, describe, parse_url, sqlite_path, writing
from ginrummy.store.db.revisions import latest_revision, revision_of, upgrade

# Chooses the sentence that reports a failure.
Action: TypeAlias = Literal["open", "read", "write", "back-up", "restore"]


def first_line(error: Exception) -> str:
    """The driver's reason, without the lines of detail that may quote a row."""
    cause = getattr(error, "orig", error)
    if isinstance(cause, UnicodeDecodeError):
        return "malformed database schema"
    return str(cause).strip().partition("\n")[0].rstrip(".")


def open_engine(database: str) -> Engine:
    """An engine on an up-to-date schema, which is created if need be."""
    # The transaction is exclusive, so processes that start together migrate only once.
    with connected(database, "open", create=True) as engine, writing(engine) as connection:
        _turn_backup_into_room(connection)
        revision_of(connection, describe(engine.url))  # Refuses a newer version's database.
        upgrade(connection)
    return engine


def migrate_for_command(database: str) -> None:
    """Bring an existing room up to date, unless that would change the schema under a running server."""
    with connected(database, "open", create=False) as engine, writing(engine) as connection:
        _turn_backup_into_room(connection)
        revision = revision_of(connection, describe(engine.url))
        if revision is None:
            raise no_room(describe(engine.url))
        if revision != latest_revision():
            require_not_served(engine.url)
            upgrade(connection)


def _turn_backup_into_room(connection: Connection) -> None:
    """A backup may be served where it lies. Its checksums are checked, and dropped since it will change."""
    if has_checksums(connection):
        require_unchanged(connection, describe(connection.engine.url))
        remove_checksums(connection)


def require_not_served(url: URL) -> None:
    """Call it in the transaction that changes the schema. Only a server on SQLite can be detected.

    A server that starts after this check waits for that transaction, and so sees the new schema.
    """
    if (path := sqlite_path(url)) and (_is_served(path) or _is_served(path.resolve())):
        raise StoreError("database-in-use", Message("operator.database.older-room", database=str(path)))


def lock_for_serving(path: Path) -> AbstractContextManager[object]:
    """Take the lock that a server holds for as long as it serves a SQLite file."""
    try:
        return FileLock(_lock_file(path)).acquire(blocking=False)
    except Timeout:
        raise StoreError("database-in-use", Message("operator.database.in-use", database=str(path))) from None


def _lock_file(path: Path) -> Path:
    return Path(f"{path}.lock")


def _is_served(path: Path) -> bool:
    # Trying the lock would create its file, perhaps as a user whose files the server cannot write.
    if not _lock_file(path).exists():
        return False
    try:
        with lock_for_serving(path):
            return False
    except StoreError:
        return True


@contextmanager
def connected(database: str, action: Action, *, create: bool) -> Iterator[Engine]:
    """An engine on the database, not migrated. A database error inside the block becomes a `StoreError`."""
    url = parse_url(database)
    if path := sqlite_path(url):
        prepare_file(path, create=create)
    engine = connect(url)
    try:
        with explaining(url, action):
            _require_unicode(engine)
            yield engine
    finally:
        # This only closes the connections. The engine makes new ones if it is used again.
        engine.dispose()


@contextmanager
def explaining(url: URL, action: Action) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        message = Message(
            f"operator.database.cannot-{action}", database=describe(url), cause=first_line(error)
        )
        raise StoreError("no-database", message) from None


def no_room(name: object) -> StoreError:
    return StoreError("no-database", Message("operator.database.no-room", database=str(name)))


def prepare_file(path: Path, *, create: bool) -> None:
    """Check that a SQLite file can be written, and with `create`, make it if it is missing."""
    if not create and not path.exists():
        raise no_room(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # An existing file is not touched, since closing it would drop the locks that SQLite holds on it.
        if not path.is_file():
            # It holds live decks and password hashes, so other users of the machine may not read it.
            path.touch(0o600)
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        message = Message("operator.database.unwritable", database=str(path), cause=str(error.strerror))
        raise StoreError("unwritable", message) from None


def _require_unicode(engine: Engine) -> None:
    if engine.dialect.name != "postgresql":
        return
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding != "UTF8":
        message = Message("operator.database.not-utf8", database=describe(engine.url), encoding=encoding)
        raise StoreError("bad-database", message)
