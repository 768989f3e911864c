import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.members.club import Club
from tests.support.serving import running_room


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """One room for a file's tests, with its rate limits on."""
    database = f"sqlite:///{tmp_path_factory.mktemp('room') / 'room.db'}"
    with running_room(database, {"rate_limits": True}) as url:
        yield Club(url, database)
