"""An organiser, and what tests of the club ask as one."""

from ginrummy.store.club.organisers import appoint
from tests.players.people import PASSWORD, connected, member


def organiser_of(url, database, name):
    player = member(url, name)
    with connected(database) as connection:
        appoint(connection, None, player.id, 1)
    return player


def set_role(actor, player, organiser, password=PASSWORD):
    body = {"organiser": organiser, "password": password}
    return actor.put(f"/organiser/members/{player.id}/role", json=body)


def logged(organiser):
    """Who did what, oldest first."""
    entries = organiser.ok("GET", "/organiser/log")["entries"]
    return [(each["actor"] and each["actor"]["name"], each["text"]) for each in reversed(entries)]


def page(client, path):
    return client.get(client.url + path)
