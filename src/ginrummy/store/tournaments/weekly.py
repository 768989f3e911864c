"""Weekly series. A night is made in the one transaction that moves its series on, and so exactly once."""

import logging
import secrets
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, delete, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.durations import HOUR_MS
from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.room.table.events import Moment
from ginrummy.store.club.log import log_act
from ginrummy.store.club.organisers import organiser_ids
from ginrummy.store.db.database import Database
from ginrummy.store.schema import tournaments, weekly_nights, weekly_series
from ginrummy.store.tournaments.loading import read_heading
from ginrummy.store.tournaments.saving import create_tournament
from ginrummy.store.tournaments.seasons import MAX_IN_A_SEASON, add_to_season, season_of, set_season
from ginrummy.tournaments.plan import Plan
from ginrummy.tournaments.progress import cancel, has_enough_to_pair
from ginrummy.tournaments.runtime.tournaments import Tournaments
from ginrummy.tournaments.state import Tournament
from ginrummy.tournaments.weekly import first_slot, next_slot, read_zone

log = logging.getLogger(__name__)

_RETRY_MS = HOUR_MS
_EVENING_MS = 12 * HOUR_MS
# A year's. Older nights are in no calendar file.
_NIGHTS_READ = 53


class Night(NamedTuple):
    slot_ms: int
    # Without its entrants and games.
    heading: Tournament


class Series(NamedTuple):
    id: str
    time_zone: str
    first_ms: int
    due_ms: int | None
    # Newest first.
    nights: list[Night]

    @property
    def stopped(self) -> bool:
        return self.due_ms is None

    def current(self, at_ms: int) -> Tournament:
        """The next night is made as one starts, but for some hours a latecomer wants that one."""
        recent = [night for night in self.nights if night.slot_ms > at_ms - _EVENING_MS]
        return (recent[-1] if recent else self.nights[0]).heading


def _load_series(connection: Connection, series_id: str) -> Series:
    row = connection.execute(select(weekly_series).filter_by(id=series_id)).one()
    query = select(weekly_nights.c.slot_at, tournaments.c.state).join_from(weekly_nights, tournaments)
    newest = query.where(weekly_nights.c.series_id == series_id).order_by(weekly_nights.c.slot_at.desc())
    rows = connection.execute(newest.limit(_NIGHTS_READ))
    nights = [Night(slot_ms, read_heading(state)) for slot_ms, state in rows]
    return Series(row.id, row.time_zone, row.first_at, row.due_at, nights)


def series_of(connection: Connection, tournament_id: str) -> Series | None:
    series_id = connection.scalar(select(weekly_nights.c.series_id).filter_by(tournament_id=tournament_id))
    return _load_series(connection, series_id) if series_id else None


def start_series(
    connection: Connection, organiser_id: PlayerId, tournament: Tournament, time_zone: str, at_ms: int
) -> None:
    """From this tournament's start. One that repeats already is left as it is."""
    read_zone(time_zone)
    if earlier := series_of(connection, tournament.id):
        if not earlier.stopped:
            return
        if earlier.nights[0].heading.id != tournament.id:
            raise ConflictError("not-latest", Message("weekly.not-latest"))
        connection.execute(delete(weekly_nights).filter_by(tournament_id=tournament.id))
    series_id, first_ms = secrets.token_urlsafe(12), first_slot(tournament.plan)
    row = {"id": series_id, "time_zone": time_zone, "first_at": first_ms, "due_at": first_ms}
    connection.execute(insert(weekly_series), row)
    _add_night(connection, series_id, tournament.id, first_ms)
    log_act(connection, organiser_id, "weekly-started", at_ms, name=tournament.plan.name)


def create_scheduled(
    connection: Connection, made: Tournament, origin: str, season_id: str | None, time_zone: str | None
) -> str:
    """Store a tournament with its season and its series, or else none of them."""
    tournament_id = create_tournament(connection, made, origin)
    if tournament_id == made.id:
        set_season(connection, made.director_id, made, season_id, made.created_at_ms)
        if time_zone is not None:
            start_series(connection, made.director_id, made, time_zone, made.created_at_ms)
    return tournament_id


def stop_series(connection: Connection, organiser_id: PlayerId, tournament: Tournament, at_ms: int) -> None:
    """Any of its nights will do."""
    series = series_of(connection, tournament.id)
    if series and not series.stopped:
        _set_due(connection, series.id, None)
        log_act(connection, organiser_id, "weekly-stopped", at_ms, name=tournament.plan.name)


def due_series(connection: Connection, at_ms: int) -> list[str]:
    return list(connection.scalars(select(weekly_series.c.id).where(weekly_series.c.due_at <= at_ms)))


def make_next_night(
    connection: Connection, series_id: str, new: Callable[[PlayerId, Plan], Tournament], at_ms: int
) -> list[Night]:
    """A copy of the newest night, at the next slot still to come. Returns the nights before that newest."""
    series, organisers = _load_series(connection, series_id), organiser_ids(connection)
    if series.due_ms is None or series.due_ms > at_ms:
        return []
    if not organisers:
        _set_due(connection, series_id, None)
        return []
    latest = series.nights[0].heading
    # The night is the club's, and outlasts whoever set it up.
    director_id = latest.director_id if latest.director_id in organisers else min(organisers)
    slot_ms = next_slot(series.first_ms, series.time_zone, at_ms)
    night = new(director_id, replace(latest.plan, starts_at_ms=slot_ms))
    try:
        create_tournament(connection, night, f"weekly:{series_id}:{slot_ms}")
    except ConflictError as refusal:
        log.warning("The next weekly tournament is put off for an hour: %s", refusal)
        _set_due(connection, series_id, at_ms + _RETRY_MS)
        return []
    _add_night(connection, series_id, night.id, slot_ms)
    _set_due(connection, series_id, slot_ms)
    if (season := season_of(connection, latest.id)) and season.tournament_count < MAX_IN_A_SEASON:
        add_to_season(connection, season.id, night)
    return series.nights[1:]


def _add_night(connection: Connection, series_id: str, tournament_id: str, slot_ms: int) -> None:
    row = {"tournament_id": tournament_id, "series_id": series_id, "slot_at": slot_ms}
    connection.execute(insert(weekly_nights), row)


def _set_due(connection: Connection, series_id: str, due_ms: int | None) -> None:
    connection.execute(update(weekly_series).filter_by(id=series_id).values(due_at=due_ms))


async def open_due_nights(database: Database, running: Tournaments, at_ms: int) -> None:
    """Follows each heartbeat, in every process."""
    for series_id in await database.read(due_series, at_ms):
        for _, earlier in await database.write(make_next_night, series_id, running.draft, at_ms):
            if earlier.status == "open":
                await running.change(earlier.id, _cancelled_if_nobody_came)


def _cancelled_if_nobody_came(night: Tournament, _now: Moment) -> Tournament:
    """Left open, such nights would fill the lobby and hold their fees. One that was only put off stays."""
    is_waiting = night.status == "open" and night.plan.starts_at_ms is None
    return cancel(night) if is_waiting and not has_enough_to_pair(night) else night
