"""A game of Purse Play that a release stored has each deal's payment, just as the ledger made it."""

import sqlite3
from contextlib import closing

import pytest

from tests.fixtures import RELEASES, kept_json
from tests.support.serving import Client, running_room


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_game_of_purse_play_lists_what_each_deal_paid(released_database, release):
    expected, database = kept_json(release, "sqlite-expected.json.xz"), released_database(release, "sqlite")
    games = expected["replies"]["Zoë"]["/me/games"]["games"]
    table_id = next(
        game["id"] for game in games if game["terms"]["game"] == "purse" and game["terms"]["stake"]
    )
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        query = "SELECT amount FROM ledger WHERE table_id = ? AND reason IN ('winnings', 'rake') ORDER BY id"
        booked = [amount for (amount,) in connection.execute(query, [table_id])]
    with running_room(database, wall_clock=lambda: expected["stopped_at_ms"]) as url:
        payments = Client(url, expected["tokens"]["Zoë"]).table(table_id)["stakes"]["payments"]
    assert booked
    assert [each[part] for each in payments for part in ("paid", "rake") if each[part]] == booked
