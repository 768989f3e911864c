"""Asking for reviews, on both databases."""

import pytest
from sqlalchemy import update

from ginrummy.errors import ConflictError, UnavailableError
from ginrummy.store import schema
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.coach import reviews
from ginrummy.store.coach.reviews import MAX_ATTEMPTS, MAX_QUEUED_BY_ONE_PLAYER, REVIEW
from ginrummy.store.db.opening import open_engine
from ginrummy.store.runtime import jobs
from ginrummy.store.runtime.jobs import LEASE_MS
from tests.support.serving import Client, running_room

JUDGED = {
    "format": 2,
    "accuracy": 80.0,
    "kinds": [{"kind": "broke-meld", "count": 1, "loss": 7.5}],
    "costliest": [],
}


@pytest.fixture
def queue(database_url):
    """A connection, a way to ask for reviews, and one player's tables. No room is left to work on them."""
    with running_room(database_url) as url:
        client = Client(url)
        tables = [client.open("invite")["id"] for _ in range(MAX_QUEUED_BY_ONE_PLAYER + 1)]
        player = client.ok("GET", "/me")["id"]
    engine = open_engine(database_url)
    with engine.begin() as connection:

        def ask(table):
            return reviews.request_review(connection, table, 0, player, tables.index(table))

        yield connection, ask, tables
    engine.dispose()


def claim(connection, at_ms):
    return jobs.claim(connection, REVIEW, MAX_ATTEMPTS, at_ms)


def store(connection, lease):
    jobs.finish(connection, lease, lambda _: reviews.store_review(connection, lease, JUDGED))


def test_reviews_are_taken_in_turn_up_to_a_limit(queue):
    connection, ask, (*tables, extra) = queue
    assert [ask(table)["ahead"] for table in tables] == [0, 1, 2]
    with pytest.raises(ConflictError, match="3 reviews under way"):
        ask(extra)
    lease = claim(connection, 1)
    lease.percent = 40
    assert jobs.renew(connection, lease, 2)
    assert (ask(tables[0])["status"], ask(tables[0])["percent"]) == ("running", 40)
    store(connection, lease)
    assert ask(tables[0])["review"] == JUDGED
    assert ask(extra)["ahead"] == 2


def test_an_earlier_editions_review_is_shown_until_a_new_one_is_asked_for_and_done(queue):
    connection, ask, (table, *_) = queue
    ask(table)
    store(connection, claim(connection, 1))
    connection.execute(update(schema.reviews).values(edition="earlier"))
    kept = reviews.review_status(connection, table, 0)
    assert (kept["review"], kept["outdated"]) == (JUDGED, True)
    assert ask(table)["status"] == "queued"
    for attempt in range(1, MAX_ATTEMPTS + 2):
        claim(connection, 2 * attempt * LEASE_MS)
    assert reviews.review_status(connection, table, 0) == kept
    ask(table)
    store(connection, claim(connection, 1))
    assert reviews.review_status(connection, table, 0) == kept | {"outdated": False}


def test_a_review_whose_process_died_passes_to_another_and_in_the_end_is_given_up(queue):
    connection, ask, (table, *_) = queue
    ask(table)
    first = claim(connection, 1)
    assert claim(connection, LEASE_MS) is None
    for attempt in range(2, MAX_ATTEMPTS + 1):
        assert claim(connection, 2 * attempt * LEASE_MS).attempt == attempt
    assert not jobs.renew(connection, first, 0)
    store(connection, first)
    assert claim(connection, 100 * LEASE_MS) is None
    assert reviews.review_status(connection, table, 0)["status"] == "failed"
    assert ask(table)["status"] == "queued"


def test_players_and_addresses_take_turns_and_one_address_cannot_fill_the_queue(queue, monkeypatch):
    connection, _, tables = queue
    monkeypatch.setattr(reviews, "MAX_QUEUED_FROM_ONE_ADDRESS", 3)
    ann, bob, cleo = (create_guest(connection, 0, 0)[0].id for _ in range(3))
    for at_ms, (player, address) in enumerate([(ann, "club"), (ann, "club"), (bob, "club"), (cleo, "home")]):
        reviews.request_review(connection, tables[at_ms], 0, player, at_ms, address)
    with pytest.raises(UnavailableError):
        reviews.request_review(connection, tables[0], 1, bob, 9, "club")
    leases = [claim(connection, 10) for _ in range(3)]
    assert [tables.index(lease.job.data["table"]) for lease in leases] == [0, 3, 2]
    assert not jobs.any_claimable(connection, REVIEW, 10)
    store(connection, leases[0])
    assert claim(connection, 10).job.data["table"] == tables[1]
