"""The score pad's pages: the list with its form, and one sheet."""

import msgspec
from fastapi import APIRouter, Request, Response

from ginrummy.accounts.names import MAX_NAME_LENGTH
from ginrummy.pad.stake import MAX_STAKE, MAX_STAKE_DECIMALS
from ginrummy.store.pad.sheets import load_pad
from ginrummy.web.api.pads import show_pad
from ginrummy.web.middleware.auth import Visitor
from ginrummy.web.pages.templating import render
from ginrummy.web.pages.tournaments import embedded
from ginrummy.web.services import Context
from ginrummy.web.tournaments.score_pad import game_for_reader

router = APIRouter()

_LIMITS = {"name_length": MAX_NAME_LENGTH, "stake": MAX_STAKE, "stake_step": 10**-MAX_STAKE_DECIMALS}


@router.get("/pad")
async def pad_home(request: Request) -> Response:
    return render(request, "pad/home.html", limits=_LIMITS)


@router.get("/pad/{pad_id}")
async def pad_sheet(context: Context, request: Request, visitor: Visitor, pad_id: str) -> Response:
    pad = await show_pad(request, visitor, pad_id)
    played: dict[str, object] = {}
    if pad.for_tournament and (
        game := await game_for_reader(request, visitor, await context.database.read(load_pad, pad_id))
    ):
        played = {"game": game, "tournament_json": embedded(game.tournament)}
    return render(request, "pad/sheet.html", limits=_LIMITS, pad=msgspec.to_builtins(pad), **played)
