"""How to play. The templates name the cards, and the referee works out every count and score."""

import msgspec
from fastapi import APIRouter, Request, Response

from ginrummy.cards import parse_card, parse_hand
from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.room.table.columns import columns_json
from ginrummy.rules import Terms, score, solve
from ginrummy.rules.deal import DEAD_STOCK, FULL_STOCK, MAX_TAKES_IN_A_ROW
from ginrummy.rules.house_rules import BIG_GIN_EXTRA, GIN_KNOCK_LIMIT, HOUSE_RULES, HouseRules
from ginrummy.rules.layout import deadwood_after_discards, is_run, is_set
from ginrummy.rules.presets import PRESETS, preset_hint, preset_label
from ginrummy.rules.rake import DEFAULT_BANDS, RakeBands
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.scoring import GAME_TYPES, GameType
from ginrummy.rules.units import Json
from ginrummy.web.language import display_of
from ginrummy.web.pages.templating import render

router = APIRouter()

# Its sheet takes a page to explain.
_SIDE_BY_SIDE = next(each for each in GAME_TYPES.values() if each.games > 1)

TOPICS = {
    "play": Message("page.learn.play.title"),
    "melds": Message("page.learn.melds.title"),
    "card-values": Message("page.learn.card-values.title"),
    "knocking": Message("page.learn.knocking.title"),
    "scoring": Message("page.learn.scoring.title"),
    "game-types": Message("page.learn.game-types.title"),
    _SIDE_BY_SIDE.name: _SIDE_BY_SIDE.label,
    "oklahoma": Message("page.learn.oklahoma.title"),
    "house-rules": Message("page.learn.house-rules.title"),
    "glossary": Message("page.learn.glossary.title"),
}


def example_pad(game_type: GameType, bands: RakeBands = DEFAULT_BANDS) -> ScorePad | None:
    """The score pad at the end of the game type's worked example."""
    if game_type.example is None:
        return None
    wins, target, stake, buy_in = game_type.example
    terms = Terms(game=game_type.name, target=target, stake=stake, buy_in=buy_in)
    pad = ScorePad.start(terms, bands.percent_for(terms))
    for seat, points in wins:
        pad = pad.won_by(seat, points)
    return pad


def _series(pad: ScorePad) -> Json:
    """What `hollywood-sheet.js` draws."""
    return {"columns": msgspec.to_builtins(columns_json(pad)), "totals": pad.totals}


_ENGINE = {
    "parse_card": parse_card,
    "parse_hand": parse_hand,
    "solve": solve,
    "score": score,
    "is_run": is_run,
    "is_set": is_set,
    "after_discards": deadwood_after_discards,
    "Terms": Terms,
    "example_pad": example_pad,
    "side_by_side": _SIDE_BY_SIDE,
    "series": _series,
    "rule_named": HOUSE_RULES,
    "presets": [(preset_label(name), preset_hint(name)) for name in PRESETS],
    "house": HouseRules(),
    "knock_limit": GIN_KNOCK_LIMIT,
    "big_gin_extra": BIG_GIN_EXTRA,
    "full_stock": FULL_STOCK,
    "dead_stock": DEAD_STOCK,
    "max_takes": MAX_TAKES_IN_A_ROW,
}


@router.get("/learn")
async def overview(request: Request) -> Response:
    return render(request, "learn/overview.html", topic=None, topics=TOPICS, **_ENGINE)


@router.get("/learn/{topic}")
async def topic_page(request: Request, topic: str) -> Response:
    if topic not in TOPICS:
        raise NotFoundError("not-found", Message("learn.not-found"))
    return render(
        request, f"learn/{topic}.html", topic=topic, topics=TOPICS, display=display_of(request), **_ENGINE
    )
