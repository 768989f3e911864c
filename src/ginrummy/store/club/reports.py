"""Players' reports of each other's chat or conduct, and the organisers' queue of them."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, func, insert, select, true, update

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, ForbiddenError, IllegalError, NotFoundError
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import players_by_id, require_player
from ginrummy.store.club.log import log_act
from ginrummy.store.club.members import load_member
from ginrummy.store.club.organisers import organiser_ids
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.schema import chat, reports, seats

MAX_OPEN_REPORTS = 10
MAX_NOTE_LENGTH = 500
CHAT_LINES_KEPT = 50
PAGE_SIZE = 20

Reason: TypeAlias = Literal["chat", "conduct", "cheating", "name"]

_IS_OPEN = reports.c.closed_at.is_(None)


class Report(NamedTuple):
    reporter_id: PlayerId
    subject_id: PlayerId
    reason: Reason
    note: str
    table_id: str | None


def file_report(connection: Connection, report: Report, at_ms: int) -> None:
    """The same report again, while the first is open, only brings its chat up to date."""
    reporter = require_player(connection, report.reporter_id)
    if load_member(connection, report.subject_id)["id"] == reporter.id:
        raise IllegalError("report-self", Message("report.self"))
    # Guests cost nothing to make, so they could otherwise fill the queue.
    if (report.table_id or reporter.guest) and not _sat_together(connection, report):
        raise ForbiddenError("not-opponent", Message("report.not-opponent"))
    lines = _chat_at(connection, report.table_id) if report.table_id else []
    same = update(reports).filter_by(**report._asdict()).where(_IS_OPEN)
    if connection.execute(same.values(chat=lines)).rowcount:
        return
    waiting = select(func.count()).where(reports.c.reporter_id == reporter.id, _IS_OPEN)
    if connection.execute(waiting).scalar_one() >= MAX_OPEN_REPORTS:
        raise ConflictError("too-many-reports", Message("report.too-many", limit=MAX_OPEN_REPORTS))
    connection.execute(insert(reports), {**report._asdict(), "chat": lines, "created_at": at_ms})


def _sat_together(connection: Connection, report: Report) -> bool:
    own, other = seats.alias(), seats.alias()
    shared = (
        select(own.c.table_id)
        .join(other, other.c.table_id == own.c.table_id)
        .where(own.c.player_id == report.reporter_id, other.c.player_id == report.subject_id)
    )
    if report.table_id:
        shared = shared.where(own.c.table_id == report.table_id)
    return connection.scalar(shared.limit(1)) is not None


def _chat_at(connection: Connection, table_id: str) -> list[Json]:
    """Both players' lines, even if one has since blocked the other."""
    query = (
        select(seats.c.player_id.label("player"), chat.c.text, chat.c.at)
        .join_from(chat, seats, (seats.c.table_id == chat.c.table_id) & (seats.c.seat == chat.c.seat))
        .where(chat.c.table_id == table_id)
    )
    latest = connection.execute(query.order_by(chat.c.id.desc()).limit(CHAT_LINES_KEPT)).all()
    return [row._asdict() for row in reversed(latest)]


def _visible_to(connection: Connection, organiser_id: PlayerId) -> ColumnElement[bool]:
    """A report about an organiser is left to the others, if there are any."""
    return reports.c.subject_id != organiser_id if len(organiser_ids(connection)) > 1 else true()


def count_open_reports(connection: Connection, organiser_id: PlayerId) -> int:
    query = select(func.count()).where(_IS_OPEN, _visible_to(connection, organiser_id))
    return connection.execute(query).scalar_one()


def list_reports(connection: Connection, organiser_id: PlayerId, closed: bool, before: str | None) -> Json:
    """A page, newest first."""
    query = select(reports).where(~_IS_OPEN if closed else _IS_OPEN, _visible_to(connection, organiser_id))
    if before:
        query = query.where(reports.c.id < int(read_cursor(before, r"(\d{1,18})")[0]))
    query = query.order_by(reports.c.id.desc())
    rows, following = read_page(connection, query, PAGE_SIZE, lambda last: str(last.id))
    people = players_by_id(connection, {each for row in rows for each in (row.reporter_id, row.subject_id)})
    listed = [
        {
            "id": row.id,
            "reporter": people[row.reporter_id].as_json(),
            "player": people[row.subject_id].as_json(),
            "reason": row.reason,
            "note": row.note,
            "chat": row.chat,
            "created_at": row.created_at,
            "closed_at": row.closed_at,
        }
        for row in rows
    ]
    return {"reports": listed, "next": following}


def close_report(connection: Connection, actor_id: PlayerId, report_id: int, at_ms: int) -> None:
    query = select(reports).where(reports.c.id == report_id, _visible_to(connection, actor_id))
    if (row := connection.execute(query).first()) is None:
        raise NotFoundError("no-report", Message("report.not-found"))
    if row.closed_at is None:
        connection.execute(update(reports).where(reports.c.id == report_id).values(closed_at=at_ms))
        log_act(connection, actor_id, "report-closed", at_ms, row.subject_id)
