"""A room with a clock that tests turn, whose pushes all go to a stand-in."""

import itertools
import time
from dataclasses import replace

import pytest
from sqlalchemy import create_engine, func, select

from ginrummy.room.table.clocks import Timings
from ginrummy.room.table.notices import NOTICE_JOB
from ginrummy.settings import Settings
from ginrummy.store.notices.queue import PUSH_JOB
from ginrummy.store.schema import jobs
from tests.support.dealing import SeededDealer
from tests.support.push import PushService
from tests.support.rooms import FakeClock
from tests.support.serving import Client, running_room

PASSWORD = "a long enough password"
_NUMBERS = itertools.count(1)


class PushRoom:
    def __init__(self, database, clock=None):
        self.database = database
        self.clock = clock or FakeClock()
        self.service = PushService(self.clock)
        self.engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"))

    def worker(self):
        # A jump of the clock is time passing, not an outage.
        timings = replace(Timings.of(Settings(bot_pause=0)), heartbeat_ms=50, outage_after_ms=10**12)
        dealer = SeededDealer(seed=next(_NUMBERS), first_dealer=1)
        parts = {"wall_clock": self.clock, "timings": timings, "dealer": dealer}
        return running_room(self.database, push_transport=self.service, **parts)

    def member(self, name="Member"):
        name = f"{name} {next(_NUMBERS)}"
        reply = Client(self.url).ok("POST", "/register", name=name, password=PASSWORD)
        client = Client(self.url, reply["token"])
        client.id, client.name, client.recovery_code = reply["id"], name, reply["recovery_code"]
        return client

    def another_sign_in(self, member):
        reply = Client(self.url, member.token).ok("POST", "/sign-in", name=member.name, password=PASSWORD)
        return Client(self.url, reply["token"])

    def settle(self, seconds=0):
        """Lets time pass, and waits until every notice that is due has been dealt with."""
        self.clock.ms += seconds * 1000 + 1
        due = (jobs.c.leased_until < self.clock()) | (jobs.c.attempts > 0)
        query = select(func.count()).where(jobs.c.kind.in_((NOTICE_JOB, PUSH_JOB)), due)
        until(lambda: not self.scalar(query))

    def scalar(self, query):
        with self.engine.begin() as connection:
            return connection.scalar(query)


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = PushRoom(f"sqlite:///{tmp_path_factory.mktemp('push') / 'room.db'}")
    with room.worker() as room.url:
        yield room
    room.engine.dispose()
