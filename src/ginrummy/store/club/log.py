"""The log of what organisers and the operator's commands have done."""

from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.errors import ForbiddenError
from ginrummy.messages import Message
from ginrummy.messages.catalogue import Value
from ginrummy.store.accounts.players import players_by_id
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.schema import club_log, players

PAGE_SIZE = 50


class LogEntry(NamedTuple):
    at: int
    act: str
    actor: Player | None
    subject: Player | None
    message: Message
    # What the actor typed, such as a ban's reason.
    note: str


def not_organiser() -> ForbiddenError:
    return ForbiddenError("not-organiser", Message("organiser.only"))


def log_act(
    connection: Connection,
    actor_id: PlayerId | None,
    act: str,
    at_ms: int,
    subject_id: PlayerId | None = None,
    **details: Value,
) -> None:
    """Call it in the act's own transaction. It raises, undoing the act, if the actor has lost the role.

    A command has no `actor_id`. The entry is read as the message `log.ACT`, with the subject as `{player}`.
    Typed text goes in the detail `note`, which is erased when the subject deletes their account.
    """
    in_office = select(players.c.id).where(players.c.id == actor_id, players.c.organiser_since.is_not(None))
    if actor_id and not connection.scalar(in_office):
        raise not_organiser()
    row = {"at": at_ms, "actor_id": actor_id, "subject_id": subject_id, "act": act}
    connection.execute(insert(club_log), {**row, "details": Message(act, **details).as_json()["values"]})


def read_log(
    connection: Connection, before: str | None = None, subject_id: PlayerId | None = None
) -> tuple[list[LogEntry], str | None]:
    """A page, newest first, and the cursor of the next."""
    query = select(club_log).order_by(club_log.c.id.desc())
    if before:
        query = query.where(club_log.c.id < int(read_cursor(before, r"(\d{1,18})")[0]))
    if subject_id:
        query = query.where(club_log.c.subject_id == subject_id)
    rows, following = read_page(connection, query, PAGE_SIZE, lambda last: str(last.id))
    people = players_by_id(
        connection, {each for row in rows for each in (row.actor_id, row.subject_id) if each}
    )
    entries = []
    for row in rows:
        subject = people.get(row.subject_id)
        values = Message.from_json({"key": row.act, "values": row.details}).values
        message = Message(f"log.{row.act}", player=subject.label if subject else "", **values)
        note = row.details.get("note", "")
        entries.append(LogEntry(row.at, row.act, people.get(row.actor_id), subject, message, note))
    return entries, following


def last_done(connection: Connection, act: str) -> int | None:
    at_ms: int | None = connection.scalar(select(func.max(club_log.c.at)).where(club_log.c.act == act))
    return at_ms
