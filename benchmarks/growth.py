"""Start-up and the listing pages, with 10,000 finished games stored and with 100,000. The rows are generated.

There is a registered player for every ten games. The player who asks has played one game in twenty.
"""

from collections.abc import Iterator
from decimal import Decimal
from random import Random
from statistics import median
from time import perf_counter

import httpx
from sqlalchemy import Table, insert

from benchmarks.rig import servers
from benchmarks.rig.scaling import compare_sizes, start_up_ms
from ginrummy import Terms
from ginrummy.room.table.setup import Setup
from ginrummy.rules.units import Json
from ginrummy.store import schema
from ginrummy.store.accounts.players import token_digest
from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine

SIZES = (10_000, 100_000)
EVENTS_A_GAME = 10
REQUESTS = 100
TOKEN = "the-asking-player"
ASKER = f"{0:016x}"
PATHS = {
    "lobby": "/lobby",
    "leaderboard": "/leaderboard",
    "history": "/me/games",
    "profile": f"/players/{ASKER}",
}

Rows = Iterator[tuple[Table, Json]]


def player_rows(count: int, random: Random) -> Rows:
    for number in range(count):
        name, rating = f"player {number}", random.gauss(1500, 200)
        row = {"id": f"{number:016x}", "name": name, "name_key": name, "created_at": 0, "registered_at": 1}
        rated = {"rating": rating, "deviation": 60, "standing": rating - 120, "rated_games": 20}
        yield schema.players, row | rated
    yield schema.tokens, {"id": "0", "digest": token_digest(TOKEN), "player_id": ASKER, "created_at": 0}


def game_rows(count: int, players: int, random: Random) -> Rows:
    setup = Setup(Terms(), Decimal(0), rated=True).as_json()
    result = {"winner": 0, "totals": [104, 57], "payout": [0, 0], "rake": 0}
    finished = {"status": "finished", "listed": True, "setup": setup, "result": result, "deals": 7}
    for number in range(count):
        table_id, at = random.randbytes(11).hex(), 1000 * number
        yield schema.tables, finished | {"id": table_id, "created_at": at, "finished_at": at}
        seated = [f"{each:016x}" for each in random.sample(range(1, players), 2)]
        for seat, player_id in enumerate(seated if number % 20 else (ASKER, seated[1])):
            sitting = {"table_id": table_id, "player_id": player_id}
            yield schema.seats, sitting | {"seat": seat, "finished_at": at}
            yield schema.ratings, sitting | {"at": at, "rating": random.gauss(1500, 50), "deviation": 60}
        for seq in range(EVENTS_A_GAME):
            event = {"kind": "move", "seat": 0, "at": at, "clock": at, "data": '{"move":"draw"}'}
            yield schema.events, event | {"table_id": table_id, "seq": seq}


def fill(database: str, games: int) -> None:
    random = Random(1)
    rows: dict[Table, list[Json]] = {}
    for table, row in (*player_rows(games // 10, random), *game_rows(games, games // 10, random)):
        rows.setdefault(table, []).append(row)
    engine = open_engine(database)
    with writing(engine) as connection:
        for table, each in rows.items():
            connection.execute(insert(table), each)
    engine.dispose()


def milliseconds(client: httpx.Client, path: str) -> float:
    started = perf_counter()
    client.get(path).raise_for_status()
    return (perf_counter() - started) * 1000


def measure(database: str) -> dict[str, float]:
    start_up = start_up_ms(database)
    headers = {"Authorization": f"Bearer {TOKEN}"}
    with (
        servers.room(database) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", headers=headers, trust_env=False) as client,
    ):
        server.wait_until_idle()
        times = {
            name: median(milliseconds(client, path) for _ in range(REQUESTS)) for name, path in PATHS.items()
        }
    return {"start-up": start_up, **times}


def main() -> None:
    compare_sizes("Median ms", SIZES, fill, measure)
