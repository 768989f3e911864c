"""The log of what organisers and the operator's commands have done."""

from sqlalchemy import Connection, insert, select

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ForbiddenError
from ginrummy.messages import Message
from ginrummy.messages.catalogue import Value
from ginrummy.store.schema import club_log, players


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
    """
    in_office = select(players.c.id).where(players.c.id == actor_id, players.c.organiser_since.is_not(None))
    if actor_id and not connection.scalar(in_office):
        raise not_organiser()
    row = {"at": at_ms, "actor_id": actor_id, "subject_id": subject_id, "act": act}
    connection.execute(insert(club_log), {**row, "details": Message(act, **details).as_json()["values"]})
