"""Playing the daily deals through the API."""

import json
from hashlib import sha256

from sqlalchemy import insert

from ginrummy.store.schema import daily_days
from tests.daily.conftest import TODAY, TOMORROW, YESTERDAY
from tests.players.people import connected, receive
from tests.support.dealing import plain_move

SECRETS = {day: sha256(day.encode()).hexdigest() for day in (YESTERDAY, TODAY, TOMORROW)}


def plant_secrets(database):
    """As if the room had made them beforehand."""
    with connected(database) as connection:
        connection.execute(
            insert(daily_days), [{"date": day, "secret": each} for day, each in SECRETS.items()]
        )


def worst_move(table):
    discards = [move for move in table["view"]["legal"] if move.startswith("discard")]
    return (
        max(discards, key=lambda move: table["aids"]["after"][move[-2:]]) if discards else plain_move(table)
    )


def play(client, choose=plain_move, deals=5, table_id=None):
    """Until that many deals are over. Returns each table that was seen."""
    seen = []
    with client.socket(f"/tables/{table_id or client.ok('POST', '/daily')['id']}/live") as socket:
        while not seen or len(seen[-1]["sheet"]) < deals:
            table = receive(socket)
            if seen and table["seq"] <= seen[-1]["seq"]:
                continue
            seen.append(table)
            if table["view"]["legal"] and len(table["sheet"]) < deals:
                socket.send(json.dumps({"seq": table["seq"], "move": choose(table)}))
    return seen


def record_of(client, table):
    return client.ok("GET", f"/tables/{table['id']}/record")
