"""The two places to start a game: the front page and the lobby."""

from fastapi import APIRouter, Request, Response

from ginrummy.room.clocks import ALLOWANCES, SECOND_MS
from ginrummy.rules.terms import GAME_NAMES, HIGHEST_BONUS, HIGHEST_TARGET, Terms
from ginrummy.web.templating import render

router = APIRouter()

_FORM = {
    "usual": Terms(),
    "game_names": GAME_NAMES,
    "house_defaults": {game: Terms(game=game).as_json()["house"] for game in GAME_NAMES},
    "turn_seconds": {clock: allowance.turn_ms // SECOND_MS for clock, allowance in ALLOWANCES.items()},
    "targets": (50, 100, 150, 250, 500),
    "highest_target": HIGHEST_TARGET,
    "highest_bonus": HIGHEST_BONUS,
}


@router.get("/")
async def front_page(request: Request) -> Response:
    return render(request, "front.html", **_FORM)


@router.get("/lobby")
async def lobby(request: Request) -> Response:
    return render(request, "lobby.html", **_FORM)
