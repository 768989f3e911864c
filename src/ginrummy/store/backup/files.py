"""Backups. One is a SQLite file that holds the whole room, whichever kind of database it came from."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, create_engine, inspect, select
from sqlalchemy.exc import DBAPIError

from ginrummy.store.backup.copy import DamagedRowsError, copy_room
from ginrummy.store.db.engines import StoreError, describe, snapshot, writing
from ginrummy.store.db.opening import first_line, no_room, reaching
from ginrummy.store.db.revisions import revision_of
from ginrummy.store.schema import metadata, players

_SQLITE_MARK = b"SQLite format 3\0"
_PACKED_MARKS = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")


class Copied(NamedTuple):
    file: str
    database: str
    players: int
    tables: int
    rows: int


def _copied(file: Path, database: str, counts: dict[str, int]) -> Copied:
    return Copied(str(file), database, counts["players"], counts["tables"], sum(counts.values()))


def back_up(database: str, place: Path) -> Copied:
    """Copy the room as it is at one instant, and do not migrate it. In a folder, the time names the file."""
    file = place / f"ginrummy-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db" if place.is_dir() else place
    if os.path.lexists(file):
        raise StoreError("file-exists", f"{file} already exists: name a new file, or a folder.")
    with reaching(database, create=False, doing="back up") as engine, snapshot(engine) as source:
        name = describe(engine.url)
        if (revision := revision_of(source, name)) is None:
            raise no_room(name)
        try:
            with _whole_or_not_at_all(file) as draft:
                copy = create_engine("sqlite://", creator=lambda: sqlite3.connect(draft), poolclass=NullPool)
                with writing(copy) as target:
                    counts = copy_room(source, target, revision)
        except OSError as error:
            raise StoreError("unwritable", f"Cannot write {file}: {error.strerror}.") from None
    return _copied(file, name, counts)


@contextmanager
def _whole_or_not_at_all(file: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as folder:
        draft = Path(folder) / "room.db"
        # It holds live decks and password hashes.
        draft.touch(0o600)
        yield draft
        draft.rename(file)


def restore(file: Path, database: str) -> Copied:
    """Load a backup, or any room's SQLite file, into a database with no players. A failure loads nothing."""
    with (
        _reading(file) as (source, revision),
        reaching(database, create=True, doing="restore into") as engine,
    ):
        name = describe(engine.url)
        with writing(engine) as target:
            _require_empty(target, name)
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
        message = (
            f"The database {name} is not empty, so nothing was restored: name a new one with --database."
        )
        raise StoreError("not-empty", message)


def _damaged(file: Path, sign: str) -> StoreError:
    return StoreError("bad-backup", f"{file} is damaged or cut short ({sign}), so nothing was restored.")


@contextmanager
def _reading(file: Path) -> Iterator[tuple[Connection, str]]:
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
            raise _damaged(file, first_line(error)) from None
        # SQLite reads the missing end of a page as zeros.
        if file.stat().st_size % page_bytes:
            raise _damaged(file, "it ends in the middle of a page")
        if verdict != "ok":
            raise _damaged(file, "it fails SQLite's integrity check")
        if revision is None:
            raise StoreError("bad-backup", f"{file} is a SQLite database, but it holds no room.")
        yield source, revision


def _require_sqlite(file: Path) -> None:
    with file.open("rb") as opened:
        start = opened.read(len(_SQLITE_MARK))
    if start.startswith(_PACKED_MARKS):
        raise StoreError("bad-backup", f"{file} is compressed: unpack it, and restore the file inside.")
    if start != _SQLITE_MARK:
        raise StoreError("bad-backup", f"{file} is not a backup: `ginrummy backup` makes SQLite files.")
