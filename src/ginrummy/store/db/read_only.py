"""Reading a room or a backup without changing it, or leaving any file beside it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, NullPool, create_engine

from ginrummy.messages import Message
from ginrummy.store.db.engines import StoreError, parse_url, snapshot, sqlite_path
from ginrummy.store.db.opening import Action, connected, explaining, no_room

# The "file format write version" in SQLite's header.
_WAL_MODE_AT = 18


@contextmanager
def read_only(database: str, action: Action) -> Iterator[Connection]:
    """A snapshot, not migrated. A database error inside the block becomes a `StoreError`."""
    url = parse_url(database)
    if path := sqlite_path(url):
        if not path.is_file():
            raise no_room(path)
        with explaining(url, action), file_snapshot(path) as connection:
            yield connection
    else:
        with connected(database, action, create=False) as engine, snapshot(engine) as connection:
            yield connection


@contextmanager
def file_snapshot(path: Path) -> Iterator[Connection]:
    """It can fail as it ends, so commit what was read only after that.

    Even in read-only mode, SQLite makes a room's -wal and -shm files if they are missing, and leaves them.
    """
    file = path.resolve()
    wal, index, journal = (Path(f"{file}-{suffix}") for suffix in ("wal", "shm", "journal"))
    if wal.exists() and index.exists():
        # A room may be running, and these files are how its readers take turns with it.
        with _opened(file, "mode=ro") as connection:
            yield connection
    elif logs := [log for log in (wal, journal) if log.exists()]:
        # SQLite must write in order to recover from these, so it gets a copy.
        with _unchanged(file), TemporaryDirectory() as folder:
            for each in (file, *logs):
                shutil.copyfile(each, Path(folder, each.name))
            with _opened(Path(folder, file.name), "mode=rw") as connection:
                yield connection
    else:
        with _unchanged(file), _opened(file, "immutable=1") as connection:
            yield connection


def has_been_served(path: Path) -> bool:
    """A room's file is in WAL mode, and a backup is not."""
    # A running room's file is never opened here, since closing it would drop SQLite's locks on it.
    if Path(f"{path.resolve()}-wal").exists():
        return True
    with path.open("rb") as file:
        return file.read(_WAL_MODE_AT + 1)[_WAL_MODE_AT:] == b"\2"


@contextmanager
def _opened(file: Path, option: str) -> Iterator[Connection]:
    address = f"{file.as_uri()}?{option}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
    )
    with snapshot(engine) as connection:
        yield connection


@contextmanager
def _unchanged(file: Path) -> Iterator[None]:
    """No lock is held, so a room that starts meanwhile could write under the reader."""
    before = file.stat()
    try:
        yield
    finally:
        # Such a write can also look like damage, so this replaces any other error.
        after = file.stat()
        if (after.st_mtime_ns, after.st_size) != (before.st_mtime_ns, before.st_size):
            raise StoreError("try-again", Message("operator.database.changed", database=str(file)))
