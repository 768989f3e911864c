from datetime import UTC, datetime

import pytest

from ginrummy.room.runtime.room_clock import wall_clock_ms
from tests.cli.conftest import run  # noqa: F401

TODAY, YESTERDAY, TOMORROW = "2027-01-31", "2027-01-30", "2027-02-01"


def at(text):
    return round(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


class SetClock:
    """Runs on from whatever time it is set to."""

    def __init__(self, text=f"{TODAY} 12:00"):
        self.set(text)

    def set(self, text):
        self._ahead_ms = at(text) - wall_clock_ms()

    def __call__(self):
        return wall_clock_ms() + self._ahead_ms


@pytest.fixture
def clock():
    return SetClock()
