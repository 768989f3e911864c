"""The leaderboard, history and profile in a room with a long past. Work is counted, never timed."""

from decimal import Decimal
from itertools import count

import pytest
from sqlalchemy import insert

from ginrummy import Terms
from ginrummy.errors import MalformedError
from ginrummy.room.table.setup import Setup
from ginrummy.store.accounts.leaderboard import leaderboard
from ginrummy.store.accounts.profiles import profile_of
from ginrummy.store.schema import players, ratings, seats, tables
from ginrummy.store.tables.history import games_of
from tests.players.people import connected

REGULAR = f"{0:016x}"
SETUP = Setup(Terms(), Decimal(0), rated=True).as_json()
RESULT = {"winner": 0, "totals": [100, 0], "payout": [0, 0], "rake": 0}


def add_games(connection, numbers):
    """The regular plays a newcomer in each. Times and standings come in sevens, so pages end inside a tie."""
    rated = {"rating": 1500, "deviation": 100}
    finished = {"status": "finished", "listed": True, "setup": SETUP, "result": RESULT, "deals": 1}
    rows = {players: [], tables: [], seats: [], ratings: []}
    for number in numbers:
        player_id, table_id, at = f"{number:016x}", f"t-{number}", number // 7
        rows[players].append({"id": player_id, "name": "A", "created_at": 0, "standing": -at / 3, **rated})
        rows[tables].append({"id": table_id, "created_at": at, "finished_at": at, **finished})
        rows[ratings].append({"player_id": REGULAR, "table_id": table_id, "at": at, **rated})
        for seat, each in enumerate((REGULAR, player_id if number else "bot:club")):
            rows[seats].append({"table_id": table_id, "seat": seat, "player_id": each, "finished_at": at})
    for table, values in rows.items():
        connection.execute(insert(table), values)
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("ANALYZE")


def work_of(connection, query, *arguments):
    """Steps of SQLite's machine, or rows that PostgreSQL read."""
    if connection.dialect.name == "sqlite":
        steps, driver = count(), connection.connection.driver_connection
        driver.set_progress_handler(lambda: next(steps) < 0, 10)
        query(connection, *arguments)
        driver.set_progress_handler(None, 0)
        return next(steps)
    rows_read = (
        "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class"
        " WHERE relnamespace = 'public'::regnamespace"
    )
    before = connection.exec_driver_sql(rows_read).scalar()
    query(connection, *arguments)
    return int(connection.exec_driver_sql(rows_read).scalar() - before)


def every_page(read, key):
    items, bookmark = [], None
    while True:
        page = read(bookmark)
        items += page[key]
        if not (bookmark := page["next"]):
            return items


def test_pages_hold_everything_once_and_in_order(database_url):
    with connected(database_url) as connection:
        add_games(connection, range(150))
        board = every_page(lambda after: leaderboard(connection, after), "players")
        games = every_page(lambda before: games_of(connection, REGULAR, before), "games")
        assert profile_of(connection, board[120]["id"])["place"] == 121
        for bookmark in ("x", "nan_1_a", "9" * 30 + "_a", "1_\0", "١_a"):
            for read in (leaderboard, lambda *given: games_of(given[0], REGULAR, given[1])):
                with pytest.raises(MalformedError):
                    read(connection, bookmark)
    assert [each["place"] for each in board] == list(range(1, 151))
    assert len({each["id"] for each in board}) == len({each["id"] for each in games}) == len(games) == 150
    for order in ([each["standing"] for each in board], [each["finished_at"] for each in games]):
        assert order == sorted(order, reverse=True)


def test_the_work_does_not_grow_with_the_games_stored(database_url):
    def work(connection, games):
        last = f"{games - 1:016x}"
        return {
            "leaderboard": work_of(connection, leaderboard),
            "its last pages": work_of(connection, leaderboard, f"1_{-(games - 100) / 21}_a"),
            "history": work_of(connection, games_of, REGULAR),
            "its oldest pages": work_of(connection, games_of, REGULAR, "10_a"),
            "a busy profile": work_of(connection, profile_of, REGULAR),
            "a low profile": work_of(connection, profile_of, last),
        }

    with connected(database_url) as connection:
        add_games(connection, range(1500))
        few = work(connection, 1500)
        add_games(connection, range(1500, 4500))
        many = work(connection, 4500)
    assert {name: (few[name], many[name]) for name in few if not 0 < many[name] <= 1.25 * few[name]} == {}
