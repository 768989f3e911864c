"""Seasons: their sums, who may change them, and what is logged."""

from fastapi.routing import APIRoute

from ginrummy.store.tournaments import seasons
from ginrummy.web.api.seasons import router
from tests.club.people import logged, page
from tests.players.people import PASSWORD, nobody, refusal
from tests.support.serving import Client
from tests.tournaments.hall import tomorrow_ms

LONDON = {"time_zone": "Europe/London"}


def sums(reader, season_id):
    rows = reader.ok("GET", f"/seasons/{season_id}")["standings"]
    return [(row["place"], row["name"], row["wins"], row["margin"], len(row["results"])) for row in rows]


def test_a_season_adds_up_its_nights_and_follows_corrections_and_deletions(either_hall):
    hall, ann = either_hall, either_hall.member()
    name, season_id = ann.ok("GET", "/me")["name"], hall.season()
    # The earlier entrant wins each game by 40.
    first = hall.run(hall.organiser, [name.upper(), "Bo", "Cy"], format="round-robin", season=season_id)
    for _ in range(3):
        first.play_round()
    second = hall.run(walk_ins=["cy"], rounds=1)
    second.enter(ann)
    second.play_round()
    hall.organiser.ok("PUT", f"{second.path}/season", season=season_id)
    cancelled = hall.run(hall.organiser, ["Bo", "Di"], season=season_id)
    cancelled.play_round()
    cancelled.do("POST", "/cancel")
    hall.run(hall.organiser, ["Ed"], season=season_id)
    assert sums(ann, season_id) == [(1, name, 3, 40, 2), (2, "Bo", 2, 0, 1), (3, "cy", 2, -40, 2)]

    second.score(0, [70, 70])
    assert sums(ann, season_id) == [(1, name, 3.5, 80, 2), (2, "Bo", 2, 0, 1), (3, "cy", 1.5, -80, 2)]
    assert "3½" in page(ann, f"/seasons/{season_id}").text
    assert [each["id"] for each in ann.ok("GET", "/me/export")["tournaments"]] == [first["id"], second["id"]]

    ann.ok("POST", "/me/delete", password=PASSWORD)
    assert sums(hall.organiser, season_id)[0] == (1, "Deleted player", 3.5, 80, 2)
    for path in (f"/seasons/{season_id}", f"/api/v1/seasons/{season_id}/standings.csv"):
        text = page(hall.organiser, path).text
        assert ("Deleted player" in text, name in text) == (True, False)

    hall.organiser.ok("PUT", f"{second.path}/season", season=None)
    assert [row[2:] for row in sums(hall.organiser, season_id)] == [(3, 80, 1), (2, 0, 1), (1, -80, 1)]
    hall.organiser.ok("DELETE", f"/seasons/{season_id}")
    assert refusal(hall.organiser.get(f"/seasons/{season_id}")) == (404, "no-season")
    assert hall.organiser.ok("GET", f"{first.path}/schedule") == {"season": None, "weekly": None}


def test_only_an_organiser_changes_seasons_and_series_and_each_change_is_logged_once(hall):
    season_id, event = hall.season("Winter"), hall.run(starts_at=tomorrow_ms())
    changes = [
        ("POST", "/seasons", {"name": "Summer"}),
        ("PATCH", "/seasons/{season_id}", {"name": "Spring"}),
        ("PUT", "/tournaments/{tournament_id}/season", {"season": season_id}),
        ("PUT", "/tournaments/{tournament_id}/weekly", LONDON),
        ("DELETE", "/tournaments/{tournament_id}/weekly", None),
        ("PUT", "/tournaments/{tournament_id}/season", {"season": None}),
        ("DELETE", "/seasons/{season_id}", None),
    ]
    served = {(*each.methods, each.path) for each in router.routes if isinstance(each, APIRoute)}
    assert {each for each in served if each[0] != "GET"} == {each[:2] for each in changes}
    others = [Client(hall.url), hall.member(), event.director, hall.run().director]
    for method, pattern, body in changes:
        path = pattern.format(season_id=season_id, tournament_id=event["id"])
        with nobody(hall.url) as stranger:
            assert refusal(stranger.request(method, path, json=body)) == (401, "no-token")
        for caller in others:
            assert refusal(caller.request(method, path, json=body)) == (403, "not-organiser")
        assert hall.organiser.request(method, path, json=body).status_code == 200
        assert hall.organiser.request(method, path, json=body).status_code in (200, 404, 409)
    assert [text for _, text in logged(hall.organiser)[-8:]] == [
        "Started the season Winter",
        "Started the season Summer",
        "Renamed the season Winter to Spring",
        "Put Club night in the season Spring",
        "Set Club night to repeat every week",
        "Stopped Club night from repeating every week",
        "Took Club night out of the season Spring",
        "Deleted the season Spring",
    ]
    for plan in ({"season": season_id}, {"weekly": LONDON, "starts_at": tomorrow_ms()}):
        reply = event.director.post("/tournaments", json={"name": "Mine", "rounds": 3, **plan})
        assert refusal(reply) == (403, "not-organiser")


def test_a_season_does_not_give_away_an_unlisted_tournaments_link(hall):
    season_id, event, stranger = hall.season(), hall.run(players=1), hall.member()
    hall.organiser.ok("PUT", f"{event.path}/season", season=season_id)
    for path in (f"/seasons/{season_id}", f"/api/v1/seasons/{season_id}"):
        assert event["id"] in page(event.players["e1"], path).text
        text = page(stranger, path).text
        assert ("Club night" in text, event["id"] in text) == (True, False)


def test_a_bad_season_or_series_is_refused_and_leaves_no_tournament(hall, monkeypatch):
    organiser, season_id, start = hall.organiser, hall.season("Autumn"), {"starts_at": tomorrow_ms()}
    once = [hall.run(organiser, season=season_id, key="once")["id"] for _ in range(2)]
    assert once[0] == once[1]
    monkeypatch.setattr(seasons, "MAX_IN_A_SEASON", 1)
    monkeypatch.setattr(seasons, "MAX_SEASONS", 1)
    for name, expected in (
        (" autumn", (409, "name-taken")),
        (" ", (422, "bad-name")),
        ("x" * 61, (422, "long-name")),
        ("One too many", (409, "too-many-seasons")),
    ):
        assert refusal(organiser.post("/seasons", json={"name": name})) == expected
    zones = ("", "Mars/Olympus", "Europe", "Europe/", "Europe/London\0", "localtime", "Factory", "zone.tab")
    before = organiser.ok("GET", "/tournaments")
    for plan, expected in (
        ({"season": season_id}, (409, "season-full")),
        *(({"season": missing}, (404, "no-season")) for missing in ("", "\0", "nothing")),
        ({"weekly": LONDON}, (422, "no-start")),
        *(({"weekly": {"time_zone": zone}, **start}, (422, "bad-time-zone")) for zone in zones),
    ):
        assert refusal(organiser.post("/tournaments", json={"name": "Ours", "rounds": 3, **plan})) == expected
    assert organiser.ok("GET", "/tournaments") == before
