"""Changing a name."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.errors import ConflictError
from ginrummy.store.accounts import names, sign_ins
from tests.players.people import PASSWORD, connected, dealt, member, receive, refusal, resigned, sign_in
from tests.support.serving import Client, running_room

DAY_MS = 24 * 3600 * 1000


def rename(player, name, password=PASSWORD):
    return player.post("/me/name", json={"name": name, "password": password})


def test_a_new_name_shows_everywhere_and_the_organiser_can_trace_it(url, database_url, run):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    old = resigned(ann, bob, rated=True)
    with bob.socket(f"/tables/{dealt(ann, bob)['id']}/live") as his:
        assert rename(ann, " Ann  Lee ").json()["name"] == "Ann Lee"
        while receive(his)["seats"][0]["name"] != "Ann Lee":
            pass
    assert bob.ok("GET", f"/tables/{old['id']}/record")["names"] == ["Ann Lee", "Bob"]
    assert bob.ok("GET", "/leaderboard")["players"][0]["name"] == "Ann Lee"
    assert (sign_in(url, "ann lee").json()["id"], sign_in(url, "Ann").status_code) == (ann.id, 401)
    assert [each["name"] for each in ann.ok("GET", "/me/export")["former_names"]] == ["Ann"]

    for asked in ((), ("ANN",), ("Ann Lee",), (ann.id,)):
        (change,) = run("names", *asked, "--database", database_url, "--json").json[0]["changes"]
        assert (change["id"], change["former_name"], change["name"]) == (ann.id, "Ann", "Ann Lee")
    assert "Ann Lee" in run("names", "--database", database_url).out
    assert "No change" in run("names", "Bob", "--database", database_url).out
    ran = run("ban", "Ann", "--database", database_url)
    assert (ran.status, "is now “Ann Lee”" in ran.err) == (2, True)

    ann.ok("POST", "/me/delete", password=PASSWORD)
    assert run("names", "--database", database_url, "--json").json == [{"changes": []}]


def test_a_new_name_keeps_to_the_rules_and_needs_the_password(shared_url):
    cleo = member(shared_url, "Cleo")
    member(shared_url, "Alice")
    refused = {
        "ALICE": "name-taken",
        "\u0410lice": "name-taken",
        "Club b0t": "reserved-name",
        "\u3164\u200b": "bad-name",
        "x" * 33: "long-name",
        PASSWORD.title(): "bad-name",
    }
    assert {name: refusal(rename(cleo, name))[1] for name in refused} == refused
    assert refusal(rename(cleo, "Clio", "wrong horse")) == (403, "wrong-password")
    assert refusal(rename(Client(shared_url), "Clio", "")) == (403, "guest")
    assert rename(cleo, "CLEO").json()["name"] == "CLEO"


def test_a_new_name_does_not_start_the_count_of_wrong_guesses_again(shared_url):
    dev = member(shared_url, "Dev")
    assert [sign_in(shared_url, "Dev", "guess", "192.0.2.1").status_code for _ in range(11)][-1] == 429
    assert rename(dev, "Devi").is_success
    assert sign_in(shared_url, "Devi", "guess", "192.0.2.1").status_code == 429


def test_changes_are_limited_and_an_old_name_is_held_for_its_owner(database_url):
    with connected(database_url) as connection:
        ann, bob = (sign_ins.register(connection, None, name, "-", 0, 1)[0].id for name in ("Ann", "Bob"))
        for day, name in ((0, "Annie"), (10, "Ann Lee"), (11, "Ann Lee")):
            names.rename(connection, ann, name, day * DAY_MS)
        with pytest.raises(ConflictError, match=r"2 times in 30 days.* again in 1 day\."):
            names.rename(connection, ann, "Annie", 30 * DAY_MS - 1)
        assert names.rename(connection, ann, "Annie", 30 * DAY_MS).name == "Annie"

        for name in ("ann", "\u0410nn"):
            with pytest.raises(ConflictError, match="kept for them"):
                names.rename(connection, bob, name, 90 * DAY_MS - 1)
            with pytest.raises(ConflictError, match="kept for them"):
                sign_ins.register(connection, None, name, "-", 0, 90 * DAY_MS - 1)
        assert names.rename(connection, bob, "Ann", 90 * DAY_MS).name == "Ann"


def test_of_players_racing_for_a_name_one_gets_it(url):
    players = [member(url, name) for name in ("Ann", "Bob", "Cleo", "Dev")]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(rename, players, ["Zoë", "ZOË", "Ｚｏë", "Z\u043eë"]))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]


def test_another_worker_shows_a_new_name_and_emblem(postgresql_url):
    with running_room(postgresql_url) as here, running_room(postgresql_url) as there:
        ann, bob = member(here, "Ann"), member(there, "Bob")
        with bob.socket(f"/tables/{dealt(ann, bob)['id']}/live") as his:
            receive(his)
            rename(ann, "Annie")
            ann.ok("PUT", "/me/emblem", picture="owl", colour="teal")
            while not {"name": "Annie", "emblem": "owl-teal"}.items() <= receive(his)["seats"][0].items():
                pass
