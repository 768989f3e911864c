"""A season added up, and where one tournament stands in a season and a weekly series, as replies."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player
from ginrummy.store.tournaments.finding import versions_of
from ginrummy.store.tournaments.seasons import dates_in, load_season, season_of
from ginrummy.store.tournaments.weekly import series_of
from ginrummy.tournaments.standings import Standing, season_standings
from ginrummy.web.services import services_of
from ginrummy.web.tournaments.message import EntrantJson
from ginrummy.web.tournaments.showing import running_tournaments, shown


class NightJson(Struct):
    # Null for an unlisted one, unless the reader directs it or has entered, since it is an invitation.
    id: str | None
    name: str
    at: int
    status: str
    cancelled: bool


class FiguresJson(Struct):
    # A place in the season's `tournaments`.
    tournament: int
    place: int
    wins: float
    margin: int


class SeasonRowJson(Struct):
    name: str
    player: str | None
    walk_in: bool
    place: int
    wins: float
    margin: int
    results: Sequence[FiguresJson]


class SeasonJson(Struct):
    id: str
    name: str
    tournaments: Sequence[NightJson]
    standings: Sequence[SeasonRowJson]


class WeeklyJson(Struct):
    time_zone: str
    first_at: int
    stopped: bool
    # The newest tournament in the series.
    latest: str


class ScheduleJson(Struct):
    season: dict[str, str] | None
    weekly: WeeklyJson | None


def load_schedule(connection: Connection, tournament_id: str) -> ScheduleJson:
    season, series = season_of(connection, tournament_id), series_of(connection, tournament_id)
    return ScheduleJson(
        {"id": season.id, "name": season.name} if season else None,
        WeeklyJson(series.time_zone, series.first_ms, series.stopped, series.nights[0].heading.id)
        if series
        else None,
    )


async def show_season(connection: HTTPConnection, reader: Player | None, season_id: str) -> SeasonJson:
    """It is worked out from the tournaments as they stand, so it follows every correction."""
    services = services_of(connection)
    season = await services.database.read(load_season, season_id)
    dates = await services.database.read(dates_in, season_id)
    versions = await services.database.read(versions_of, dates)
    nights = [
        await shown(live, services.room.clock.now())
        for live in await running_tournaments(connection).cache.get_each(versions)
    ]
    nights.sort(key=lambda night: (night.message.starts_at or dates[night.message.id], night.message.id))
    listed, counted = [], []
    people: dict[str, EntrantJson] = {}
    results: dict[str, list[FiguresJson]] = defaultdict(list)
    for number, night in enumerate(nights):
        message, you = night.message, night.you(reader)
        known_id = message.id if message.listed or you.entrant or you.directs else None
        held_at = message.starts_at or dates[message.id]
        listed.append(NightJson(known_id, message.name, held_at, message.status, message.cancelled))
        if message.cancelled or message.status == "open":
            continue
        entrants, standings = {each.id: each for each in message.entrants}, []
        for row in message.standings:
            if entrants[row.id].bot_account:
                continue
            entrant = night.snapshot.tournament.entrants[row.id]
            person = entrant.player_id or f"walk-in:{entrant.name_key}"
            people[person] = entrants[row.id]
            results[person].append(FiguresJson(number, row.place, row.wins, row.margin))
            standings.append(Standing(person, row.place, row.wins, row.margin, row.opponents_wins))
        counted.append(standings)
    rows = [
        SeasonRowJson(who.name, who.player, who.walk_in, row.place, row.wins, row.margin, results[row.id])
        for row in season_standings(counted)
        for who in [people[row.id]]
    ]
    return SeasonJson(season.id, season.name, listed, rows)
