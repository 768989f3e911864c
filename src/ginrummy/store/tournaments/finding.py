"""Finding tournaments: for a list, for a player, and for the runtime's sweep."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, CompoundSelect, Connection, and_, select, union

from ginrummy.accounts.player import Player, PlayerId, is_person_id
from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.room.table.events import Moment
from ginrummy.store.accounts.players import IS_ACTIVE, PLAYER_COLUMNS, player_from
from ginrummy.store.db.chunks import in_chunks
from ginrummy.store.schema import players, room, tables, tournament_entrants, tournaments
from ginrummy.store.tournaments.loading import read_heading
from ginrummy.tournaments.runtime.storage import FoundTable, Version
from ginrummy.tournaments.state import Entrant, EntrantId, Tournament

MAX_LISTED = 100

_entrants = tournament_entrants
_IS_UNFINISHED = tournaments.c.status.in_(("open", "playing"))


class Listed(NamedTuple):
    # Without its entrants and games.
    heading: Tournament
    director: Player
    entrant_count: int
    # The reader's id in it.
    entrant_id: EntrantId | None


def listed_tournaments(connection: Connection, reader_id: PlayerId | None) -> list[Listed]:
    return _list(connection, tournaments.c.listed, reader_id)


def tournaments_of(connection: Connection, player_id: PlayerId) -> list[Listed]:
    return _list(connection, tournaments.c.id.in_(_ids_of(player_id)), player_id)


def tournament_ids_of(connection: Connection, player_id: PlayerId) -> list[str]:
    """All that they direct or have entered, oldest first."""
    query = select(tournaments.c.id).where(tournaments.c.id.in_(_ids_of(player_id)))
    return list(connection.scalars(query.order_by(tournaments.c.created_at)))


def _ids_of(player_id: PlayerId) -> CompoundSelect[str]:
    directed = select(tournaments.c.id).where(tournaments.c.director_id == player_id)
    return union(directed, select(_entrants.c.tournament_id).where(_entrants.c.player_id == player_id))


def _list(connection: Connection, wanted: ColumnElement[bool], reader_id: PlayerId | None) -> list[Listed]:
    is_reader = and_(
        _entrants.c.tournament_id == tournaments.c.id, _entrants.c.player_id == (reader_id or "")
    )
    query = (
        select(tournaments.c.state, tournaments.c.entrant_count, _entrants.c.number, *PLAYER_COLUMNS)
        .select_from(tournaments.join(players).outerjoin(_entrants, is_reader))
        .where(wanted)
        .order_by(_IS_UNFINISHED.desc(), tournaments.c.created_at.desc(), tournaments.c.id)
    )
    return [
        Listed(
            read_heading(row.state),
            player_from(row),
            row.entrant_count,
            row.number and Entrant(row.number).id,
        )
        for row in connection.execute(query.limit(MAX_LISTED))
    ]


def require_member(connection: Connection, player_id: str) -> Player:
    """A registered player whom an organiser may enter."""
    query = select(*PLAYER_COLUMNS).where(players.c.registered_at.is_not(None), IS_ACTIVE)
    if is_person_id(player_id) and (
        row := connection.execute(query.where(players.c.id == player_id)).first()
    ):
        return player_from(row)
    raise NotFoundError("no-player", Message("tournament.no-member"))


def _versions(connection: Connection, *wanted: ColumnElement[bool]) -> dict[str, Version]:
    query = select(tournaments.c.id, tournaments.c.seq, select(room.c.revocations).scalar_subquery())
    return {key: Version(*version) for key, *version in connection.execute(query.where(*wanted))}


def versions_of(connection: Connection, tournament_ids: Collection[str]) -> dict[str, Version]:
    return {
        key: version
        for chunk in in_chunks(tournament_ids)
        for key, version in _versions(connection, tournaments.c.id.in_(chunk)).items()
    }


def playing_with(connection: Connection, player_ids: Collection[PlayerId]) -> dict[str, Version]:
    found: dict[str, Version] = {}
    for chunk in in_chunks(player_ids):
        entered = select(_entrants.c.tournament_id).where(
            _entrants.c.player_id.in_(chunk), ~_entrants.c.withdrawn
        )
        found |= _versions(connection, tournaments.c.status == "playing", tournaments.c.id.in_(entered))
    return found


def due_tournaments(connection: Connection, now: Moment) -> list[str]:
    due = (tournaments.c.due <= now.clock_ms, tournaments.c.starts_at <= now.at_ms)
    return list(connection.scalars(union(*(select(tournaments.c.id).where(each) for each in due))))


def with_departed(connection: Connection) -> list[str]:
    by_director = select(tournaments.c.id).join_from(tournaments, players)
    by_entrant = select(tournaments.c.id).join_from(tournaments, _entrants).join_from(_entrants, players)
    queries = (by_director, by_entrant.where(~_entrants.c.withdrawn))
    return list(connection.scalars(union(*(each.where(_IS_UNFINISHED, ~IS_ACTIVE) for each in queries))))


def tables_from(connection: Connection, origins: Collection[str]) -> dict[str, FoundTable]:
    query = select(tables.c.origin, tables.c.id, tables.c.status).where(tables.c.origin.in_(list(origins)))
    return {row.origin: FoundTable(row.id, row.status == "finished") for row in connection.execute(query)}
