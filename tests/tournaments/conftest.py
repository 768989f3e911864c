import pytest

from tests.support.serving import running_room
from tests.tournaments.hall import Hall
from tests.tournaments.nights import Night


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    """One room for the tests of routes."""
    database = f"sqlite:///{tmp_path_factory.mktemp('hall') / 'room.db'}"
    with running_room(database) as url:
        yield Hall(url, database)


@pytest.fixture
async def night(sqlite_url):
    async with Night(sqlite_url) as night:
        yield night
