"""The database of an existing room, for the operator's commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine

from ginrummy.settings import load_settings
from ginrummy.store.db.opening import open_engine, reaching


@contextmanager
def room_database(database: str | None, settings: Path | None, doing: str) -> Iterator[Engine]:
    """A failure inside the block becomes “Cannot `doing` the database…”."""
    url = load_settings(settings, database=database).database
    open_engine(url, create=False)
    with reaching(url, create=False, doing=doing) as engine:
        yield engine
