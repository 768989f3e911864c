import os
import shutil

import pytest
from argon2 import PasswordHasher

from ginrummy.accounts import passwords
from ginrummy.store.db.opening import open_engine
from tests.support.missing import skip_or_fail
from tests.support.postgres import HOW_TO_GET, Postgres, find_binaries

# No test, and no room that a test starts, downloads rates from anywhere but a mock of its own.
os.environ["GINRUMMY_RATES_URL"] = "off"
# Nor does it read the settings of whoever runs it.
os.environ["GINRUMMY_SETTINGS"] = os.devnull

# These start a browser or other processes, or compile kernels of their own. Longest first.
SLOW_FOLDERS = ("training", "install", "browser", "operations", "tooling")
# These test making and restoring a database, so theirs have nothing in them. The rest get an empty room.
NO_SCHEMA_FOLDERS = ("operations", "promises", "settings", "store")
REAL_HASHER = passwords._HASHER


def _place_in_queue(item):
    folder = item.path.parent.name
    return SLOW_FOLDERS.index(folder) if folder in SLOW_FOLDERS else len(SLOW_FOLDERS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is slow if it is in one of SLOW_FOLDERS, needs PostgreSQL, or is marked `slow` by hand."""
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS or "postgres" in item.fixturenames:
            item.add_marker("slow")
    # With the long files first, no worker is left to run one alone at the end.
    items.sort(key=_place_in_queue)


@pytest.fixture(scope="session", autouse=True)
def quick_hashes():
    """Argon2 is slow on purpose. A stored hash names its own cost, so real ones are still checked in full."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "_HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
        yield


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


# Migrating a new database takes longer than most tests, so each kind is migrated once and then copied.
@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    """A folder, since the newest pages may be in the file beside the database."""
    folder = tmp_path_factory.mktemp("template")
    open_engine(f"sqlite:///{folder / 'room.db'}").dispose()
    return folder


@pytest.fixture(scope="session")
def postgresql_template(postgres):
    open_engine(url := postgres.new_database()).dispose()
    return url


@pytest.fixture
def sqlite_url(request, tmp_path):
    if request.path.parent.name not in NO_SCHEMA_FOLDERS:
        shutil.copytree(request.getfixturevalue("sqlite_template"), tmp_path, dirs_exist_ok=True)
    return f"sqlite:///{tmp_path / 'room.db'}"


@pytest.fixture
def postgresql_url(request, postgres):
    if request.path.parent.name in NO_SCHEMA_FOLDERS:
        url = postgres.new_database()
    else:
        url = postgres.new_database(request.getfixturevalue("postgresql_template"))
    yield url
    # Files that have not yet reached the disk are much quicker to delete.
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")
