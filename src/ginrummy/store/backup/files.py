"""Backups. A backup is a SQLite file that holds the whole room, whatever database it came from."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, Engine, NullPool, create_engine, inspect, select
from sqlalchemy.exc import DBAPIError

from ginrummy.messages import Message
from ginrummy.store.backup.copy import DamagedRowsError, copy_room
from ginrummy.store.db.engines import StoreError, describe, snapshot, writing
from ginrummy.store.db.opening import connected, first_line, no_room, require_not_served
from ginrummy.store.db.revisions import latest_revision, revision_of, upgrade
from ginrummy.store.schema import metadata, players

_SQLITE_MAGIC = b"SQLite format 3\0"
_COMPRESSED_MAGICS = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")


class Copied(NamedTuple):
    file: str
    database: str
    players: int
    tables: int
    rows: int


def _copied(file: Path, database: str, counts: dict[str, int]) -> Copied:
    return Copied(str(file), database, counts["players"], counts["tables"], sum(counts.values()))


def back_up(database: str, place: Path) -> Copied:
    """Copy a snapshot of the room, not migrated. If `place` is a folder, the file is named by the time."""
    file = place / f"ginrummy-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db" if place.is_dir() else place
    if os.path.lexists(file):
        raise StoreError("file-exists", Message("operator.backup.exists", file=str(file)))
    with connected(database, "back-up", create=False) as engine, snapshot(engine) as source:
        name = describe(engine.url)
        if (revision := revision_of(source, name)) is None:
            raise no_room(name)
        try:
            with _atomic_file(file) as draft, writing(_file_engine(draft)) as target:
                counts = copy_room(source, target, revision)
        except OSError as error:
            message = Message("operator.backup.unwritable", file=str(file), cause=str(error.strerror))
            raise StoreError("unwritable", message) from None
    return _copied(file, name, counts)


@contextmanager
def _atomic_file(file: Path) -> Iterator[Path]:
    """A temporary file that is renamed to `file` only if the block succeeds."""
    with TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as folder:
        draft = Path(folder) / "room.db"
        # It holds live decks and password hashes.
        draft.touch(0o600)
        yield draft
        draft.rename(file)


@contextmanager
def current_snapshot(database: str) -> Iterator[Connection]:
    """A room to read at today's schema. An older one is copied, and only the copy is migrated."""
    with connected(database, "read", create=False) as engine, snapshot(engine) as source:
        if (revision := revision_of(source, describe(engine.url))) is None:
            raise no_room(describe(engine.url))
        if revision == latest_revision():
            yield source
            return
        with TemporaryDirectory() as folder, writing(_file_engine(Path(folder) / "room.db")) as copy:
            copy_room(source, copy, revision)
            upgrade(copy)
            yield copy


def _file_engine(file: Path) -> Engine:
    """Unlike a room's own engine, it leaves the file out of WAL mode, and keeps no connection open."""
    return create_engine("sqlite://", creator=lambda: sqlite3.connect(file), poolclass=NullPool)


def restore(file: Path, database: str) -> Copied:
    """Load a backup, or any room's SQLite file, into a database with no players. A failure loads nothing."""
    with (
        _open_backup(file) as (source, revision),
        connected(database, "restore", create=True) as engine,
    ):
        name = describe(engine.url)
        with writing(engine) as target:
            _require_empty(target, name)
            if (revision_of(target, name) or revision) < revision:
                require_not_served(engine.url)
            try:
                counts = copy_room(source, target, revision)
            except DamagedRowsError as error:
                raise error.at(str(file)) from None
    return _copied(file, name, counts)


def _require_empty(target: Connection, name: str) -> None:
    """A room that nobody has entered counts as empty."""
    present = set(inspect(target).get_table_names()) - {"alembic_version"}
    is_room = revision_of(target, name) is not None and present <= set(metadata.tables)
    if present and not (is_room and target.scalar(select(players.c.id).limit(1)) is None):
        raise StoreError("not-empty", Message("operator.backup.not-empty", database=name))


def _bad_backup(message: Message) -> StoreError:
    return StoreError("bad-backup", message)


@contextmanager
def _open_backup(file: Path) -> Iterator[tuple[Connection, str]]:
    _require_sqlite(file)
    address = f"{file.absolute().as_uri()}?mode=ro"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
    )
    with snapshot(engine) as source:
        try:
            verdict = source.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
            page_bytes = source.exec_driver_sql("PRAGMA page_size").scalar_one()
            revision = revision_of(source, str(file))
        except DBAPIError as error:
            message = Message("operator.backup.damaged", file=str(file), cause=first_line(error))
            raise _bad_backup(message) from None
        # The integrity check can miss this, since SQLite reads the missing end of a page as zeros.
        if file.stat().st_size % page_bytes:
            raise _bad_backup(Message("operator.backup.cut-short", file=str(file)))
        if verdict != "ok":
            raise _bad_backup(Message("operator.backup.fails-check", file=str(file)))
        if revision is None:
            raise _bad_backup(Message("operator.backup.no-room", file=str(file)))
        yield source, revision


def _require_sqlite(file: Path) -> None:
    with file.open("rb") as opened:
        start = opened.read(len(_SQLITE_MAGIC))
    if start.startswith(_COMPRESSED_MAGICS):
        raise _bad_backup(Message("operator.backup.compressed", file=str(file)))
    if start != _SQLITE_MAGIC:
        raise _bad_backup(Message("operator.backup.not-sqlite", file=str(file)))
