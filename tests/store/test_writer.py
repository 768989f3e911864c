import asyncio

import pytest
from sqlalchemy import insert, select

from ginrummy import GinError
from ginrummy.store.db.database import Database
from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import players

pytestmark = pytest.mark.anyio


def add_player(connection, number):
    connection.execute(insert(players), {"id": f"{number:02}", "name": "Guest", "created_at": 0})
    if number % 7 == 3:
        raise GinError("refused", "Not this one.")
    return number


async def test_a_refused_write_is_undone_and_takes_no_neighbour_with_it(database_url):
    database = Database(open_engine(database_url))
    answers = await asyncio.gather(
        *(database.write(add_player, n) for n in range(30)), return_exceptions=True
    )
    stored = await database.read(lambda connection: sorted(connection.scalars(select(players.c.id))))
    await database.close()
    kept = [number for number in range(30) if number % 7 != 3]
    assert [answer for answer in answers if not isinstance(answer, GinError)] == kept
    assert list(map(int, stored)) == kept
