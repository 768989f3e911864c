"""The guided game, the eight lessons and their positions. These call the solver, so they run on threads."""

from fastapi import APIRouter, Request, Response

from ginrummy.cards import CardSet, parse_hand
from ginrummy.cards.card import RANKS
from ginrummy.coach.advice import LESSONS
from ginrummy.coach.knowledge import completing_cards
from ginrummy.coach.lessons.figures import load_figures
from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.practice.puzzles.puzzle import LESSON_THEMES
from ginrummy.rules import score, solve
from ginrummy.rules.layout import is_run, is_set
from ginrummy.web.language import language_of
from ginrummy.web.pages.lesson_tables import first_game_script, practice_script
from ginrummy.web.pages.templating import render

router = APIRouter(prefix="/lessons")

_NUMBERS = {str(number): number for number in LESSONS}
_LESSON_PARTS = ("title", "summary", "without", "nudge")


def _outs(cards: str) -> CardSet:
    return completing_cards(parse_hand(cards))


# The templates' examples are worked out by the engine, so that they cannot disagree with it.
_ENGINE = {"outs": _outs, "solve": solve, "score": score, "is_run": is_run, "is_set": is_set, "ranks": RANKS}


_ADVICE = [{part: Message(f"lesson.advice.{number}.{part}") for part in _LESSON_PARTS} for number in LESSONS]


def _page(request: Request, name: str, **context: object) -> Response:
    figures = load_figures()
    bot_names = {bot: Message(f"bot.{bot}.name") for bot in (*figures["worth"], *figures["deal_ends"])}
    shown = {"advice": _ADVICE, "figures": figures, "bot_names": bot_names}
    return render(request, f"lessons/{name}.html", **shown, **_ENGINE, **context)


def _number(lesson: str) -> int:
    if lesson not in _NUMBERS:
        raise NotFoundError("not-found", Message("lesson.not-found", last=LESSONS[-1]))
    return _NUMBERS[lesson]


@router.get("")
async def contents(request: Request) -> Response:
    return _page(request, "contents")


@router.get("/first-game")
async def first_game(request: Request) -> Response:
    return _page(request, "first_game", script=first_game_script(language_of(request)))


@router.get("/claims")
async def claims(request: Request) -> Response:
    return _page(request, "claims")


@router.get("/{lesson}")
async def lesson_page(request: Request, lesson: str) -> Response:
    number = _number(lesson)
    return _page(request, f"lesson_{number}", number=number, theme=LESSON_THEMES.get(number))


@router.get("/{lesson}/practice")
async def practice(request: Request, lesson: str) -> Response:
    number = _number(lesson)
    return _page(request, "practice", number=number, script=practice_script(language_of(request), number))
