"""The tournaments' pages: the list with its form, one tournament, its wall and print-outs, and a season."""

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.store.tournaments.seasons import list_seasons
from ginrummy.store.tournaments.weekly import series_of
from ginrummy.tournaments.pairing.ladder import MAX_REACH
from ginrummy.tournaments.plan import MAX_NAME_LENGTH
from ginrummy.web.addresses import qr_image, room_address
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render, render_long_page
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.services import Context
from ginrummy.web.tournaments.message import TournamentJson
from ginrummy.web.tournaments.seasons import load_schedule, show_season
from ginrummy.web.tournaments.showing import list_tournaments, show_tournament

router = APIRouter()

_FORM = {"clocks": (*ALLOWANCES, "untimed"), "max_name_length": MAX_NAME_LENGTH}


def embedded(tournament: TournamentJson) -> Markup:
    # Jinja's `tojson` is too slow for a field of 500. With no "<", a name cannot end the script element.
    return Markup(msgspec.json.encode(tournament).decode().replace("<", "\\u003c"))


def _render(request: Request, name: str, tournament: TournamentJson, **context: object) -> Response:
    return render(request, name, tournament=tournament, tournament_json=embedded(tournament), **context)


@router.get("/tournaments")
async def tournaments_page(context: Context, request: Request, visitor: Visitor) -> Response:
    lists = msgspec.to_builtins(await list_tournaments(request, visitor))
    seasons = await context.database.read(list_seasons)
    return render(request, "tournaments/home.html", lists=lists, seasons=seasons, **_FORM)


@router.get("/tournaments/new")
async def new_tournament_page(context: Context, request: Request) -> Response:
    seasons = await context.database.read(list_seasons)
    return render(request, "tournaments/new.html", time_limits=time_limits(request), seasons=seasons, **_FORM)


@router.get("/tournaments/{tournament_id}")
async def tournament_page(
    context: Context, request: Request, visitor: Visitor, tournament_id: str
) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    schedule = msgspec.to_builtins(await context.database.read(load_schedule, tournament_id))
    return _render(request, "tournaments/tournament.html", tournament, reach=MAX_REACH, schedule=schedule)


@router.get("/tournaments/{tournament_id}/latest")
async def latest_night(context: Context, request: Request, visitor: Visitor, tournament_id: str) -> Response:
    """Where a weekly event in a calendar leads: tonight's tournament, or else the next."""
    tournament = await show_tournament(request, visitor, tournament_id)
    series = await context.database.read(series_of, tournament.id)
    return RedirectResponse(
        f"/tournaments/{series.current(context.now_ms()).id if series else tournament.id}"
    )


@router.get("/tournaments/{tournament_id}/wall")
async def wall_page(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    code = qr_image(f"{room_address(request)}/tournaments/{tournament.id}")
    return _render(request, "tournaments/wall.html", tournament, qr_code=code)


@router.get("/tournaments/{tournament_id}/print")
async def print_page(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    return _render(request, "tournaments/print.html", tournament)


@router.get("/seasons/{season_id}")
async def season_page(request: Request, visitor: Visitor, season_id: str) -> Response:
    season = await show_season(request, visitor, season_id)
    return await render_long_page(request, "tournaments/season.html", season=season, **_FORM)
