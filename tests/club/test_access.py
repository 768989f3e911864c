"""Who is let in, found by walking the app's own routes so that none can be forgotten."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from websockets.sync.client import connect

from ginrummy.settings import Settings
from ginrummy.web.app import create_app
from tests.club.people import logged, page
from tests.players.people import PASSWORD, dealt, member, nobody, receive, refusal, sign_in
from tests.support.serving import Client

UNKNOWN_ID = "0123456789abcdef"
# Written out here again, so that a route is opened to strangers only on purpose.
OPEN_TO_STRANGERS = """
    GET /healthz  GET /colours/*.css  GET /sign-in  GET /visitor  GET /forgot-password
    GET /manifest.webmanifest  GET /service-worker.js
    GET /tournaments/*/latest  GET /api/v1/tournaments/*/calendar.ics
    GET /api/v1/tournaments/*/games.csv  GET /api/v1/tournaments/*/standings.csv
    POST /api/v1/sign-in  POST /api/v1/recover  PUT /api/v1/language
    GET /first-organiser  GET /set-password  GET /other-device  POST /api/v1/first-organiser/check
    POST /api/v1/password-link  POST /api/v1/password-link/check
    POST /api/v1/device-link  POST /api/v1/device-link/check
    GET /table/*  GET /replay/*  GET /api/v1/tables/*  GET /api/v1/tables/*/record
    GET /api/v1/tables/*/replay/*  SOCKET /api/v1/tables/*/live  SOCKET /api/v1/tables/*/changes
    POST /api/v1/tables/*/moves  POST /api/v1/tables/*/chat
    GET /pad/*  GET /api/v1/pads/*  GET /api/v1/pads/*/sheet.csv  SOCKET /api/v1/pads/*/live
    GET /invite/*/address  GET /invite/*/qr.svg  GET /api/v1/tables/*/positions/*
    GET /tournaments/*  GET /tournaments/*/wall  GET /tournaments/*/print
    GET /api/v1/tournaments/*  SOCKET /api/v1/tournaments/*/live
    GET /account  GET /api/v1/me/export  POST /api/v1/me/delete
"""


@pytest.fixture(scope="module")
def routes():
    """Each as its method, and its path with `*` for whatever varies."""
    return [
        (method, re.sub(r"{[^}]*}", "*", route.path))
        for route in iter_route_contexts(create_app(Settings()).routes)
        if route.path != "/static"
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}
    ]


def visitor(url):
    client = nobody(url)
    client.url = url
    return client


def ask(client, method, path, filler=UNKNOWN_ID):
    return client.request(method, client.url + path.replace("*", filler), json={})


def is_turned_away(client, method, path):
    if method == "SOCKET":
        address = client.url.replace("http", "ws") + path.replace("*", UNKNOWN_ID)
        token = {key: value for key, value in client.headers.items() if key == "authorization"}
        with connect(address, additional_headers=token, proxy=None) as socket:
            return receive(socket).get("error", {}).get("code") == "members-only"
    reply = ask(client, method, path)
    if path.startswith("/api/v1/"):
        return reply.status_code == 401 and refusal(reply)[1] == "members-only"
    return reply.status_code == 303 and reply.headers["location"].startswith("/sign-in?")


def test_every_organisers_route_refuses_everyone_else(routes, url, olive):
    theirs = [route for route in routes if re.match(r"(/api/v1)?/organiser(/|$)", route[1])]
    assert len(theirs) > 30
    ann, director = member(url, "Ann"), member(url, "Dee")
    director.ok("POST", "/tournaments", name="Friday", format="swiss", rounds=3)
    before = logged(olive)
    for caller, status in ((visitor(url), 401), (Client(url), 403), (ann, 403), (director, 403)):
        assert {route: ask(caller, *route, ann.id).status_code for route in theirs} == dict.fromkeys(
            theirs, status
        )
    assert logged(olive) == before
    for method, path in theirs:
        if method == "GET" and not path.endswith(("/audit", "/suspicious-wins", "/backups/*")):
            assert ask(olive, method, path, ann.id).status_code == 200, path


def test_a_members_only_room_refuses_strangers_and_guests_every_route_but_those_listed(routes, url, olive):
    guest, leaver, ann = Client(url), Client(url), member(url, "Ann")
    olive.ok("PATCH", "/organiser/club", members_only=True)
    for caller in (visitor(url), leaver):
        # The deletion succeeds, so it goes last.
        in_order = sorted(routes, key=lambda route: route[1].endswith("/me/delete"))
        let_in = {route for route in in_order if not is_turned_away(caller, *route)}
        assert let_in == set(re.findall(r"([A-Z]+) (\S+)", OPEN_TO_STRANGERS))
    for caller in (visitor(url), guest):
        assert is_turned_away(caller, "GET", "/a-later-page")
        assert page(caller, "/static/css/base.css").status_code == 200
    assert page(guest, "/history?before=1").headers["location"] == "/sign-in?next=%2Fhistory%3Fbefore%3D1"
    assert ann.ok("GET", "/lobby")
    assert sign_in(url, "Ann").status_code == 200

    olive.ok("PATCH", "/organiser/club", members_only=False)
    guest.ok("POST", "/register", name="Gus", password=PASSWORD)


def test_closing_the_room_ends_a_guests_lobby_but_not_the_game_in_hand(url, olive):
    guest, ann = Client(url), member(url, "Ann")
    table, invitation = dealt(guest, ann), ann.open("invite")
    with guest.socket("/lobby/live") as lobby, ann.socket("/lobby/live") as members_lobby:
        receive(lobby), receive(members_lobby)
        olive.ok("PATCH", "/organiser/club", members_only=True)
        while "error" not in (message := receive(lobby)):
            pass
        assert message["error"]["code"] == "members-only"
        members_lobby.send('{"ping": true}')
        assert "error" not in receive(members_lobby)
    assert guest.ok("GET", f"/tables/{table['id']}/positions/0")["frames"]
    assert guest.move(table, "resign")["status"] == "finished"
    assert refusal(guest.post(f"/tables/{table['id']}/rematch")) == (401, "members-only")
    assert refusal(guest.post(f"/tables/{invitation['id']}/join")) == (401, "members-only")


def test_a_stranger_reads_the_welcome_but_not_the_notice(url, olive):
    olive.ok("PUT", "/organiser/notice", text="The key is under the mat")
    olive.ok("PATCH", "/organiser/club", members_only=True, welcome="We meet on Tuesdays")
    text = page(visitor(url), "/sign-in").text
    assert "We meet on Tuesdays" in text
    assert "under the mat" not in text
    assert "/register" not in text
    assert "under the mat" in page(olive, "/learn").text
