"""How to play. The templates name the cards, and the referee works out every count and score."""

from collections.abc import Iterable

from fastapi import APIRouter, HTTPException, Request, Response

from ginrummy.cards import parse_card, parse_hand
from ginrummy.rules import Terms, score, solve, totals
from ginrummy.rules.deal import DEAD_STOCK, FULL_STOCK, MOST_TAKES_IN_A_ROW
from ginrummy.rules.layout import deadwood_after_discards, is_run, is_set
from ginrummy.rules.pad import ScorePad
from ginrummy.rules.terms import BIG_GIN_EXTRA, GIN_KNOCK_LIMIT, HIGHEST_TARGET, HouseRules
from ginrummy.rules.units import Seat
from ginrummy.web.pages.templating import render

router = APIRouter()

TOPICS = {
    "play": "Playing a hand",
    "melds": "Melds",
    "card-values": "Card values",
    "knocking": "Knocking",
    "scoring": "Scoring",
    "game-types": "Game types",
    "oklahoma": "Oklahoma",
    "glossary": "Glossary",
}


def _pad_after(wins: Iterable[tuple[Seat, int]], terms: Terms) -> ScorePad:
    pad = ScorePad.start(terms)
    for seat, points in wins:
        pad = pad.won_by(seat, points)
    return pad


_ENGINE = {
    "parse_card": parse_card,
    "parse_hand": parse_hand,
    "solve": solve,
    "score": score,
    "is_run": is_run,
    "is_set": is_set,
    "after_discards": deadwood_after_discards,
    "Terms": Terms,
    "pad_after": _pad_after,
    "house": HouseRules(),
    "knock_limit": GIN_KNOCK_LIMIT,
    "big_gin_extra": BIG_GIN_EXTRA,
    "highest_target": HIGHEST_TARGET,
    "full_stock": FULL_STOCK,
    "dead_stock": DEAD_STOCK,
    "most_takes": MOST_TAKES_IN_A_ROW,
    "line_bonus": totals.LINE_BONUS,
    "game_bonus": totals.GAME_BONUS,
    "zero_point_bonus": totals.ZERO_POINT_BONUS,
}


@router.get("/learn")
async def overview(request: Request) -> Response:
    return render(request, "learn/overview.html", topic=None, topics=TOPICS, **_ENGINE)


@router.get("/learn/{topic}")
async def topic_page(request: Request, topic: str) -> Response:
    if topic not in TOPICS:
        raise HTTPException(404, "How to play has no such page.")
    return render(request, f"learn/{topic}.html", topic=topic, topics=TOPICS, **_ENGINE)
