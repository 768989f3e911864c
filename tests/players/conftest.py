from dataclasses import replace

import pytest

from ginrummy.room.table.clocks import Timings
from ginrummy.settings import Settings
from tests.cli.conftest import run  # noqa: F401
from tests.support.dealing import SeededDealer
from tests.support.serving import running_room


@pytest.fixture
def dealer():
    return SeededDealer()


@pytest.fixture
def url(database_url, dealer):
    """A new room on each kind of database in turn."""
    timings = replace(Timings.of(Settings(bot_pause=0)), heartbeat_ms=200)
    with running_room(database_url, dealer=dealer, timings=timings) as url:
        yield url


@pytest.fixture(scope="module")
def shared_url(tmp_path_factory):
    """One room for a file's tests that do not depend on the database. Its rate limits are on."""
    database = f"sqlite:///{tmp_path_factory.mktemp('room') / 'room.db'}"
    with running_room(database, {"rate_limits": True}) as url:
        yield url
