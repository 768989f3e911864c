"""Finding a player, keeping friends, and a record against them."""

import pytest
from sqlalchemy import select

from ginrummy.store.accounts import friends
from ginrummy.store.accounts.idle_guests import IDLE_GUEST_DAYS, remove_idle_guests
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.club.bans import ban
from ginrummy.store.schema import players
from tests.players.people import PASSWORD, connected, member, nobody, receive, refusal, resigned
from tests.support.serving import Client


def names(people):
    return [person["name"] for person in people]


def found(client, name):
    return names(client.get("/players", params={"name": name}).json()["players"])


def test_friends_are_found_kept_and_seen_online_and_a_block_holds_without_telling(url, database_url):
    ann, bob, cleo = (member(url, name) for name in ("Ann", "Bob Marsh", "Cléo Marsh"))
    assert found(ann, "marsh") == ["Bob Marsh", "Cléo Marsh"]
    assert found(ann, "ann") == []
    for other in (cleo, bob, bob):
        kept = ann.ok("PUT", f"/friends/{other.id}")["friends"]
    assert [(each["name"], each["online"]) for each in kept] == [("Bob Marsh", False), ("Cléo Marsh", False)]
    assert bob.ok("GET", "/friends")["friends"] == []
    bob.ok("PUT", f"/friends/{ann.id}")

    with bob.socket("/me/inbox/live") as any_page:
        receive(any_page)
        assert ann.ok("GET", f"/players/{bob.id}")["online"]
        before = ann.ok("GET", "/friends")
        assert [each["online"] for each in before["friends"]] == [True, False]
        bob.ok("PUT", f"/blocks/{ann.id}")
        # To Ann it looks as if he has gone.
        assert ann.ok("PUT", f"/friends/{bob.id}")["friends"] == kept
        profile = ann.ok("GET", f"/players/{bob.id}")
        assert (profile["online"], profile["you"]["friend"], profile["you"]["blocked"]) == (
            False,
            True,
            False,
        )
        assert ann.ok("GET", "/lobby")["online"] == {"count": 0, "players": []}
    assert (found(ann, "bob"), found(bob, "ann"), found(cleo, "bob")) == ([], [], ["Bob Marsh"])
    assert bob.ok("GET", "/friends")["friends"] == []
    assert refusal(bob.put(f"/friends/{ann.id}")) == (409, "blocked-by-you")

    cleo.ok("POST", "/me/name", name="Cleo Stone", password=PASSWORD)
    assert (found(ann, "marsh"), found(ann, "stone")) == ([], ["Cleo Stone"])
    with connected(database_url) as connection:
        ban(connection, cleo.id, 1)
    assert (found(ann, "stone"), names(ann.ok("GET", "/friends")["friends"])) == ([], ["Bob Marsh"])
    assert ann.ok("DELETE", f"/friends/{bob.id}")["friends"] == []


def test_a_profile_has_the_readers_own_record_against_that_player(url):
    ann, bob, cleo = (member(url, name) for name in ("Ann", "Bob", "Cleo"))
    for winner, loser in ((ann, bob), (ann, bob), (bob, ann), (cleo, ann)):
        resigned(winner, loser, f"player:{loser.id}")
    bob.move(bob.ok("POST", f"/tables/{ann.open()['id']}/join"), "leave")

    def record(reader, other):
        you = reader.get(f"/players/{other.id}").json()["you"]
        return you and (you["wins"], you["losses"], you["ties"])

    assert [record(*pair) for pair in ((ann, bob), (bob, ann), (bob, cleo))] == [
        (2, 1, 0),
        (1, 2, 0),
        (0, 0, 0),
    ]
    with nobody(url) as visitor:
        assert (record(ann, ann), record(visitor, ann)) == (None, None)
    assert names(ann.ok("GET", "/friends")["recent"]) == ["Bob", "Cleo"]
    assert names(ann.ok("PUT", f"/friends/{bob.id}")["recent"]) == ["Cleo"]


@pytest.fixture
def guests(shared_url):
    clients = [Client(shared_url) for _ in range(3)]
    for client in clients:
        client.id = client.ok("GET", "/me")["id"]
    return clients


def test_bad_requests_are_refused_by_name(guests, monkeypatch):
    monkeypatch.setattr(friends, "MAX_FRIENDS", 1)
    ann, bob, cleo = guests
    wanted = {ann.id: 422, "bot:club": 422, "0" * 16: 404, "%00": 404, bob.id: 200, cleo.id: 409}
    assert {each: ann.put(f"/friends/{each}").status_code for each in wanted} == wanted
    assert ann.delete("/friends/%00").status_code == 404
    assert refusal(ann.get("/players", params={"name": "x" * 65})) == (422, "too-long")
    assert ann.put("/me/challenges-from", json={"challenges_from": "some"}).status_code == 422
    assert ann.get(f"{ann.url}/challenge/%00").status_code == 404


def test_friends_and_the_choice_of_challengers_are_exported_and_go_with_the_account(guests):
    ann, bob, _ = guests
    assert ann.ok("GET", "/me/challenges-from") == {"challenges_from": "anyone"}
    ann.ok("PUT", "/me/challenges-from", challenges_from="nobody")
    assert refusal(bob.post("/tables", json={"opponent": f"player:{ann.id}"})) == (403, "no-challenges")
    ann.ok("PUT", f"/friends/{bob.id}")
    bob.ok("PUT", f"/friends/{ann.id}")
    export = ann.ok("GET", "/me/export")
    assert ([each["id"] for each in export["friends"]], export["account"]["challenges_from"]) == (
        [bob.id],
        "nobody",
    )
    ann.ok("POST", "/me/delete")
    assert bob.ok("GET", "/me/export")["friends"] == []


def test_a_list_of_friends_keeps_an_idle_guest_and_being_on_one_does_not(sqlite_url):
    with connected(sqlite_url) as connection:
        keeper, kept = (create_guest(connection, 0, 1)[0] for _ in range(2))
        friends.add_friend(connection, keeper.id, kept.id)
        remove_idle_guests(connection, (IDLE_GUEST_DAYS + 1) * 24 * 3600 * 1000)
        assert connection.scalars(select(players.c.id)).all() == [keeper.id]
        assert not friends.is_friend(connection, keeper.id, kept.id)


def test_a_refusal_names_a_guest_in_the_callers_language(shared_url):
    ann, guest = Client(shared_url), Client(shared_url)
    guest_id = guest.ok("PUT", "/me/guest-name", name="Gus")["id"]
    guest.ok("PUT", "/me/challenges-from", challenges_from="nobody")
    ann.ok("PUT", "/language", language="de")
    refused = [ann.post("/tables", json={"opponent": f"player:{guest_id}"})]
    ann.ok("PUT", f"/blocks/{guest_id}")
    refused.append(ann.put(f"/friends/{guest_id}"))
    assert ["„Gast Gus“" in reply.json()["error"]["message"] for reply in refused] == [True, True]
