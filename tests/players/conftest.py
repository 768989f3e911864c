from dataclasses import replace

import pytest
from argon2 import PasswordHasher

from ginrummy.room import passwords
from ginrummy.room.clocks import Timings
from ginrummy.settings import Settings
from tests.cli.conftest import run  # noqa: F401
from tests.support.dealing import SeededDealer
from tests.support.serving import running_room

REAL_HASHER = passwords._HASHER


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    passwords._nobodys_hash.cache_clear()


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
