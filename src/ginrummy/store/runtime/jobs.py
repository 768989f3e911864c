"""The queue of jobs. A process leases a job, so that another takes it up if that process dies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, or_, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.room.table.setup import Job
from ginrummy.rules.units import Json
from ginrummy.store.schema import jobs

LEASE_MS = 15_000

# What a finished job writes. It is committed with the job's removal, so it happens exactly once.
Outcome: TypeAlias = Callable[[Connection], object]

_IS_PENDING = jobs.c.leased_until.is_not(None)
# A job's data may name a group, such as those who asked from one address. Groups take turns.
_GROUP = func.coalesce(jobs.c.data["group"].as_string(), "")


@dataclass
class Lease:
    """`attempt` tells this lease from a later one on the same job. The work may report its `percent`."""

    job: Job
    requested_at_ms: int
    attempt: int
    percent: int = 0


class Progress(NamedTuple):
    status: Literal["queued", "running", "failed"]
    percent: int = 0
    ahead: int = 0


def _is(job: Job) -> ColumnElement[bool]:
    return and_(jobs.c.kind == job.kind, jobs.c.key == job.key)


def _is_held(lease: Lease) -> ColumnElement[bool]:
    return and_(_is(lease.job), jobs.c.attempts == lease.attempt, _IS_PENDING)


def _count_pending(connection: Connection, kind: str, *conditions: ColumnElement[bool]) -> int:
    query = select(func.count()).select_from(jobs).where(jobs.c.kind == kind, _IS_PENDING, *conditions)
    return connection.scalar(query) or 0


def count_pending(connection: Connection, kind: str, owner: PlayerId | None = None) -> int:
    return _count_pending(connection, kind, *([jobs.c.owner == owner] if owner else []))


def count_pending_in_group(connection: Connection, kind: str, group: str) -> int:
    return _count_pending(connection, kind, _GROUP.in_([group]))


def enqueue(
    connection: Connection, job: Job, at_ms: int, owner: PlayerId | None = None, *, not_before_ms: int = 0
) -> None:
    """A job that is waiting or running is left alone, and one that was given up starts afresh."""
    if not _count_pending(connection, job.kind, _is(job)):
        connection.execute(delete(jobs).where(_is(job)))
        fresh = {"owner": owner, "requested_at": at_ms, "attempts": 0, "percent": 0}
        connection.execute(insert(jobs), job._asdict() | fresh | {"leased_until": not_before_ms})


def any_waiting(connection: Connection, kind: str) -> bool:
    return connection.scalar(select(jobs.c.key).where(jobs.c.kind == kind).limit(1)) is not None


def take_batch(connection: Connection, kind: str, most: int) -> list[Json]:
    """Remove the oldest, and give their data. For work that is done in this same transaction."""
    oldest = select(jobs).where(jobs.c.kind == kind).order_by(jobs.c.requested_at).limit(most)
    rows = connection.execute(oldest).all()
    connection.execute(delete(jobs).where(jobs.c.kind == kind, jobs.c.key.in_([row.key for row in rows])))
    return [row.data for row in rows]


def progress_of(connection: Connection, job: Job) -> Progress | None:
    """None once the job is done, or if it was never queued."""
    row = connection.execute(select(jobs).where(_is(job))).first()
    if row is None:
        return None
    if row.leased_until is None:
        return Progress("failed", 100)
    if row.attempts:
        return Progress("running", row.percent)
    return Progress("queued", 0, _count_pending(connection, job.kind, jobs.c.requested_at < row.requested_at))


def _is_claimable(kind: str, at_ms: int) -> ColumnElement[bool]:
    """A player has one job of a kind under way at a time, so that theirs do not crowd out the others'."""
    held = jobs.alias()
    busy = select(held.c.owner).where(
        held.c.kind == kind, held.c.leased_until >= at_ms, held.c.owner.is_not(None)
    )
    is_free = and_(jobs.c.kind == kind, jobs.c.leased_until < at_ms)
    return and_(is_free, or_(jobs.c.owner.is_(None), jobs.c.owner.not_in(busy)))


def any_claimable(connection: Connection, kind: str, at_ms: int) -> bool:
    return bool(_count_pending(connection, kind, _is_claimable(kind, at_ms)))


def claim(connection: Connection, kind: str, max_attempts: int | None, at_ms: int) -> Lease | None:
    """Lease the next job that nobody holds, having given up those that have had all their attempts."""
    is_free = _is_claimable(kind, at_ms)
    if max_attempts:
        connection.execute(
            update(jobs).where(is_free, jobs.c.attempts >= max_attempts).values(leased_until=None)
        )
    # A job that is put off until later has had no attempt.
    is_running = and_(jobs.c.kind == kind, jobs.c.leased_until >= at_ms, jobs.c.attempts > 0)
    served = connection.scalars(select(_GROUP).where(is_running)).all()
    # A job that keeps failing goes behind the others, and so does one whose group is being served.
    order = (jobs.c.attempts, _GROUP.in_(served), jobs.c.requested_at)
    row = connection.execute(select(jobs).where(is_free).order_by(*order).limit(1)).first()
    if row is None:
        return None
    lease = Lease(Job(kind, row.key, row.data), row.requested_at, row.attempts + 1)
    taken = {"leased_until": at_ms + LEASE_MS, "attempts": lease.attempt, "percent": 0}
    connection.execute(update(jobs).where(_is(lease.job)).values(taken))
    return lease


def renew(connection: Connection, lease: Lease, at_ms: int) -> bool:
    """False if the job has passed to another process, or been deleted."""
    renewed = update(jobs).where(_is_held(lease)).values(leased_until=at_ms + LEASE_MS, percent=lease.percent)
    return bool(connection.execute(renewed).rowcount)


def release(connection: Connection, lease: Lease) -> None:
    """For an orderly stop, which is no failure and so does not count as an attempt."""
    connection.execute(update(jobs).where(_is_held(lease)).values(leased_until=0, attempts=lease.attempt - 1))


def finish(connection: Connection, lease: Lease, outcome: Outcome) -> None:
    """Does nothing if the lease was lost, since the job is then somebody else's to finish."""
    if connection.execute(delete(jobs).where(_is_held(lease))).rowcount:
        outcome(connection)


def delete_jobs_of(connection: Connection, owner: PlayerId) -> None:
    connection.execute(delete(jobs).where(jobs.c.owner == owner))
