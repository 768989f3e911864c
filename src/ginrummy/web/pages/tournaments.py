"""The tournaments' pages: the list with its form, one tournament, its wall and its print-outs."""

import msgspec
from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.tournaments.pairing.ladder import MAX_REACH
from ginrummy.tournaments.plan import MAX_NAME_LENGTH
from ginrummy.web.addresses import qr_image, room_address
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.pages.time_limits import time_limits
from ginrummy.web.tournaments.message import TournamentJson
from ginrummy.web.tournaments.showing import list_tournaments, show_tournament

router = APIRouter(include_in_schema=False)

_FORM = {"clocks": (*ALLOWANCES, "untimed"), "max_name_length": MAX_NAME_LENGTH}


def _render(request: Request, name: str, tournament: TournamentJson, **context: object) -> Response:
    # Jinja's `tojson` is too slow for a field of 500. With no "<", a name cannot end the script element.
    embedded = Markup(msgspec.json.encode(tournament).decode().replace("<", "\\u003c"))
    return render(request, name, tournament=tournament, tournament_json=embedded, **context)


@router.get("/tournaments")
async def tournaments_page(request: Request, visitor: Visitor) -> Response:
    lists = msgspec.to_builtins(await list_tournaments(request, visitor))
    return render(request, "tournaments/home.html", lists=lists)


@router.get("/tournaments/new")
async def new_tournament_page(request: Request) -> Response:
    return render(request, "tournaments/new.html", time_limits=time_limits(request), **_FORM)


@router.get("/tournaments/{tournament_id}")
async def tournament_page(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    return _render(request, "tournaments/tournament.html", tournament, reach=MAX_REACH)


@router.get("/tournaments/{tournament_id}/wall")
async def wall_page(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    code = qr_image(f"{room_address(request)}/tournaments/{tournament.id}")
    return _render(request, "tournaments/wall.html", tournament, qr_code=code)


@router.get("/tournaments/{tournament_id}/print")
async def print_page(request: Request, visitor: Visitor, tournament_id: str) -> Response:
    tournament = await show_tournament(request, visitor, tournament_id)
    return _render(request, "tournaments/print.html", tournament)
