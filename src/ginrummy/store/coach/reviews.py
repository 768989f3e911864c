"""Stored reviews, and asking for one."""

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, tuple_

from ginrummy.accounts.player import PlayerId
from ginrummy.coach.reviews import edition, is_worded
from ginrummy.errors import ConflictError, UnavailableError
from ginrummy.messages import Message
from ginrummy.room.table.setup import Job
from ginrummy.rules.units import Json, Seat
from ginrummy.store.accounts.players import require_player
from ginrummy.store.practice.mistake_puzzles import note_mistakes
from ginrummy.store.runtime import jobs
from ginrummy.store.schema import reviews, seats

REVIEW = "review"
MAX_QUEUED, MAX_QUEUED_FROM_ONE_ADDRESS, MAX_QUEUED_BY_ONE_PLAYER = 1000, 250, 3
MAX_ATTEMPTS = 3


def review_job(table_id: str, seat: Seat, group: str | None = None) -> Job:
    return Job(REVIEW, f"{table_id}:{seat}", {"table": table_id, "seat": seat, "group": group})


def _row(table_id: str, seat: Seat) -> ColumnElement[bool]:
    return and_(reviews.c.table_id == table_id, reviews.c.seat == seat)


def _owned_by(player_id: PlayerId) -> ColumnElement[bool]:
    theirs = select(seats.c.table_id, seats.c.seat).where(seats.c.player_id == player_id)
    return tuple_(reviews.c.table_id, reviews.c.seat).in_(theirs)


def review_status(connection: Connection, table_id: str, seat: Seat) -> Json:
    """An `outdated` review is an earlier version's. It is kept until a new one is done."""
    status = {"status": "none", "percent": 0, "ahead": 0, "review": None, "outdated": False}
    # The job is read first: if it finishes between the two reads, its review is then found.
    progress = jobs.progress_of(connection, review_job(table_id, seat))
    if progress and progress.status != "failed":
        return status | progress._asdict()
    if row := connection.execute(select(reviews).where(_row(table_id, seat))).first():
        outdated = row.edition != edition() or is_worded(row.review)
        return status | {"status": "done", "percent": 100, "review": row.review, "outdated": outdated}
    return status | progress._asdict() if progress else status


def request_review(
    connection: Connection,
    table_id: str,
    seat: Seat,
    player_id: PlayerId,
    at_ms: int,
    group: str | None = None,
) -> Json:
    """Asking again changes nothing, unless the review failed or is outdated. `group` is for an address."""
    require_player(connection, player_id)
    status = review_status(connection, table_id, seat)
    if status["status"] in ("none", "failed") or status["outdated"]:
        if jobs.count_pending(connection, REVIEW, player_id) >= MAX_QUEUED_BY_ONE_PLAYER:
            message = Message("review.too-many", limit=MAX_QUEUED_BY_ONE_PLAYER)
            raise ConflictError("too-many-reviews", message)
        in_group = jobs.count_pending_in_group(connection, REVIEW, group) if group else 0
        if in_group >= MAX_QUEUED_FROM_ONE_ADDRESS or jobs.count_pending(connection, REVIEW) >= MAX_QUEUED:
            raise UnavailableError("coach-busy", Message("review.queue-full"))
        jobs.enqueue(connection, review_job(table_id, seat, group), at_ms, player_id)
    return review_status(connection, table_id, seat)


def store_review(connection: Connection, lease: jobs.Lease, review: Json) -> None:
    table_id, seat = lease.job.data["table"], lease.job.data["seat"]
    connection.execute(delete(reviews).where(_row(table_id, seat)))
    row = {"table_id": table_id, "seat": seat, "edition": edition(), "requested_at": lease.requested_at_ms}
    summary = {"kinds": review["kinds"], "accuracy": review["accuracy"]}
    connection.execute(insert(reviews), row | summary | {"review": review})
    note_mistakes(connection, table_id, seat, review, lease.requested_at_ms)


def recent_kinds(connection: Connection, player_id: PlayerId, limit: int) -> list[list[Json]]:
    """The `kinds` of a player's newest reviews."""
    query = select(reviews.c.kinds).where(_owned_by(player_id))
    return list(connection.scalars(query.order_by(reviews.c.requested_at.desc()).limit(limit)))


def delete_reviews_of(connection: Connection, player_id: PlayerId) -> None:
    jobs.delete_jobs_of(connection, player_id)
    connection.execute(delete(reviews).where(_owned_by(player_id)))
