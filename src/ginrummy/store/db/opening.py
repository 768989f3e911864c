"""Opening a database: its folder made, its schema brought up to date, and any failure put in a sentence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from ginrummy.store.db.engines import StoreError, connect, describe, parse_url, sqlite_path, writing
from ginrummy.store.db.revisions import revision_of, upgrade


def first_line(error: DBAPIError) -> str:
    """The driver's reason, without the lines of detail that may quote a row."""
    return str(error.orig).strip().partition("\n")[0].rstrip(".")


def open_engine(database: str, *, create: bool = True) -> Engine:
    """An engine on an up-to-date schema. Without `create`, a database that holds no room is refused."""
    # The exclusive transaction is what makes processes that start together migrate once.
    with reaching(database, create=create) as engine, writing(engine) as connection:
        if revision_of(connection, describe(engine.url)) is None and not create:
            raise no_room(describe(engine.url))
        upgrade(connection)
    return engine


@contextmanager
def reaching(database: str, *, create: bool, doing: str = "open") -> Iterator[Engine]:
    """An engine on the database as it is. A failure of the database inside the block becomes a sentence."""
    url = parse_url(database)
    if path := sqlite_path(url):
        prepare_file(path, create=create)
    engine = connect(url)
    try:
        _require_unicode(engine)
        yield engine
    except DBAPIError as error:
        message = f"Cannot {doing} the database {describe(url)}: {first_line(error)}."
        raise StoreError("no-database", message) from None
    finally:
        # The engine stays usable, and connects again when it is next asked to.
        engine.dispose()


def no_room(name: object) -> StoreError:
    return StoreError("no-database", f"There is no room in {name}: name its database with --database.")


def prepare_file(path: Path, *, create: bool) -> None:
    if not create and not path.exists():
        raise no_room(path)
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


def _require_unicode(engine: Engine) -> None:
    if engine.dialect.name != "postgresql":
        return
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise StoreError(
            "bad-database",
            f"The database {describe(engine.url)} is in {encoding}, which cannot hold every player's name:"
            " make one with createdb --encoding UTF8 --template template0.",
        )
