"""Notices on their way to devices.

A row of `push_notices` holds the newest news of a page for a device. A job only says to look at that row
again, so jobs may be repeated or come late: each sends, withdraws or does nothing, as things then stand.
"""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.notices.subscription import Subscription, push_service_of
from ginrummy.notices.topics import TOPICS, News, table_page
from ginrummy.room.table.notices import NOTICE_JOB
from ginrummy.room.table.setup import Job
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from
from ginrummy.store.db.chunks import in_chunks
from ginrummy.store.runtime.jobs import enqueue, take_batch
from ginrummy.store.schema import players, push_notices, push_subscriptions, tokens

PUSH_JOB = "push"

_TABLE_NOTICES_AT_ONCE = 100
_DEVICES = (
    select(push_subscriptions.c.token_id, push_subscriptions.c.endpoint, tokens.c.player_id)
    .select_from(push_subscriptions)
    .join(tokens)
)
_WITH_A_NOTICE = _DEVICES.join(push_notices).where(push_notices.c.page == bindparam("page"))


class StoredNotice(NamedTuple):
    token_id: str
    page: str
    version: str
    topic: str
    at_ms: int
    sent: bool
    showing: bool


class Delivery(NamedTuple):
    """A notice, with all that is needed to send it."""

    notice: StoredNotice
    subscription: Subscription
    site: str
    failures: int
    retry_at_ms: int
    player: Player
    is_wanted: bool


def _job(token_id: str, endpoint: str, page: str, cause: str) -> Job:
    # Push services take turns, so that one that is silent cannot keep the others waiting.
    data = {"token": token_id, "page": page, "group": push_service_of(endpoint)}
    return Job(PUSH_JOB, f"{token_id} {page} {cause}", data)


def _about(token_id: str, page: str) -> ColumnElement[bool]:
    return (push_notices.c.token_id == token_id) & (push_notices.c.page == page)


def queue_news(connection: Connection, news: Sequence[News], at_ms: int) -> None:
    """For players with no device this is one query."""
    devices: dict[PlayerId, list[tuple[str, str]]] = {}
    for chunk in in_chunks({each.player_id for each in news}):
        for row in connection.execute(_DEVICES.where(tokens.c.player_id.in_(chunk))):
            devices.setdefault(row.player_id, []).append((row.token_id, row.endpoint))
    for player_id, page, topic in news:
        for token_id, endpoint in devices.get(player_id, ()):
            version = secrets.token_hex(6)
            newest = {"version": version, "topic": topic, "at": at_ms, "sent": False}
            if not connection.execute(update(push_notices).where(_about(token_id, page)), newest).rowcount:
                first = {"token_id": token_id, "page": page, "showing": False}
                connection.execute(insert(push_notices), newest | first)
            enqueue(connection, _job(token_id, endpoint, page, version), at_ms, player_id)


def queue_table_notices(connection: Connection, at_ms: int) -> None:
    """Turn a batch of the tables' notices into pushes. Those for players with no device just go."""
    taken = take_batch(connection, NOTICE_JOB, _TABLE_NOTICES_AT_ONCE)
    # Two steps of a table may fall in one millisecond, and the later one's notice must win.
    taken.sort(key=lambda each: each["seq"])
    queue_news(
        connection, [News(each["player"], table_page(each["table"]), each["topic"]) for each in taken], at_ms
    )


def recheck_notices(
    connection: Connection, page: str, at_ms: int, player_ids: Collection[PlayerId | None]
) -> None:
    """Something has happened on the page, so these players' notices about it may be out of date."""
    for row in connection.execute(_WITH_A_NOTICE, {"page": page}).all():
        if row.player_id in player_ids:
            job = _job(row.token_id, row.endpoint, page, secrets.token_hex(6))
            enqueue(connection, job, at_ms, row.player_id)


def load_delivery(connection: Connection, token_id: str, page: str) -> Delivery | None:
    """None if there is nothing to do, which includes a player who is banned."""
    notice, device = push_notices.c, push_subscriptions.c
    query = (
        select(push_notices, *PLAYER_COLUMNS, players.c.notices_off)
        .add_columns(*device["endpoint", "p256dh", "auth", "site", "failures", "retry_at"])
        .select_from(push_notices.join(push_subscriptions).join(tokens).join(players))
        .where(notice.token_id == token_id, notice.page == page, players.c.banned_at.is_(None))
    )
    if (row := connection.execute(query).first()) is None:
        return None
    return Delivery(
        StoredNotice(token_id, page, row.version, row.topic, row.at, row.sent, row.showing),
        Subscription(row.endpoint, row.p256dh, row.auth),
        row.site,
        row.failures,
        row.retry_at,
        player_from(row),
        TOPICS[row.topic].kind not in (row.notices_off or ()),
    )


def _unless_replaced(notice: StoredNotice) -> ColumnElement[bool]:
    return _about(notice.token_id, notice.page) & (push_notices.c.version == notice.version)


def _same_device(delivery: Delivery) -> ColumnElement[bool]:
    return push_subscriptions.c.endpoint == delivery.subscription.endpoint


def forget(connection: Connection, delivery: Delivery) -> None:
    connection.execute(delete(push_notices).where(_unless_replaced(delivery.notice)))


def note_sent(connection: Connection, delivery: Delivery, *, may_be_withdrawn: bool) -> None:
    notice = delivery.notice
    connection.execute(update(push_subscriptions).where(_same_device(delivery)).values(failures=0))
    if may_be_withdrawn:
        connection.execute(
            update(push_notices).where(_about(notice.token_id, notice.page)), {"showing": True}
        )
        connection.execute(update(push_notices).where(_unless_replaced(notice)), {"sent": True})
    else:
        forget(connection, delivery)


def try_later(connection: Connection, delivery: Delivery, at_ms: int, *, was_looking: bool = False) -> None:
    """The job has no owner, since an owner's other jobs would wait for it."""
    notice = delivery.notice
    job = _job(notice.token_id, delivery.subscription.endpoint, notice.page, f"{notice.version} later")
    job = job._replace(data=job.data | {"was_looking": was_looking})
    enqueue(connection, job, at_ms, not_before_ms=at_ms)


def note_failure(connection: Connection, delivery: Delivery, retry_at_ms: int) -> None:
    failed = {"failures": delivery.failures + 1, "retry_at": retry_at_ms}
    connection.execute(update(push_subscriptions).where(_same_device(delivery)), failed)
    try_later(connection, delivery, retry_at_ms)


def drop_device(connection: Connection, delivery: Delivery) -> None:
    connection.execute(delete(push_subscriptions).where(_same_device(delivery)))
