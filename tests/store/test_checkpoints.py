"""Only the room's writer copies the WAL into the database. The file grows when somebody does."""

import subprocess
import sys

import pytest
from sqlalchemy import insert

from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.database import Database
from ginrummy.store.db.engines import sqlite_path, writing
from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import exchange_rates

pytestmark = pytest.mark.anyio

PAST_ANY_THRESHOLD = 70 * 2**20


@pytest.fixture
async def database(sqlite_url):
    database = Database(open_engine(sqlite_url))
    yield database
    await database.close()


def fill_the_wal(database):
    row = {"id": 1, "fetched_at": 0, "body": "x" * PAST_ANY_THRESHOLD}
    with writing(database.engine) as connection:
        connection.execute(insert(exchange_rates), row)
    return sqlite_path(database.engine.url)


async def test_the_writer_checkpoints_and_the_rooms_other_connections_do_not(database):
    file = fill_the_wal(database)
    assert file.stat().st_size < PAST_ANY_THRESHOLD
    await database.write(create_guest, 100, 0)
    assert file.stat().st_size > PAST_ANY_THRESHOLD


async def test_an_operators_commands_on_a_running_room_do_not_checkpoint(database, sqlite_url):
    guest, _ = await database.write(create_guest, 100, 0)
    file = fill_the_wal(database)
    for command in (["credit", guest.id, "5", "--reason", "Prize"], ["audit"]):
        run = [sys.executable, "-m", "ginrummy", *command, "--database", sqlite_url]
        subprocess.run(run, check=True, capture_output=True)  # noqa: ASYNC221
    assert file.stat().st_size < PAST_ANY_THRESHOLD
