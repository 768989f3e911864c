"""Seasons and weekly tournaments. Anyone can read them, and only organisers change them."""

from fastapi import APIRouter, Request, Response

from ginrummy.store.tournaments import seasons, weekly
from ginrummy.tournaments.plan import MAX_NAME_LENGTH, read_name
from ginrummy.tournaments.state import Tournament
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import IDENTIFY, Organiser, Visitor
from ginrummy.web.services import Context
from ginrummy.web.spreadsheet import AS_CSV, csv_download
from ginrummy.web.tournaments.requests import SeasonChoice, SeasonName, Weekly
from ginrummy.web.tournaments.seasons import load_schedule, show_season
from ginrummy.web.tournaments.showing import running_tournaments
from ginrummy.web.tournaments.spreadsheets import season_rows

router = APIRouter(tags=["Seasons"])


async def _tournament(request: Request, tournament_id: str) -> Tournament:
    return (await running_tournaments(request).cache.get(tournament_id)).tournament


@router.get("/seasons", dependencies=[IDENTIFY])
async def list_seasons(context: Context) -> JsonReply:
    """`{"seasons": []}`, newest first."""
    found = await context.database.read(seasons.list_seasons)
    return JsonReply({"seasons": [each._asdict() for each in found]})


@router.post("/seasons")
async def new_season(context: Context, request: Request, organiser: Organiser, body: SeasonName) -> JsonReply:
    """Start a season, with no tournaments."""
    name = read_name(body.name, MAX_NAME_LENGTH)
    season_id = await context.database.write(seasons.create_season, organiser.id, name, context.now_ms())
    return JsonReply(await show_season(request, organiser, season_id))


@router.get("/seasons/{season_id}")
async def get_season(request: Request, visitor: Visitor, season_id: str) -> JsonReply:
    """Its tournaments, and everyone's sums with the figures that make them up."""
    return JsonReply(await show_season(request, visitor, season_id))


@router.get("/seasons/{season_id}/standings.csv", response_class=Response, responses=AS_CSV)
async def get_season_csv(request: Request, visitor: Visitor, season_id: str) -> Response:
    """The season, for a spreadsheet."""
    rows = season_rows(await show_season(request, visitor, season_id))
    return await csv_download(request, rows, "gin-rummy-season.csv")


@router.patch("/seasons/{season_id}")
async def rename_season(
    context: Context, request: Request, organiser: Organiser, season_id: str, body: SeasonName
) -> JsonReply:
    """Change its name."""
    name = read_name(body.name, MAX_NAME_LENGTH)
    await context.database.write(seasons.rename_season, organiser.id, season_id, name, context.now_ms())
    return JsonReply(await show_season(request, organiser, season_id))


@router.delete("/seasons/{season_id}")
async def delete_season(context: Context, organiser: Organiser, season_id: str) -> JsonReply:
    """Its tournaments are kept."""
    await context.database.write(seasons.delete_season, organiser.id, season_id, context.now_ms())
    return JsonReply({})


@router.get("/tournaments/{tournament_id}/schedule", dependencies=[IDENTIFY])
async def get_schedule(context: Context, request: Request, tournament_id: str) -> JsonReply:
    """`{"season", "weekly"}`: the season that it is in, and how it repeats."""
    tournament = await _tournament(request, tournament_id)
    return JsonReply(await context.database.read(load_schedule, tournament.id))


@router.put("/tournaments/{tournament_id}/season")
async def set_season(
    context: Context, request: Request, organiser: Organiser, tournament_id: str, body: SeasonChoice
) -> JsonReply:
    """Put it in a season, or in none."""
    tournament = await _tournament(request, tournament_id)
    await context.database.write(seasons.set_season, organiser.id, tournament, body.season, context.now_ms())
    return JsonReply(await context.database.read(load_schedule, tournament_id))


@router.put("/tournaments/{tournament_id}/weekly")
async def repeat_weekly(
    context: Context, request: Request, organiser: Organiser, tournament_id: str, body: Weekly
) -> JsonReply:
    """Repeat it every week, at the local time of its start."""
    tournament = await _tournament(request, tournament_id)
    await context.database.write(
        weekly.start_series, organiser.id, tournament, body.time_zone, context.now_ms()
    )
    return JsonReply(await context.database.read(load_schedule, tournament_id))


@router.delete("/tournaments/{tournament_id}/weekly")
async def stop_repeating(
    context: Context, request: Request, organiser: Organiser, tournament_id: str
) -> JsonReply:
    """Make no more of its series. Those already made stay."""
    tournament = await _tournament(request, tournament_id)
    await context.database.write(weekly.stop_series, organiser.id, tournament, context.now_ms())
    return JsonReply(await context.database.read(load_schedule, tournament_id))
