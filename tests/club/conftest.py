from dataclasses import replace

import pytest

from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.room.table.clocks import Timings
from ginrummy.settings import Settings
from tests.cli.conftest import run  # noqa: F401
from tests.club.people import organiser_of
from tests.support.serving import running_room

QUICK_BEATS = replace(Timings.of(Settings(bot_pause=0)), heartbeat_ms=50)


class SkippingClock:
    """The time of day, plus whatever a test has skipped."""

    skipped_ms = 0

    def __call__(self):
        return wall_clock_ms() + self.skipped_ms


@pytest.fixture
def clock():
    return SkippingClock()


@pytest.fixture
def database(request, sqlite_url):
    """PostgreSQL too, for a test that asks for `database_url`."""
    return request.getfixturevalue("database_url") if "database_url" in request.fixturenames else sqlite_url


@pytest.fixture
def url(database, clock):
    with running_room(database, timings=QUICK_BEATS, wall_clock=clock) as url:
        yield url


@pytest.fixture
def olive(url, database):
    """The room's only organiser."""
    return organiser_of(url, database, "Olive")
