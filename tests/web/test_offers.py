import json

from websockets.sync.client import connect

from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.store.club.bans import ban
from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine
from tests.operations.playing import hear
from tests.support.serving import Client, running_room
from tests.web.test_sockets import receive, refusal_and_close_code, seated_pair


def test_a_rematch_is_seen_from_any_page_and_declined(url):
    ann, bob, table = seated_pair(url)
    ann.move(table, "leave")
    with bob.socket("/me/inbox/live") as inbox:
        assert receive(inbox) == {
            "challenges": [],
            "sent": [],
            "turns": [],
            "starting": [],
            "tournaments": [],
        }
        offer = ann.ok("POST", f"/tables/{table['id']}/rematch", exclusive=True)
        pushed = receive(inbox)
        assert pushed == bob.ok("GET", "/me/inbox")
        assert pushed["challenges"] == ann.ok("GET", "/lobby")["mine"]
        assert (pushed["challenges"][0]["rematch_of"], offer["offer"]["to"]["id"]) == (
            table["id"],
            table["seats"][1]["id"],
        )
        inbox.send(json.dumps({"ping": True}))
        assert receive(inbox) == pushed
        declined = bob.ok("POST", f"/tables/{offer['id']}/decline")
        assert (declined["status"], declined["offer"]["outcome"]) == ("finished", "declined")
        assert receive(inbox)["challenges"] == []


def test_an_inbox_needs_a_player(url):
    with connect(f"{url.replace('http', 'ws')}/api/v1/me/inbox/live", proxy=None) as socket:
        assert refusal_and_close_code(socket) == ("no-token", 4401)


def test_the_lobby_comes_whole_and_then_as_changes(url):
    ann, bob = Client(url), Client(url)
    with ann.socket("/lobby/changes") as socket:
        socket.send(json.dumps({"ping": True}))
        assert set(receive(socket)) == {"open", "playing", "mine", "online"}
        hear(socket, lambda message: message == {"changes": {}})
        first, second = (bob.open(exclusive=True)["id"] for _ in range(2))
        ann.ok("POST", f"/tables/{first}/join")
        assert bob.table(second)["offer"]["moved_to"] == first
        changes = hear(socket, lambda message: "mine" in message["changes"])["changes"]
        assert [table["id"] for table in changes["mine"]["put"]] == [first]


def test_a_ban_from_outside_the_room_reaches_the_opponents_page(sqlite_url):
    with running_room(sqlite_url) as url:
        _, bob, table = seated_pair(url)
        with bob.socket(f"/tables/{table['id']}/live") as socket:
            receive(socket)
            engine = open_engine(sqlite_url)
            with writing(engine) as connection:
                ban(connection, table["seats"][0]["id"], wall_clock_ms())
            engine.dispose()
            assert hear(socket, lambda table: table["result"])["offer"]["outcome"] == "left"
