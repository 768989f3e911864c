"""Who may do what to a tournament, what is refused, and what its socket sends."""

import time

import pytest
from fastapi.routing import APIRoute

from ginrummy.store.tournaments import saving
from ginrummy.tournaments import plan as plans
from ginrummy.web.api.tournaments import router
from tests.players.people import PASSWORD, nobody, receive, refusal
from tests.support.serving import Client
from tests.tournaments.hall import paired_in

SWISS = {"name": "Club night", "format": "swiss", "rounds": 3}
# In an order in which the director could send them: to a Swiss, and then to a ladder.
DIRECTORS_ROUTES = [
    ("PATCH", "", {"name": "Ours"}),
    ("POST", "/entrants", {"name": "Zed"}),
    ("POST", "/rounds", {"round": 1}),
    ("PUT", "/rounds/1/pairs/0", {"points": [100, 1]}),
    ("DELETE", "/entrants/e1", {}),
    ("POST", "/entrants/e1/return", {}),
    ("POST", "/pause", {}),
    ("POST", "/resume", {}),
    ("POST", "/finish", {}),
    ("POST", "/confirm", {}),
]
LADDER_ROUTES = [
    ("POST", "/challenges", {"challenger": "e2", "opponent": "e1"}),
    ("DELETE", "/challenges/0", {}),
    ("POST", "/challenges", {"challenger": "e2", "opponent": "e1"}),
    ("POST", "/challenges/1/decline", {}),
    ("POST", "/challenges", {"challenger": "e1", "opponent": "e2"}),
    ("POST", "/challenges/2/accept", {}),
    ("POST", "/cancel", {}),
]


def test_every_route_that_changes_a_tournament_is_tried_below():
    served = {
        (method, route.path.rpartition("/")[2] if route.path[-1] != "}" else route.path.count("/"))
        for route in router.routes
        if isinstance(route, APIRoute) and "{" in route.path
        for method in route.methods - {"GET"}
    }
    tried = {
        (method, path.count("/") + 2 if not path or path[-1].isdigit() else path.rpartition("/")[2])
        for method, path, _ in (*DIRECTORS_ROUTES, *LADDER_ROUTES)
    }
    assert served - tried == {("POST", "report"), ("POST", "dispute"), ("POST", "pad")}


@pytest.mark.parametrize(("kind", "routes"), [("swiss", DIRECTORS_ROUTES), ("ladder", LADDER_ROUTES)])
def test_only_the_director_or_an_organiser_can_run_it_and_an_organiser_is_logged(hall, kind, routes):
    event = hall.run(walk_ins="AB", format=kind)
    others = [Client(hall.url), hall.member(), hall.run().director]
    for method, path, body in routes:
        with nobody(hall.url) as stranger:
            assert event.refusal(method, path, stranger, **body) == (401, "no-token")
        for caller in others:
            assert event.refusal(method, path, caller, **body) == (403, "not-director")
        before = event["seq"]
        assert event.do(method, path, hall.organiser, **body)["seq"] > before
    entries = hall.organiser.ok("GET", "/organiser/log")["entries"]
    name = event.director.ok("GET", "/me")["name"]
    assert sum(name in entry["text"] for entry in entries) == len(routes)


def test_an_entrant_acts_only_for_themselves(hall):
    event = hall.run(players=2, format="ladder")
    top, bottom = event.players.values()
    assert event.refusal("DELETE", "/entrants/e1", bottom) == (403, "not-director")
    assert event.refusal("POST", "/challenges", hall.member(), opponent="e1") == (403, "not-entered")
    top.ok("PUT", f"/blocks/{bottom.id}")
    event.do("POST", "/challenges", bottom, opponent="e1")
    assert [each["kind"] for each in top.ok("GET", "/me/inbox")["tournaments"]] == ["ladder"]
    for method, path, caller in (
        ("POST", "/accept", bottom),
        ("POST", "/decline", bottom),
        ("DELETE", "", top),
    ):
        assert event.refusal(method, f"/challenges/0{path}", caller) == (403, "not-director")
    assert event.do("POST", "/challenges/0/decline", top)["standings"][0]["id"] == "e2"


def test_only_an_organiser_enters_another_member(hall):
    event, member = hall.run(), hall.member()
    assert event.refusal("POST", "/entrants", player=member.id) == (403, "not-organiser")
    assert event.refusal("POST", "/entrants", hall.organiser, player="\0") == (404, "no-player")
    assert (
        event.do("POST", "/entrants", hall.organiser, player=member.id)["entrants"][0]["player"] == member.id
    )


def test_a_guest_can_enter_but_not_direct_or_be_rated(hall):
    guest = Client(hall.url)
    assert refusal(guest.post("/tournaments", json=SWISS)) == (403, "guest")
    event = hall.run(cards="screen")
    assert [event.enter(guest), event.enter(guest), len(event["entrants"])] == ["e1", "e1", 1]
    assert hall.run(cards="screen", rated=True).refusal("POST", "/entrants", guest) == (403, "guests-unrated")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"terms": {"stake": 100}}, (422, "bad-stake")),
        ({"terms": {"game": "purse"}}, (422, "bad-terms")),
        ({"name": " \u200b"}, (422, "bad-name")),
        ({"name": "x" * 61}, (422, "long-name")),
        ({"format": "league"}, (422, "bad-field")),
        ({"rounds": None}, (422, "bad-options")),
        ({"rounds": 0}, (422, "bad-options")),
        ({"rounds": 21}, (422, "bad-options")),
        ({"starts_at": 1_800_000_000}, (422, "bad-start")),
        ({"grace_seconds": 0}, (422, "bad-field")),
        ({"format": "ladder", "break_seconds": 60}, (422, "bad-options")),
        ({"cards": "real", "rated": True}, (422, "bad-options")),
        ({"fee": 100}, (403, "not-organiser")),
        ({"listed": True}, (403, "not-organiser")),
    ],
)
def test_a_bad_plan_is_refused(hall, change, expected):
    director = hall.member()
    assert refusal(director.post("/tournaments", json=SWISS | change)) == expected
    assert director.ok("GET", "/tournaments")["mine"] == []


def test_bad_scores_names_and_addresses_are_refused(hall):
    event = hall.run(walk_ins=["Zoë", "B"])
    assert event.refusal("POST", "/entrants", name=" zoe\u0308") == (409, "name-taken")
    assert hall.run(cards="screen").refusal("POST", "/entrants", name="A") == (422, "no-walk-ins")
    event.pair()
    for body in ({"winner": 0}, {"points": [1]}, {"points": [1, 2, 3]}, {"points": [1, 2], "absent": [0]}):
        assert event.refusal("PUT", "/rounds/1/pairs/0", **body) == (422, "bad-score")
    for points in ([-1, 2], [1.5, 2], [10**30, 2], ["1", 2]):
        assert event.refusal("PUT", "/rounds/1/pairs/0", points=points) == (422, "bad-field")
    for path in ("0/pairs/0", "2/pairs/0", "1/pairs/1", "1/pairs/-1", "-1/pairs/0", f"{10**30}/pairs/0"):
        assert event.refusal("PUT", f"/rounds/{path}", points=[1, 2]) == (404, "no-pair")
    assert event.refusal("DELETE", "/entrants/e9") == (404, "no-entrant")
    for missing in ("nothing", "%00"):
        assert refusal(event.director.get(f"/tournaments/{missing}")) == (404, "no-tournament")


def test_a_field_and_a_director_have_limits(hall, monkeypatch):
    monkeypatch.setattr(plans, "MAX_ENTRANTS", 2)
    monkeypatch.setattr(saving, "MAX_UNFINISHED_OF_A_DIRECTOR", 1)
    event = hall.run(walk_ins="AB", key="once")
    assert event.refusal("POST", "/entrants", name="C") == (409, "tournament-full")
    assert hall.run(event.director, key="once")["id"] == event["id"]
    assert refusal(event.director.post("/tournaments", json=SWISS)) == (409, "too-many-tournaments")
    event.do("POST", "/cancel")
    assert hall.run(event.director)["id"] != event["id"]


def test_only_an_organisers_tournament_is_listed_for_everyone(hall):
    friends, clubs, player = hall.run(), hall.run(hall.organiser), hall.member()
    friends.enter(player)
    with nobody(hall.url) as stranger:
        lists = stranger.get("/tournaments").json()
        assert stranger.get(friends.path).json()["you"] == {"entrant": None, "directs": False}
    assert friends["id"] not in str(lists)
    assert lists["listed"][0]["id"] == clubs["id"]
    (row,) = player.ok("GET", "/tournaments")["mine"]
    assert (row["id"], row["you"], row["entrant_count"]) == (
        friends["id"],
        {"entrant": "e1", "directs": False},
        1,
    )


def test_a_spectator_is_not_given_the_link_to_a_friends_tournament(hall):
    event, spectator = hall.run(players=2, cards="screen"), Client(hall.url)
    table_id = event.pair()["pairs"][0]["table"]
    assert event["id"] in event.players["e1"].get(f"/tables/{table_id}").text
    for path in (
        f"/tables/{table_id}",
        f"/tables/{table_id}/record",
        "/lobby",
        f"{hall.url}/table/{table_id}",
    ):
        reply = spectator.get(path)
        assert (reply.status_code, event["id"] in reply.text) == (200, False)


def test_the_sockets_changes_add_up_to_the_tournament(hall):
    event, player = hall.run(walk_ins="ABC"), hall.member()

    def caught_up(socket, copy):
        while copy["seq"] < event["seq"]:
            message = receive(socket)
            rounds = dict(enumerate(copy["rounds"], 1)) | {
                int(n): each for n, each in message["rounds"].items()
            }
            copy = copy | message["changed"] | {"rounds": list(rounds.values())}
        assert copy | {"now": 0} == event.do("GET", by=player) | {"now": 0}
        return copy, message

    with player.socket(f"{event.path}/live") as socket:
        copy = receive(socket)["tournament"]
        event.enter(player)
        event.play_round()
        event.pair()
        copy, _ = caught_up(socket, copy)
        event.score(0, [100, 7])
        copy, message = caught_up(socket, copy)
        assert (copy["you"]["entrant"], list(message["rounds"])) == ("e4", ["2"])
        assert set(message["changed"]) == {"seq", "now", "standings"}
        socket.send('{"ping": 1}')
        assert receive(socket)["changed"]["now"] == pytest.approx(time.time() * 1000, abs=60_000)


def test_an_export_holds_the_tournament_and_a_deletion_takes_the_name_from_it(hall):
    event = hall.run(players=3)
    event.play_round()
    player = event.players["e1"]
    name = player.ok("GET", "/me")["name"]
    assert [each["id"] for each in player.ok("GET", "/me/export")["tournaments"]] == [event["id"]]
    player.ok("POST", "/me/delete", password=PASSWORD)
    assert "e1" not in paired_in(event.pair())
    assert name not in str(event.now)
    assert (event["entrants"][0]["player"], event.statuses()["e1"], event.figures()["e1"][0]) == (
        None,
        "withdrawn",
        1,
    )
