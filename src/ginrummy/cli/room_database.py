"""The database of an existing room, for the operator's commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine

from ginrummy.settings import load_settings
from ginrummy.store.db.opening import Action, connected, migrate_for_command


@contextmanager
def room_database(database: str | None, settings: Path | None, action: Action) -> Iterator[Engine]:
    """An engine on the room, migrated. A database error inside the block is reported as a failed `action`."""
    url = load_settings(settings, database=database).database
    migrate_for_command(url)
    with connected(url, action, create=False) as engine:
        yield engine
