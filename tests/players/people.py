"""Registered players, and the games and refusals that tests of them need."""

import json
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from ginrummy.store.db.engines import writing
from ginrummy.store.db.opening import open_engine
from tests.support.serving import Client

PASSWORD = "correct horse"


def nobody(url, **options):
    """A browser with no cookie yet."""
    return httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=120, verify=False, **options)


def registered(guest, name):
    player = Client(guest.url, guest.ok("POST", "/register", name=name, password=PASSWORD)["token"])
    player.id = player.ok("GET", "/me")["id"]
    return player


def member(url, name):
    return registered(Client(url), name)


def declared(player):
    player.ok("POST", "/me/bot", password=PASSWORD)
    return player


def sign_in(url, name, password=PASSWORD, address=None):
    """`address` is passed on as a proxy on the room's own machine would."""
    with nobody(url, headers={"X-Forwarded-For": address} if address else {}) as visitor:
        return visitor.post("/sign-in", json={"name": name, "password": password})


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


def dealt(first, second, opponent="open", **options):
    """A table with its first hand in play."""
    table = second.ok("POST", f"/tables/{first.open(opponent, **options)['id']}/join")
    return second.move(first.move(table, "ready"), "ready")


def resigned(winner, loser, opponent="open", **options):
    return loser.move(dealt(winner, loser, opponent, **options), "resign")


def receive(socket):
    return json.loads(socket.recv(timeout=60))


def assert_signed_out(socket):
    while "error" not in (message := receive(socket)):
        pass
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    assert (message["error"]["code"], closed.value.rcvd.code) == ("bad-token", 4401)


@contextmanager
def connected(database_url):
    engine = open_engine(database_url)
    try:
        with writing(engine) as connection:
            yield connection
    finally:
        engine.dispose()
