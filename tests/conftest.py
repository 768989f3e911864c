import os

import pytest

from tests.support.missing import skip_or_fail
from tests.support.postgres import HOW_TO_GET, Postgres, find_binaries

# No test, and no room that a test starts, downloads rates from anywhere but a mock of its own.
os.environ["GINRUMMY_RATES_URL"] = "off"
# Nor does it read the settings of whoever runs it.
os.environ["GINRUMMY_SETTINGS"] = os.devnull


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    binaries = find_binaries()
    if binaries is None:
        skip_or_fail(HOW_TO_GET)
    server = Postgres(binaries)
    server.start()
    yield server
    server.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'room.db'}"


@pytest.fixture
def postgresql_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")
