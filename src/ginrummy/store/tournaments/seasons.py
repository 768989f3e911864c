"""Seasons, and which tournaments are in them. Only organisers change either, and each change is logged."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from ginrummy.accounts.names import name_key
from ginrummy.accounts.player import Player, PlayerId
from ginrummy.errors import ConflictError, NotFoundError, quote
from ginrummy.ids import is_id
from ginrummy.messages import Message
from ginrummy.store.accounts.players import IS_ACTIVE, IS_BOT_ACCOUNT, PLAYER_COLUMNS, player_from
from ginrummy.store.club.log import log_act
from ginrummy.store.schema import players, season_tournaments, seasons
from ginrummy.tournaments.state import Tournament

MAX_SEASONS = 200
MAX_IN_A_SEASON = 100

_SEASONS = select(
    seasons.c.id,
    seasons.c.name,
    select(func.count()).where(season_tournaments.c.season_id == seasons.c.id).scalar_subquery(),
)


class Season(NamedTuple):
    id: str
    name: str
    tournament_count: int


def list_seasons(connection: Connection) -> list[Season]:
    """Newest first."""
    query = _SEASONS.order_by(seasons.c.created_at.desc(), seasons.c.id)
    return [Season(*row) for row in connection.execute(query)]


def load_season(connection: Connection, season_id: str) -> Season:
    query = _SEASONS.where(seasons.c.id == season_id)
    if is_id(season_id) and (row := connection.execute(query).first()):
        return Season(*row)
    raise NotFoundError("no-season", Message("season.not-found"))


def season_of(connection: Connection, tournament_id: str) -> Season | None:
    query = select(season_tournaments.c.season_id).filter_by(tournament_id=tournament_id)
    row = connection.execute(_SEASONS.where(seasons.c.id.in_(query))).first()
    return Season(*row) if row else None


def dates_in(connection: Connection, season_id: str) -> dict[str, int]:
    """When each of its tournaments was to be held, by id."""
    query = select(season_tournaments).filter_by(season_id=season_id)
    return {row.tournament_id: row.held_at for row in connection.execute(query)}


def create_season(connection: Connection, organiser_id: PlayerId, name: str, at_ms: int) -> str:
    others = list_seasons(connection)
    _require_name_free(others, name)
    if len(others) >= MAX_SEASONS:
        raise ConflictError("too-many-seasons", Message("season.too-many", limit=MAX_SEASONS))
    season_id = secrets.token_urlsafe(12)
    connection.execute(insert(seasons), {"id": season_id, "name": name, "created_at": at_ms})
    log_act(connection, organiser_id, "season-made", at_ms, name=name)
    return season_id


def rename_season(
    connection: Connection, organiser_id: PlayerId, season_id: str, name: str, at_ms: int
) -> None:
    season = load_season(connection, season_id)
    if name != season.name:
        _require_name_free([each for each in list_seasons(connection) if each != season], name)
        connection.execute(update(seasons).filter_by(id=season_id).values(name=name))
        log_act(connection, organiser_id, "season-renamed", at_ms, before=season.name, name=name)


def _require_name_free(others: list[Season], name: str) -> None:
    if any(name_key(each.name) == name_key(name) for each in others):
        raise ConflictError("name-taken", Message("season.name-taken", name=quote(name)))


def delete_season(connection: Connection, organiser_id: PlayerId, season_id: str, at_ms: int) -> None:
    season = load_season(connection, season_id)
    connection.execute(delete(season_tournaments).filter_by(season_id=season_id))
    connection.execute(delete(seasons).filter_by(id=season_id))
    log_act(connection, organiser_id, "season-deleted", at_ms, name=season.name)


def _require_room_in(connection: Connection, season_id: str) -> Season:
    season = load_season(connection, season_id)
    if season.tournament_count >= MAX_IN_A_SEASON:
        raise ConflictError("season-full", Message("season.full", limit=MAX_IN_A_SEASON))
    return season


def set_season(
    connection: Connection, organiser_id: PlayerId, tournament: Tournament, season_id: str | None, at_ms: int
) -> None:
    """A tournament is in one season at most."""
    before, name = season_of(connection, tournament.id), tournament.plan.name
    if season_id == (before.id if before else None):
        return
    if before:
        connection.execute(delete(season_tournaments).filter_by(tournament_id=tournament.id))
        log_act(connection, organiser_id, "season-removed", at_ms, name=name, season=before.name)
    if season_id is not None:
        season = _require_room_in(connection, season_id)
        add_to_season(connection, season_id, tournament)
        log_act(connection, organiser_id, "season-added", at_ms, name=name, season=season.name)


def add_to_season(connection: Connection, season_id: str, tournament: Tournament) -> None:
    held_at = tournament.plan.starts_at_ms or tournament.created_at_ms
    row = {"tournament_id": tournament.id, "season_id": season_id, "held_at": held_at}
    connection.execute(insert(season_tournaments), row)


def member_named(connection: Connection, tournament_id: str, name: str) -> Player | None:
    """In a season's tournament a member's name means that member, so that the night counts for them."""
    if season_of(connection, tournament_id) is None:
        return None
    query = select(*PLAYER_COLUMNS).where(players.c.registered_at.is_not(None), IS_ACTIVE, ~IS_BOT_ACCOUNT)
    row = connection.execute(query.where(players.c.name_key == name_key(name))).first()
    return player_from(row) if row else None
