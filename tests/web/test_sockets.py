import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ginrummy.web.sockets.outbox import Outbox
from tests.support.changes import updated
from tests.support.serving import Client, running_room


def receive(socket):
    return json.loads(socket.recv(timeout=60))


def refusal_and_close_code(socket):
    while "error" not in (message := receive(socket)):
        pass
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    return message["error"]["code"], closed.value.rcvd.code


def seated_pair(url):
    ann, bob = Client(url), Client(url)
    return ann, bob, bob.ok("POST", f"/tables/{ann.open()['id']}/join")


def test_a_move_is_acknowledged_to_its_sender_and_sent_to_the_opponent(url):
    ann, bob, table = seated_pair(url)
    path = f"/tables/{table['id']}/live"
    with ann.socket(path) as mine, bob.socket(path) as theirs:
        assert (receive(mine)["view"]["seat"], receive(theirs)["view"]["seat"]) == (0, 1)
        for _ in range(2):
            mine.send(json.dumps({"seq": 1, "move": "ready"}))
            answer = receive(mine)
            assert (answer["ack"], answer["seq"], answer["view"]["legal"]) == (1, 2, [])
        news = receive(theirs)
        assert (news["seq"], news["view"]["legal"], "ack" in news) == (2, ["ready"], False)
        bob.move(news, "ready")
        assert len(receive(mine)["view"]["hand"]) == 10


def test_a_socket_may_ask_for_only_what_changed(url):
    ann, bob, table = seated_pair(url)
    path = f"/tables/{table['id']}"
    bob.move(table, "ready")
    for move in ("ready", "resign"):
        with ann.socket(f"{path}/changes") as socket:
            table = receive(socket)
            assert table["status"] == "playing"
            seq = table["seq"]
            socket.send(json.dumps({"seq": seq + 5, "move": move}))
            assert receive(socket)["error"]["code"] == "stale-seq"
            socket.send(json.dumps({"seq": seq, "move": move}))
            answer = receive(socket)
            assert (answer["seq"], answer["ack"], "view" in answer) == (seq + 1, seq, False)
            # A clock is never the same twice.
            assert updated(table, answer) | {"clock": None} == ann.ok("GET", path) | {"clock": None}


def test_a_bad_message_gets_an_error_and_the_table_plays_on(url):
    ann, _, table = seated_pair(url)
    messages = {
        "": "bad-json",
        "[1]": "bad-json",
        b"\xff": "bad-json",
        b'{"move": "\xff"}': "bad-json",
        "[" * 4000: "bad-json",
        '{"move": "ready"}': "bad-field",
        '{"seq": "1", "move": "ready"}': "bad-field",
        '{"seq": 1, "move": "ready", "seat": 1}': "unknown-key",
        '{"seq": 1, "move": "' + "x" * 5000 + '"}': "too-large",
        '{"seq": 9, "move": "ready"}': "stale-seq",
    }
    with ann.socket(f"/tables/{table['id']}/live") as socket:
        receive(socket)
        for message, code in messages.items():
            socket.send(message)
            answer = receive(socket)
            assert answer["error"]["code"] == code
        assert answer["seq"] == 9
        socket.send('{"ping": true}')
        assert receive(socket)["seq"] == 1


def test_a_huge_message_closes_the_socket_unread(url):
    ann, _, table = seated_pair(url)
    with ann.socket(f"/tables/{table['id']}/live") as socket:
        receive(socket)
        socket.send("x" * 70_000)
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket)
    assert closed.value.rcvd.code == 1009


def test_a_socket_that_cannot_be_served_is_told_why(url):
    ann = Client(url)
    path = f"/tables/{ann.open('bot:simple')['id']}/live"
    with Client(url).socket(path) as socket:
        assert refusal_and_close_code(socket) == ("private-table", 4403)
    with Client(url, "forged").socket(path) as socket:
        assert refusal_and_close_code(socket) == ("bad-token", 4401)
    with ann.socket("/tables/nothing/live") as socket:
        assert refusal_and_close_code(socket) == ("no-table", 4404)
    address, cookie = f"{url.replace('http', 'ws')}/api/v1{path}", {"Cookie": f"ginrummy={ann.token}"}
    with connect(address, origin="http://elsewhere.example", additional_headers=cookie, proxy=None) as socket:
        assert refusal_and_close_code(socket) == ("cross-site", 4403)
    with connect(address, origin=url, additional_headers=cookie, proxy=None) as socket:
        assert receive(socket)["view"]["seat"] == 0


def test_a_flood_closes_that_socket_and_the_table_plays_on(limited_url):
    ann, bob, table = seated_pair(limited_url)
    with ann.socket(f"/tables/{table['id']}/live") as socket:
        receive(socket)
        for _ in range(3000):
            socket.send("{}")
            if receive(socket)["error"]["code"] == "rate-limit":
                break
        with pytest.raises(ConnectionClosed) as closed:
            receive(socket)
    assert closed.value.rcvd.code == 4429
    assert bob.move(table, "ready")["seq"] == 2


def test_the_lobby_is_live(url):
    ann = Client(url)
    with Client(url).socket("/lobby/live") as socket:
        receive(socket)
        table_id = ann.open(terms={"variant": "straight"})["id"]
        while not (found := [table for table in receive(socket)["open"] if table["id"] == table_id]):
            pass
    assert found[0]["terms"]["variant"] == "straight"


def test_past_the_most_sockets_the_room_is_full(sqlite_url):
    with running_room(sqlite_url, {"max_sockets": 1}) as url, Client(url).socket("/lobby/live") as first:
        receive(first)
        with Client(url).socket("/lobby/live") as second:
            assert refusal_and_close_code(second) == ("room-full", 4503)


@pytest.mark.anyio
async def test_a_client_that_stops_reading_is_dropped_rather_than_buffered_for():
    async def clogged(_message):
        await asyncio.Event().wait()

    sent = 0

    async def serve():
        nonlocal sent
        outbox = Outbox(clogged)
        for sent in range(1000):
            outbox.send(str(sent))
            await asyncio.sleep(0)

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(serve())
    assert sent < 100
