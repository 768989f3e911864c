"""What bans, reports and the log hold about one player: for their export, and for their deletion."""

from sqlalchemy import Connection, delete, or_, select, update

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.rules.units import Json
from ginrummy.store.club.organisers import organiser_ids, require_free_to_leave
from ginrummy.store.schema import club, club_log, players, reports


def export_club_data(connection: Connection, player_id: PlayerId) -> Json:
    """Of a report about them they get too little to tell who made it, and nothing while it is open."""
    made = select(
        *(reports.c[name] for name in ("subject_id", "reason", "note", "table_id", "created_at", "closed_at"))
    )
    received = select(reports.c.reason, reports.c.closed_at).where(reports.c.closed_at.is_not(None))
    acts = select(*(club_log.c[name] for name in ("at", "act", "actor_id", "subject_id", "details")))
    involved = or_(club_log.c.actor_id == player_id, club_log.c.subject_id == player_id)
    lists = {
        "reports_made": made.where(reports.c.reporter_id == player_id).order_by(reports.c.id),
        "reports_received": received.where(reports.c.subject_id == player_id).order_by(reports.c.id),
        "organiser_log": acts.where(involved).order_by(club_log.c.id),
    }
    return {
        "organiser_since": connection.scalar(select(players.c.organiser_since).filter_by(id=player_id)),
        **{name: [row._asdict() for row in connection.execute(query)] for name, query in lists.items()},
    }


def erase_club_data(connection: Connection, player: Player) -> None:
    """A report holds both players' words, so it goes with either. The log keeps its acts, without notes."""
    require_free_to_leave(connection, player)
    if organiser_ids(connection) == {player.id}:
        # They are the last member too, and the next organiser must be able to register.
        connection.execute(update(club).values(members_only=False))
    connection.execute(update(players).where(players.c.id == player.id).values(organiser_since=None))
    connection.execute(
        delete(reports).where(or_(reports.c.reporter_id == player.id, reports.c.subject_id == player.id))
    )
    for row in connection.execute(select(club_log).where(club_log.c.subject_id == player.id)).all():
        details = {**row.details, "note": ""}
        connection.execute(update(club_log).where(club_log.c.id == row.id).values(details=details))
