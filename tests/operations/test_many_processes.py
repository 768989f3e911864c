"""One room on PostgreSQL, served by several real processes."""

import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from ginrummy.store.db.engines import connect, parse_url, writing
from tests.operations.playing import STAKED, Crowd, hear, log_of, next_move, seat_two, stored_moves
from tests.operations.servers import METRICS_TOKEN, Server, scrape, status_of, wait_for
from tests.players.people import member
from tests.support.dealing import plain_move
from tests.support.serving import Client, play_out


@pytest.fixture(scope="module")
def pair(postgres):
    """Two processes that start together on an empty database."""
    database = postgres.new_database()
    servers = [Server(database) for _ in range(2)]
    try:
        yield [server.ready() for server in servers]
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
def players(pair):
    """One at each process."""
    return [Client(server.url) for server in pair]


def test_processes_that_start_together_migrate_once(serve, postgresql_url):
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    engine = connect(parse_url(postgresql_url))
    # Holding the writers' lock until all three want it makes the race certain.
    with writing(engine) as holder:
        servers = [serve(postgresql_url) for _ in range(3)]
        wait_for(lambda: holder.exec_driver_sql(waiting).scalar() >= len(servers))
    engine.dispose()
    for server in servers:
        assert [entry["level"] for entry in wait_for(server.ready().logged)] == ["info"]
    with psycopg.connect(postgresql_url) as connection:
        assert connection.execute("SELECT count(*) FROM alembic_version, room").fetchone() == (1,)


def test_players_on_different_processes_play_a_whole_game(pair, players, audited):
    table_id = seat_two(*players)
    path = f"/tables/{table_id}/live"
    with players[0].socket(path) as first, players[1].socket(path) as second:
        sockets = first, second
        tables = [hear(socket) for socket in sockets]
        while not tables[0]["result"]:
            seat = 0 if tables[0]["view"]["legal"] else 1
            seq = tables[seat]["seq"]
            sockets[seat].send(json.dumps({"seq": seq, "move": plain_move(tables[seat])}))
            tables = [hear(socket, lambda table, seq=seq: table["seq"] > seq) for socket in sockets]
    result = tables[0]["result"]
    assert tables[1]["result"] == result
    balances = [player.ok("GET", "/me")["balance"] for player in players]
    assert balances == [100_000 - STAKED[0]["stake"] + pence for pence in result["payout"]]
    audited(pair[0].database)


def test_the_lobby_chat_and_presence_cross_processes(players):
    host, guest = players
    with guest.socket("/lobby/live") as lobby:
        table_id = host.open()["id"]
        shown = hear(lobby, lambda shown: table_id in [table["id"] for table in shown["open"]])
        assert host.ok("GET", "/me")["id"] in [player["id"] for player in shown["online"]["players"]]
    path = f"/tables/{table_id}"
    with host.socket(f"{path}/live") as watching:
        hear(watching)
        guest.ok("POST", f"{path}/join")
        guest.ok("POST", f"{path}/chat", text="Good luck")
        with guest.socket(f"{path}/live") as visiting:
            hear(visiting, lambda table: table["seats"][0]["online"])
            table = hear(watching, lambda table: table["chat"] and table["seats"][1]["online"])
        assert [line["text"] for line in table["chat"]] == ["Good luck"]
        hear(watching, lambda table: not table["seats"][1]["online"])


def test_those_who_ask_both_processes_for_a_quick_match_at_once_are_all_paired(pair, audited):
    players = [Client(server.url) for server in pair * 2]
    with ThreadPoolExecutor(len(players)) as threads:
        for stake in range(1, 11):
            asks = [
                threads.submit(each.ok, "POST", "/quick-match", terms={"stake": stake}) for each in players
            ]
            ids = [ask.result()["id"] for ask in asks]
            assert [ids.count(table_id) for table_id in ids] == [2, 2, 2, 2]
    audited(pair[0].database)


def test_a_bot_watched_from_both_processes_moves_once(pair, players, audited):
    player = players[0]
    table_id = player.open("bot:club", terms=STAKED[0])["id"]
    elsewhere = Client(pair[1].url, player.token)
    with elsewhere.socket(f"/tables/{table_id}/live") as socket:
        result = play_out(table_id, player)["result"]
        assert hear(socket, lambda table: table["result"])["result"] == result
    audited(pair[0].database)
    assert [entry for server in pair for entry in server.logged() if entry["level"] != "info"] == []


def test_each_time_out_and_settlement_happens_once(serve, postgresql_url, audited):
    servers = [serve(postgresql_url, turn_ms=200) for _ in range(2)]
    players = [Client(server.ready().url) for server in servers]
    table_id = players[0].open(terms=STAKED[0], clock="fast")["id"]
    path = f"/tables/{table_id}"
    with players[0].socket(f"{path}/live") as first, players[1].socket(f"{path}/live") as second:
        players[1].ok("POST", f"{path}/join")
        for player in players:
            player.move(player.table(table_id), "ready")
        tables = [hear(socket, lambda table: table["result"]) for socket in (first, second)]
    assert tables[0]["result"] == tables[1]["result"]
    log = log_of(postgresql_url, table_id)
    # Opening, joining and the two readies are all that the players sent.
    assert len(log) > 4
    assert all(event.data["timed_out"] for event in log[4:])
    assert audited(postgresql_url)["tables"] == 1
    wait_for(lambda: any(server.logged("Game finished") for server in servers))
    assert sum(len(server.logged("Game finished")) for server in servers) == 1


def test_players_of_a_killed_process_play_on_at_another(serve, pair, audited):
    survivor = pair[0]
    doomed = serve(survivor.database, bot_pause=0.3).ready()
    players = Client(doomed.url), Client(doomed.url)
    table_id = seat_two(*players)
    mover, move = next_move(table_id, *players)
    mover.ok("POST", f"/tables/{table_id}/moves", **move)
    against_bot = players[0].open("bot:club", terms=STAKED[0])
    players[0].move(against_bot, "ready")
    doomed.kill()

    again = Client(survivor.url, mover.token).ok("POST", f"/tables/{table_id}/moves", **move)
    assert again["seq"] == move["seq"] + 1
    players = [Client(survivor.url, player.token) for player in players]
    play_out(table_id, *players)
    play_out(against_bot["id"], players[0])
    audited(survivor.database)


@pytest.mark.parametrize("manner", ["fast", "immediate"])
def test_the_room_recovers_from_a_restart_of_postgresql(postgres, pair, players, audited, manner):
    table_id = seat_two(*players)
    mover, move = next_move(table_id, *players)
    (opponent,) = set(players) - {mover}
    path = f"/tables/{table_id}"
    with mover.socket(f"{path}/live") as moving, opponent.socket(f"{path}/live") as watching:
        hear(moving), hear(watching)
        postgres.stop(manner)
        try:
            reply = mover.post(f"{path}/moves", json=move)
            assert (reply.status_code, reply.json()["error"]["code"]) == (503, "try-again")
            moving.send(json.dumps(move))
            refusal = hear(moving, lambda message: "error" in message)
            assert (refusal["error"]["code"], refusal["seq"]) == ("try-again", move["seq"])
            assert status_of(f"{mover.url}/lobby") in (200, 503)
        finally:
            postgres.start()

        def resent():
            moving.send(json.dumps(move))
            return "ack" in hear(moving, lambda message: "ack" in message or "error" in message)

        wait_for(resent)
        assert hear(watching, lambda table: table["seq"] > move["seq"])["seq"] == move["seq"] + 1
    assert stored_moves(pair[0].database, table_id)[-1][1:] == (move["seq"], move["move"])
    for player in players:
        wait_for(lambda player=player: player.get("/me").status_code == 200)
    play_out(table_id, *players)
    audited(pair[0].database)


def test_workers_share_a_port_and_their_metrics_and_are_replaced(serve, postgresql_url, audited):
    server = serve(postgresql_url, workers=2, metrics_token=METRICS_TOKEN).ready()

    def scraped(name):
        return sum(value for series, value in scrape(server.url).items() if series.partition("{")[0] == name)

    wait_for(lambda: len(server.logged("Started")) == 2)
    with Crowd(server.url).playing() as crowd:
        crowd.let_play(moves=20)
    wait_for(lambda: scraped("ginrummy_games_finished_total") == len(crowd.finished))
    os.kill(server.logged("Started")[0]["pid"], signal.SIGKILL)
    wait_for(lambda: len(server.logged("Started")) == 3)
    assert len(server.logged("A worker was replaced")) == 1
    wait_for(lambda: scraped("ginrummy_processes") == 2)
    assert scraped("ginrummy_games_finished_total") == len(crowd.finished)
    audited(postgresql_url)
    (secret,) = re.findall(r"/first-organiser#(\S+)", server.output)
    assert server.output.count(secret) == 1
    assert secret not in str(server.logged())
    member(server.url, "Olive").ok("POST", "/first-organiser", secret=secret)

    server.kill()
    assert len(server.logged("Stopped")) == 2, "Workers stop in good order when their supervisor is killed"
