"""What any release stored opens whole: its databases and its backups, on SQLite and on PostgreSQL."""

import pytest

from tests.fixtures import PASSWORD, RELEASES, kept_bytes, kept_json, kept_room
from tests.operations.servers import wait_for
from tests.promises.commands import run_json
from tests.promises.comparing import differences
from tests.promises.rooms import play
from tests.support.serving import Client, running_room

DAY_MS = 24 * 3600 * 1000
KINDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
OTHER_KIND = {"sqlite": "postgresql", "postgresql": "sqlite"}


def require_same(released, today):
    found = [*differences(released, today)]
    assert not found, "\n".join(found[:30])


def audit(database):
    return run_json("audit", "--database", database)[0]


def require_same_replies(url, expected):
    for name, replies in expected["replies"].items():
        client = Client(url, expected["tokens"][name])
        # A table is listed as open only while its host is online, which is not stored. `mine` lists it too.
        del replies["/lobby"]["open"]
        require_same({name: replies}, {name: {path: client.ok("GET", path) for path in replies}})


def require_same_access(url, expected):
    tokens, me = expected["tokens"], expected["replies"]["Zoë"]["/me"]
    signed_in = Client(url).ok("POST", "/sign-in", name="zoë", password=PASSWORD)["token"]
    for token in (signed_in, tokens["api"]):
        assert Client(url, token).ok("GET", "/me")["id"] == me["id"]
    for name, status in (("Rogue 南", 403), ("Gone", 401)):
        assert Client(url).post("/sign-in", json={"name": name, "password": PASSWORD}).status_code == status
    assert Client(url, tokens["banned"]).get("/me").status_code == 403
    assert Client(url, tokens["deleted"]).get("/me").status_code == 401
    blocked = Client(url, tokens["guest"]).post(f"/tables/{expected['unfinished']['lobby']}/join")
    assert blocked.status_code == 403


def finish_every_game(url, expected):
    zoe, renee = (Client(url, expected["tokens"][name]) for name in ("Zoë", "Renée"))
    for name, table_id in expected["unfinished"].items():
        if name in ("invitation", "lobby"):
            renee.ok("POST", f"/tables/{table_id}/join")
        table = play(table_id, zoe) if name == "bot" else play(table_id, zoe, renee)
        assert table["end"] is None, f"The {name} table was not played to its end"
    assert [each.ok("GET", "/wallet")["at_tables"] for each in (zoe, renee)] == [0, 0]


def require_queued_reviews_done(url, queued):
    for seat, token in enumerate(queued["tokens"]):
        client = Client(url, token)

        def settled(client=client):
            reply = client.ok("GET", f"/tables/{queued['table']}/review")
            return reply["status"] not in ("queued", "running") and reply

        reply = wait_for(settled)
        assert reply["status"] == "done"
        assert reply["review"]["seat"] == seat
        assert reply["review"]["decisions"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["opened", "restored to the other kind"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_room_is_whole_and_plays_on(request, released_database, tmp_path, release, kind, way):
    expected = kept_json(release, f"{kind}-expected.json.xz")
    if way == "opened":
        database = released_database(release, kind)
    else:
        database, backup = request.getfixturevalue(f"{OTHER_KIND[kind]}_url"), tmp_path / "backup.db"
        backup.write_bytes(kept_bytes(release, f"{kind}-backup.db.xz"))
        run_json("restore", backup, "--database", database)
    # A day of downtime is charged to nobody, so every clock must show just what it showed.
    with running_room(database, wall_clock=lambda: expected["stopped_at_ms"] + DAY_MS) as url:
        require_same(expected["audit"], audit(database))
        require_same_replies(url, expected)
        require_same_access(url, expected)
        finish_every_game(url, expected)
        require_queued_reviews_done(url, expected["queued"])
    assert audit(database)["ok"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_room_can_be_backed_up_before_it_is_served(
    released_database, sqlite_url, release, kind, tmp_path
):
    backup = tmp_path / "backup.db"
    run_json("backup", backup, "--database", released_database(release, kind))
    run_json("restore", backup, "--database", sqlite_url)
    require_same(kept_json(release, f"{kind}-expected.json.xz")["audit"], audit(sqlite_url))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_room_can_be_audited_before_it_is_served(released_database, release, kind):
    require_same(
        kept_json(release, f"{kind}-expected.json.xz")["audit"], audit(released_database(release, kind))
    )


@pytest.mark.parametrize("way", ["opened", pytest.param("restored to postgresql", marks=pytest.mark.slow)])
def test_the_small_backup_plays_on(request, tmp_path, way):
    expected, file = kept_json("0.1.0", "expected.json"), kept_room(tmp_path / "kept.db")
    database = f"sqlite:///{file}"
    if way != "opened":
        database = request.getfixturevalue("postgresql_url")
        run_json("restore", file, "--database", database)
    assert audit(database)["ok"]
    with running_room(database) as url:
        north = Client(url, expected["token"])
        south = Client(url, Client(url).ok("POST", "/sign-in", name="süd 南", password=PASSWORD)["token"])
        require_same(expected["me"], north.ok("GET", "/me"))
        require_same(expected["results"], {each: north.table(each)["result"] for each in expected["results"]})
        assert [line["text"] for line in south.table(expected["recorded"])["chat"]] == ["Good luck ♠"]
        assert north.ok("GET", "/me/mistakes")["games"] == 1
        (charted,) = north.ok("GET", "/me/progress")["accuracy"]
        assert (
            charted["accuracy"] == north.ok("GET", f"/tables/{charted['table']}/review")["review"]["accuracy"]
        )
        require_same(expected["view"], north.table(expected["unfinished"])["view"])
        play(expected["unfinished"], north, south)
    assert audit(database)["ok"]
