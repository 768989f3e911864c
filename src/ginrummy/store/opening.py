"""Opening a database: its folder made, its schema brought up to date, and any failure put in a sentence."""

import os
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError

from ginrummy.store.engines import StoreError, connect, describe, parse_url, sqlite_path, writing


def first_line(error: DBAPIError) -> str:
    """The driver's reason, without the lines of detail that may quote a row."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def open_engine(database: str, *, create: bool = True) -> Engine:
    """An engine on an up-to-date schema. Without `create`, a database that holds no room is refused."""
    url = parse_url(database)
    if path := sqlite_path(url):
        _prepare_file(path, create)
    engine = connect(url)
    try:
        _migrate(engine, url, create)
    except DBAPIError as error:
        engine.dispose()
        raise StoreError(
            "no-database", f"Cannot open the database {describe(url)}: {first_line(error)}."
        ) from None
    return engine


def _no_room(name: object) -> StoreError:
    return StoreError("no-database", f"There is no room in {name}: name its database with --database.")


def _prepare_file(path: Path, create: bool) -> None:
    if not create and not path.exists():
        raise _no_room(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Closing a file drops this process's locks on it, so an existing database is left to SQLite.
        if not path.is_file():
            # It holds live decks and password hashes, so other users of the machine may not read it.
            path.touch(0o600)
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        message = (
            f"Cannot write the database {path} ({error.strerror}): choose another place with --database."
        )
        raise StoreError("unwritable", message) from None


def _migrate(engine: Engine, url: URL, create: bool) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    # The exclusive transaction is what makes processes that start together migrate once.
    with writing(engine) as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is None and not create:
            raise _no_room(describe(url))
        if current and current not in {script.revision for script in scripts.walk_revisions()}:
            message = f"The database {describe(url)} is from a newer version of ginrummy: upgrade to open it."
            raise StoreError("newer-database", message)
        if current != scripts.get_current_head():
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
