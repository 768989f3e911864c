"""Backups. A backup is a SQLite file that holds the whole room, whatever database it came from."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, inspect, select

from ginrummy.messages import Message
from ginrummy.store.backup.copy import DamagedRowsError, copy_room
from ginrummy.store.backup.damage import Checksum, bad_backup, require_sound
from ginrummy.store.db.checksums import add_checksums, has_checksums, require_unchanged
from ginrummy.store.db.engines import StoreError, describe, flush_fully, parse_url, writing
from ginrummy.store.db.opening import connected, explaining, no_room, require_not_served
from ginrummy.store.db.read_only import file_snapshot, read_only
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
    name = describe(parse_url(database))
    with _atomic_file(file) as draft, read_only(database, "back-up") as source:
        if has_checksums(source):
            # Otherwise the copy of a damaged backup would have checksums that match.
            require_unchanged(source, name)
        with writing(_file_engine(draft)) as target:
            counts = copy_room(source, target, _room_revision(source, name))
            add_checksums(target)
    return _copied(file, name, counts)


def _room_revision(source: Connection, name: str) -> str:
    if (revision := revision_of(source, name)) is None:
        raise no_room(name)
    return revision


@contextmanager
def _atomic_file(file: Path) -> Iterator[Path]:
    """A temporary file that is renamed to `file` only if the block succeeds."""
    try:
        with TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as folder:
            draft = Path(folder) / "room.db"
            # It holds live decks and password hashes.
            draft.touch(0o600)
            yield draft
            draft.rename(file)
    except OSError as error:
        message = Message("operator.backup.unwritable", file=str(file), cause=str(error.strerror))
        raise StoreError("unwritable", message) from None


@contextmanager
def current_snapshot(database: str) -> Iterator[Connection]:
    """A room to read at today's schema, for a command that changes nothing."""
    with (
        read_only(database, "read") as source,
        at_latest_schema(source, describe(parse_url(database))) as room,
    ):
        yield room


@contextmanager
def at_latest_schema(source: Connection, name: str) -> Iterator[Connection]:
    """An older room is copied, and only the copy is migrated."""
    if (revision := _room_revision(source, name)) == latest_revision():
        yield source
        return
    with TemporaryDirectory() as folder, writing(_file_engine(Path(folder) / "room.db")) as copy:
        copy_room(source, copy, revision)
        upgrade(copy)
        yield copy


def _file_engine(file: Path) -> Engine:
    """Unlike a room's own engine, it leaves the file out of WAL mode, and keeps no connection open."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(file)
        flush_fully(connection)
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=NullPool)


def restore(file: Path, database: str) -> tuple[Copied, Checksum]:
    """Load a backup, or any room's SQLite file, into a database with no players. A failure loads nothing."""
    with ExitStack() as reading:
        source, revision, checksum = reading.enter_context(_open_backup(file))
        with connected(database, "restore", create=True) as engine, writing(engine) as target:
            name = describe(engine.url)
            _require_empty(target, name)
            if (revision_of(target, name) or revision) < revision:
                require_not_served(engine.url)
            try:
                counts = copy_room(source, target, revision)
            except DamagedRowsError as error:
                raise error.at(str(file)) from None
            # This fails if the file changed as it was read, so it comes before the commit.
            reading.close()
    return _copied(file, name, counts), checksum


def _require_empty(target: Connection, name: str) -> None:
    """A room that nobody has entered counts as empty."""
    present = set(inspect(target).get_table_names()) - {"alembic_version"}
    is_room = revision_of(target, name) is not None and present <= set(metadata.tables)
    if present and not (is_room and target.scalar(select(players.c.id).limit(1)) is None):
        raise StoreError("not-empty", Message("operator.backup.not-empty", database=name))


@contextmanager
def _open_backup(file: Path) -> Iterator[tuple[Connection, str, Checksum]]:
    _require_sqlite(file)
    with explaining(URL.create("sqlite", database=str(file)), "read"), file_snapshot(file) as source:
        try:
            checksum = require_sound(source, file)
        except StoreError as error:
            raise bad_backup(Message("operator.backup.not-restored", damage=error.detail)) from None
        if (revision := revision_of(source, str(file))) is None:
            raise bad_backup(Message("operator.backup.no-room", file=str(file)))
        yield source, revision, checksum


def _require_sqlite(file: Path) -> None:
    with file.open("rb") as opened:
        start = opened.read(len(_SQLITE_MAGIC))
    if start.startswith(_COMPRESSED_MAGICS):
        raise bad_backup(Message("operator.backup.compressed", file=str(file)))
    if start != _SQLITE_MAGIC:
        raise bad_backup(Message("operator.backup.not-sqlite", file=str(file)))
