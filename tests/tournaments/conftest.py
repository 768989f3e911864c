import sqlite3
from contextlib import closing

import pytest

from ginrummy.store.db.opening import open_engine
from tests.support.serving import running_room
from tests.tournaments.hall import Hall
from tests.tournaments.nights import Night


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """One room for the tests of routes."""
    database = f"sqlite:///{tmp_path_factory.mktemp('hall') / 'room.db'}"
    with running_room(database) as url:
        yield Hall(url, database)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def either_hall(request):
    """The shared room, and then one on PostgreSQL."""
    if request.param == "sqlite":
        yield request.getfixturevalue("hall")
        return
    with running_room(database := request.getfixturevalue("postgresql_url")) as url:
        yield Hall(url, database)


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    """Migrating takes longer than most of these tests, so each starts from a copy."""
    path = tmp_path_factory.mktemp("blank") / "room.db"
    open_engine(f"sqlite:///{path}").dispose()
    return path


@pytest.fixture
async def night(blank_database, sqlite_url):
    with (
        closing(sqlite3.connect(blank_database)) as blank,
        closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as copy,
    ):
        blank.backup(copy)
    async with Night(sqlite_url) as night:
        yield night
