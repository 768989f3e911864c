"""A deletion beside the player's own requests has one outcome, and leaves nothing in their name."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Event, Semaphore

import pytest
from sqlalchemy import select

from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.sign_ins import credentials_of
from ginrummy.store.audit import audit
from ginrummy.store.db.database import Database
from ginrummy.store.schema import accounts, metadata, players, seats
from tests.players.people import PASSWORD, connected, dealt, member, resigned
from tests.support.rooms import eventually
from tests.support.serving import Client, running_room

STAKE = {"terms": {"stake": 500}}
# The tables that go on naming a deleted player's id, so that games and the books stay whole.
# `nodes` holds who was lately online, for a few seconds.
KEPT_IN = {"players", "seats", "events", "tables", "ledger", "accounts", "nodes"}


@pytest.fixture
def workers(url, database_url):
    """Two processes on PostgreSQL, and the one that SQLite allows."""
    if database_url.startswith("sqlite"):
        yield url, url
    else:
        with running_room(database_url) as other:
            yield url, other


def every_write(ann, bob):
    """Each request by which Ann could store something, with the games that it needs."""
    finished, playing, offered = resigned(bob, ann), dealt(ann, bob, **STAKE), resigned(bob, ann, **STAKE)
    bob.ok("POST", f"/tables/{offered['id']}/rematch")
    pad = ann.ok("POST", "/pads", names=["Secret", "Bob"])
    signed = {"password": PASSWORD}
    return [
        ("POST", "/tables", {"opponent": "invite", **STAKE}),
        ("POST", "/tables", {"opponent": "bot:simple", **STAKE}),
        ("POST", "/quick-match", STAKE),
        ("POST", f"/tables/{bob.open('invite', **STAKE)['id']}/join", None),
        ("POST", f"/tables/{finished['id']}/rematch", None),
        ("POST", f"/tables/{offered['id']}/rematch", None),
        ("POST", f"/tables/{playing['id']}/chat", {"text": "Secret"}),
        ("POST", f"/tables/{finished['id']}/chat", {"text": "Secret"}),
        ("POST", f"/tables/{finished['id']}/review", None),
        ("PUT", "/me/currency", {"currency": "EUR"}),
        ("PUT", "/me/emblem", {"picture": "owl", "colour": "teal"}),
        ("POST", "/me/presets", {"name": "Secret too"}),
        ("PATCH", f"/me/presets/{ann.ok('POST', '/me/presets', name='Secret')['id']}", {"name": "Secrets"}),
        ("POST", "/pads", {"names": ["Secret", "Bob"]}),
        ("POST", f"/pads/{pad['id']}/changes", {"key": "Secret", "seq": 0, "add": {"knocker": None}}),
        ("POST", f"/pads/{pad['id']}/next", None),
        ("POST", "/wallet/top-up", None),
        ("PUT", f"/blocks/{Client(bob.url).ok('GET', '/me')['id']}", None),
        ("POST", "/me/name", {"name": "Secret", **signed}),
        ("POST", "/me/tokens", {"label": "Secret", **signed}),
        ("POST", "/sign-in", {"name": "Ann", **signed}),
    ]


def assert_nothing_left(database_url, player_id):
    with connected(database_url) as connection:
        stored = {
            table.name: str(connection.execute(select(table)).all()) for table in metadata.sorted_tables
        }
        assert {name for name, rows in stored.items() if player_id in rows} <= KEPT_IN
        assert "Secret" not in str(stored)
        row = connection.execute(select(players).filter_by(id=player_id)).one()
        assert (row.name, row.password_hash, row.currency, row.emblem) == ("Deleted player", None, None, None)
        assert connection.execute(select(seats).filter_by(player_id=player_id, finished_at=None)).all() == []
        assert connection.scalar(select(accounts.c.balance).filter_by(id=f"player:{player_id}")) == 0
        assert audit(connection).differences == []


def send(client, method, path, body):
    return client.request(method, path, json=body)


def test_every_write_that_a_deletion_overtakes_is_refused(url, database_url, monkeypatch):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    writes = [
        *every_write(ann, bob),
        ("POST", "/me/password", {"password": PASSWORD, "new_password": "a new one"}),
    ]
    really_write, held, deleted = Database.write, Semaphore(0), Event()

    async def late_write(database, query, *arguments):
        """Holds each request after all its checks, just before it writes."""
        if query.__name__ != "beat":
            held.release()
            await eventually(deleted.is_set)
        return await really_write(database, query, *arguments)

    monkeypatch.setattr(Database, "write", late_write)
    with ThreadPoolExecutor(len(writes)) as pool:
        replies = []
        try:
            for write in writes:
                replies.append(pool.submit(send, ann, *write))
                assert held.acquire(timeout=60), replies[-1].result().text
            with connected(database_url) as connection:
                erase_player(connection, ann.id, credentials_of(connection, "Ann"), wall_clock_ms())
        finally:
            deleted.set()
    statuses = [(write[1], reply.result().status_code) for write, reply in zip(writes, replies, strict=True)]
    assert [each for each in statuses if not 400 < each[1] < 500] == []
    assert_nothing_left(database_url, ann.id)


def test_a_deletion_among_requests_to_every_worker_happens_once(workers, database_url):
    ann, bob = member(workers[0], "Ann"), member(workers[1], "Bob")
    writes, deletion = every_write(ann, bob), ("POST", "/me/delete", {"password": PASSWORD})
    # Left out, since a new name can make the deletion's own check of the password miss.
    writes = [deletion, deletion, *(each for each in writes if each[1] != "/me/name")]
    devices = cycle([Client(url, ann.token) for url in workers])
    with ThreadPoolExecutor(len(writes)) as pool:
        sent = [pool.submit(send, next(devices), *write) for write in writes]
    statuses = [each.result().status_code for each in sent]
    assert (statuses[:2].count(200), max(statuses) < 500) == (1, True), statuses
    assert_nothing_left(database_url, ann.id)
