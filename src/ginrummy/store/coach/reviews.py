"""Stored reviews, and their queue. A lease lets any process take up what another left unfinished."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, and_, delete, func, insert, select, tuple_, update

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, UnavailableError
from ginrummy.rules.units import Json, Seat
from ginrummy.store.schema import reviews, seats

MOST_QUEUED, MOST_QUEUED_BY_ONE_PLAYER = 200, 3
MOST_ATTEMPTS = 3
LEASE_MS = 15_000

_IS_PENDING = reviews.c.leased_until.is_not(None)


class Job(NamedTuple):
    """`attempt` tells this lease from a later one on the same review."""

    table_id: str
    seat: Seat
    attempt: int


def _row(table_id: str, seat: Seat) -> ColumnElement[bool]:
    return and_(reviews.c.table_id == table_id, reviews.c.seat == seat)


def _leased(job: Job) -> ColumnElement[bool]:
    return and_(_row(job.table_id, job.seat), reviews.c.attempts == job.attempt, _IS_PENDING)


def _owned_by(player_id: PlayerId) -> ColumnElement[bool]:
    theirs = select(seats.c.table_id, seats.c.seat).where(seats.c.player_id == player_id)
    return tuple_(reviews.c.table_id, reviews.c.seat).in_(theirs)


def _pending(*conditions: ColumnElement[bool]) -> Select[Any]:
    return select(func.count()).select_from(reviews).where(_IS_PENDING, *conditions)


def review_status(connection: Connection, table_id: str, seat: Seat, edition: str) -> Json:
    row = connection.execute(select(reviews).where(_row(table_id, seat))).first()
    status = {"status": "none", "percent": 0, "ahead": 0, "review": None}
    if row is None or (row.edition != edition and row.leased_until is None):
        return status
    if row.leased_until is None:
        return status | {"status": "done" if row.review else "failed", "percent": 100, "review": row.review}
    if row.attempts:
        return status | {"status": "running", "percent": row.percent}
    ahead = connection.scalar(_pending(reviews.c.requested_at < row.requested_at))
    return status | {"status": "queued", "ahead": ahead}


def request_review(
    connection: Connection, table_id: str, seat: Seat, player_id: PlayerId, edition: str, at_ms: int
) -> Json:
    """Asking again changes nothing, unless the review failed."""
    if review_status(connection, table_id, seat, edition)["status"] in ("none", "failed"):
        if connection.scalar(_pending(_owned_by(player_id))) >= MOST_QUEUED_BY_ONE_PLAYER:
            message = f"You have {MOST_QUEUED_BY_ONE_PLAYER} reviews under way. Wait for one to finish."
            raise ConflictError("too-many-reviews", message)
        if connection.scalar(_pending()) >= MOST_QUEUED:
            raise UnavailableError("coach-busy", "The queue of reviews is full. Try again in a few minutes.")
        connection.execute(delete(reviews).where(_row(table_id, seat)))
        fresh = {"edition": edition, "requested_at": at_ms, "leased_until": 0, "attempts": 0, "percent": 0}
        connection.execute(insert(reviews), {"table_id": table_id, "seat": seat, **fresh})
    return review_status(connection, table_id, seat, edition)


def has_pending(connection: Connection) -> bool:
    return bool(connection.scalar(_pending()))


def claim_review(connection: Connection, at_ms: int) -> Job | None:
    """Lease the oldest review that nobody is working on."""
    is_free = reviews.c.leased_until < at_ms
    connection.execute(
        update(reviews).where(is_free, reviews.c.attempts >= MOST_ATTEMPTS).values(leased_until=None)
    )
    oldest = select(reviews.c.table_id, reviews.c.seat, reviews.c.attempts).where(is_free)
    row = connection.execute(oldest.order_by(reviews.c.requested_at).limit(1)).first()
    if row is None:
        return None
    job = Job(row.table_id, row.seat, row.attempts + 1)
    taken = {"leased_until": at_ms + LEASE_MS, "attempts": job.attempt, "percent": 0}
    connection.execute(update(reviews).where(_row(job.table_id, job.seat)).values(taken))
    return job


def renew_lease(connection: Connection, job: Job, percent: int, at_ms: int) -> bool:
    """False where the review has passed to another process, or been deleted."""
    renewed = update(reviews).where(_leased(job)).values(leased_until=at_ms + LEASE_MS, percent=percent)
    return bool(connection.execute(renewed).rowcount)


def release_lease(connection: Connection, job: Job) -> None:
    connection.execute(update(reviews).where(_leased(job)).values(leased_until=0))


def store_review(connection: Connection, job: Job, edition: str, review: Json) -> None:
    finished = {"edition": edition, "leased_until": None, "review": review, "kinds": review["kinds"]}
    connection.execute(update(reviews).where(_leased(job)).values(finished))


def recent_kinds(connection: Connection, player_id: PlayerId, most: int) -> list[list[Json]]:
    """The `kinds` of a player's newest reviews."""
    query = select(reviews.c.kinds).where(_owned_by(player_id), reviews.c.kinds.is_not(None))
    return list(connection.scalars(query.order_by(reviews.c.requested_at.desc()).limit(most)))


def reviews_of(connection: Connection, player_id: PlayerId) -> list[Json]:
    """For a player's export of their data."""
    query = select(reviews).where(_owned_by(player_id), reviews.c.review.is_not(None))
    return [
        {"table": row.table_id, "seat": row.seat, "review": row.review}
        for row in connection.execute(query.order_by(reviews.c.requested_at))
    ]


def delete_reviews_of(connection: Connection, player_id: PlayerId) -> None:
    connection.execute(delete(reviews).where(_owned_by(player_id)))
