"""The stored queue of reviews, on both databases."""

import pytest

from ginrummy.errors import ConflictError
from ginrummy.store.coach import reviews
from ginrummy.store.coach.reviews import LEASE_MS, MOST_ATTEMPTS, MOST_QUEUED_BY_ONE_PLAYER
from ginrummy.store.db.opening import open_engine
from tests.support.serving import Client, running_room

REVIEW = {"kinds": [{"kind": "broke-meld", "count": 1, "loss": 7.5}]}


@pytest.fixture
def queue(database_url):
    """A connection, a way to ask for reviews, and one player's tables. No room is left to work on them."""
    with running_room(database_url) as url:
        client = Client(url)
        tables = [client.open("invite")["id"] for _ in range(MOST_QUEUED_BY_ONE_PLAYER + 1)]
        player = client.ok("GET", "/me")["id"]
    engine = open_engine(database_url)
    with engine.begin() as connection:

        def ask(table, edition="first"):
            return reviews.request_review(connection, table, 0, player, edition, tables.index(table))

        yield connection, ask, tables
    engine.dispose()


def test_reviews_are_taken_in_turn_up_to_a_limit_and_done_again_for_a_new_edition(queue):
    connection, ask, (*tables, extra) = queue
    assert [ask(table)["ahead"] for table in tables] == [0, 1, 2]
    with pytest.raises(ConflictError, match="3 reviews under way"):
        ask(extra)
    job = reviews.claim_review(connection, 1)
    assert reviews.renew_lease(connection, job, 40, 2)
    assert (ask(tables[0])["status"], ask(tables[0])["percent"]) == ("running", 40)
    reviews.store_review(connection, job, "first", REVIEW)
    assert ask(tables[0])["review"] == REVIEW
    assert ask(tables[0], "second")["status"] == "queued"


def test_a_review_whose_process_died_passes_to_another_and_in_the_end_is_given_up(queue):
    connection, ask, (table, *_) = queue
    ask(table)
    first = reviews.claim_review(connection, 1)
    assert reviews.claim_review(connection, LEASE_MS) is None
    for attempt in range(2, MOST_ATTEMPTS + 1):
        assert reviews.claim_review(connection, 2 * attempt * LEASE_MS).attempt == attempt
    assert not reviews.renew_lease(connection, first, 50, 0)
    assert reviews.claim_review(connection, 100 * LEASE_MS) is None
    assert reviews.review_status(connection, table, 0, "first")["status"] == "failed"
    assert ask(table)["status"] == "queued"
