"""Downloads of a tournament: its results for a spreadsheet, and its time for a calendar."""

import asyncio

from fastapi import APIRouter, Request, Response

from ginrummy.metering import metered
from ginrummy.store.tournaments.weekly import series_of
from ginrummy.web.addresses import room_address
from ginrummy.web.api.responses import saved_as
from ginrummy.web.middleware.auth import IDENTIFY, Visitor
from ginrummy.web.services import Context
from ginrummy.web.spreadsheet import AS_CSV, csv_download
from ginrummy.web.tournaments.calendar_file import calendar_file
from ginrummy.web.tournaments.showing import running_tournaments, show_tournament
from ginrummy.web.tournaments.spreadsheets import games_rows, standings_rows

router = APIRouter(tags=["Tournaments"], default_response_class=Response)


@router.get("/tournaments/{tournament_id}/standings.csv", responses=AS_CSV)
async def get_standings_csv(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    """The standings, for a spreadsheet."""
    rows = standings_rows(await show_tournament(request, visitor, tournament_id))
    return await csv_download(request, rows, "gin-rummy-standings.csv")


@router.get("/tournaments/{tournament_id}/games.csv", responses=AS_CSV)
async def get_games_csv(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    """Every game and bye, for a spreadsheet."""
    rows = games_rows(await show_tournament(request, visitor, tournament_id))
    return await csv_download(request, rows, "gin-rummy-games.csv")


@router.get(
    "/tournaments/{tournament_id}/calendar.ics",
    dependencies=[IDENTIFY],
    responses={200: {"content": {"text/calendar": {}}}},
)
async def get_calendar_file(context: Context, request: Request, tournament_id: str) -> Response:
    """Its start, or its whole weekly series, for a calendar."""
    tournament = (await running_tournaments(request).cache.get(tournament_id)).tournament
    series = await context.database.read(series_of, tournament_id)
    content = await asyncio.to_thread(
        metered(calendar_file), tournament, series, room_address(request), context.now_ms()
    )
    return Response(content, media_type="text/calendar", headers=saved_as("gin-rummy-tournament.ics"))
