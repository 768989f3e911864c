"""Whatever ends a process or its disk, an acknowledged move is kept."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import psycopg
import pytest
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed

from ginrummy.errors import UnavailableError
from tests.operations.playing import Crowd, hear, next_move, seat_two, stored_moves
from tests.operations.servers import status_of, wait_for
from tests.support.missing import skip_or_fail
from tests.support.rooms import Club
from tests.support.serving import Client, play_out

KILLS = 6


def test_sigkill_again_and_again_during_staked_play(serve, database_url, audited):
    server, random = serve(database_url).ready(), Random(0)
    with Crowd(server.url).playing() as crowd:
        for _ in range(KILLS):
            crowd.let_play(moves=random.randrange(5, 40))
            server.kill()
            server = serve(database_url, port=server.port).ready()
    server.kill()
    table_ids = {table_id for table_id, _ in crowd.acknowledged}
    stored = [(table_id, move) for table_id in table_ids for move in stored_moves(database_url, table_id)]
    assert Counter(stored) == Counter(crowd.acknowledged)
    assert audited(database_url)["tables"] >= len(crowd.finished) >= 3


def test_a_stopping_room_tells_its_clients_and_finishes_what_it_accepted(serve, sqlite_url):
    server = serve(sqlite_url).ready()
    players = Client(server.url), Client(server.url)
    table_id = seat_two(*players)
    mover, move = next_move(table_id, *players)
    other_writer = sqlite3.connect(sqlite_url.removeprefix("sqlite:///"), isolation_level=None)
    with mover.socket(f"/tables/{table_id}/live") as socket, closing(other_writer):
        seat = hear(socket)["view"]["seat"]
        # While this holds the database, the move is accepted but cannot be stored.
        other_writer.execute("BEGIN IMMEDIATE")
        socket.send(json.dumps(move))
        socket.ping().wait()
        server.process.terminate()
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket, lambda message: "ack" in message)
    assert closed.value.rcvd.code == 1012
    assert server.ended() == 0
    assert stored_moves(sqlite_url, table_id)[-1] == (seat, move["seq"], move["move"])
    assert [entry["event"] for entry in server.logged()] == ["Started", "Stopped"]


def test_a_full_disk_refuses_the_move_and_recovers(serve, sqlite_url, audited):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        skip_or_fail("Limiting the size of another process's files needs Linux.")
    server = serve(sqlite_url).ready()
    players = Client(server.url), Client(server.url)
    table_id = seat_two(*players)
    mover, move = next_move(table_id, *players)

    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    reply = mover.post(f"/tables/{table_id}/moves", json=move)
    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "try-again")
    assert "disk is full" in reply.json()["error"]["message"]
    assert mover.table(table_id)["seq"] == move["seq"]
    wait_for(lambda: status_of(f"{server.url}/healthz") == 503)
    assert "The database is failing" in server.output

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert mover.ok("POST", f"/tables/{table_id}/moves", **move)["seq"] == move["seq"] + 1
    play_out(table_id, *players)
    assert audited(sqlite_url)["tables"] == 1


@pytest.mark.anyio
async def test_sqlite_out_of_pages_is_called_a_full_disk(sqlite_url):
    async with Club(sqlite_url) as club:
        engine = club.database.writing_engine
        event.listen(engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count=1").fetchall())
        with pytest.raises(UnavailableError, match="disk is full, so"):
            [await club.guest() for _ in range(500)]


@pytest.mark.anyio
async def test_postgresql_out_of_space_is_called_a_full_disk_in_any_language(postgresql_url):
    async with Club(postgresql_url) as club:
        table_id, players = await club.seat_two(dealt=False)
        async with await psycopg.AsyncConnection.connect(postgresql_url, autocommit=True) as operator:
            await operator.execute(
                """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                   AS $$ BEGIN RAISE disk_full USING MESSAGE = 'kein Speicherplatz'; END $$;
                   CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()"""
            )
            with pytest.raises(UnavailableError, match="disk is full, so"):
                await club.move(table_id, players[0], "ready")
            await operator.execute("DROP TRIGGER no_room ON events")
        assert (await club.move(table_id, players[0], "ready"))["seq"] == 2
