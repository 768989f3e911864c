"""The guided game, the eight lessons and their positions. These call the solver, so they run on threads."""

from fastapi import APIRouter, HTTPException, Request, Response

from ginrummy.cards.card import RANKS
from ginrummy.coach.lessons.advice import ADVICE
from ginrummy.coach.lessons.draws import outs
from ginrummy.coach.lessons.figures import load_figures
from ginrummy.rules import score, solve
from ginrummy.rules.layout import is_run, is_set
from ginrummy.web.pages.lesson_tables import first_game_script, practice_script
from ginrummy.web.pages.templating import render

router = APIRouter(prefix="/lessons")

_NUMBERS = {str(number): number for number in range(1, len(ADVICE) + 1)}
_ENGINE = {"outs": outs, "solve": solve, "score": score, "is_run": is_run, "is_set": is_set, "ranks": RANKS}


def _page(request: Request, name: str, **context: object) -> Response:
    return render(
        request, f"lessons/{name}.html", advice=ADVICE, figures=load_figures(), **_ENGINE, **context
    )


def _number(lesson: str) -> int:
    if lesson not in _NUMBERS:
        raise HTTPException(404, f"There is no such lesson. They are numbered from 1 to {len(ADVICE)}.")
    return _NUMBERS[lesson]


@router.get("")
def contents(request: Request) -> Response:
    return _page(request, "contents")


@router.get("/first-game")
def first_game(request: Request) -> Response:
    return _page(request, "first_game", script=first_game_script())


@router.get("/claims")
def claims(request: Request) -> Response:
    return _page(request, "claims")


@router.get("/{lesson}")
def lesson_page(request: Request, lesson: str) -> Response:
    number = _number(lesson)
    return _page(request, f"lesson_{number}", number=number)


@router.get("/{lesson}/practice")
def practice(request: Request, lesson: str) -> Response:
    number = _number(lesson)
    return _page(request, "practice", number=number, script=practice_script(number))
