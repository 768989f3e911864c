"""What every template and script is told of the rules. It all comes from their declarations."""

from starlette.requests import HTTPConnection

from ginrummy.cards import PACK
from ginrummy.messages import Catalogue, Message
from ginrummy.room.table.chat import MAX_CHAT_LENGTH
from ginrummy.rules import Terms
from ginrummy.rules.deal import DOUBLING_FACTOR, FULL_STOCK
from ginrummy.rules.house_rules import HOUSE_RULES, HouseRule
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.scoring import GAME_TYPES, GameType
from ginrummy.rules.terms import KNOCK_LIMITS
from ginrummy.rules.units import Json
from ginrummy.web.language import catalogue_of
from ginrummy.web.pages.templating import environment

_VARIANTS = {
    name: {
        "label": Message(f"variant.{name}.label"),
        "hint": Message(f"variant.{name}.hint", limit=limit or 0),
    }
    for name, limit in KNOCK_LIMITS.items()
}


def _for_the_browser(connection: HTTPConnection) -> Json:
    """What `rules.js` reads from every page. A script fills in the `{target}` or `{value}` of a phrase."""
    catalogue = catalogue_of(connection)
    return {
        "defaults": {"variant": Terms.variant, "game": Terms.game},
        "variants": {
            name: {"label": catalogue.render(words["label"]), "upcardSetsLimit": KNOCK_LIMITS[name] is None}
            for name, words in _VARIANTS.items()
        },
        "gameTypes": {name: _game_type(game_type, catalogue) for name, game_type in GAME_TYPES.items()},
        "houseRules": [_house_rule(rule, catalogue) for rule in HOUSE_RULES.values()],
        "packSize": len(PACK),
        "handSize": HAND_SIZE,
        "fullStock": FULL_STOCK,
        "doublingFactor": DOUBLING_FACTOR,
        "maxChatLength": MAX_CHAT_LENGTH,
    }


def _game_type(game_type: GameType, catalogue: Catalogue) -> Json:
    return {
        "label": catalogue.render(game_type.label),
        "ending": catalogue.render(game_type.ending("{target}")),
        "hasTarget": game_type.has_target,
        "perPoint": game_type.per_point,
        "paysEachDeal": game_type.pays_each_deal,
        "abandonedDealIsGin": game_type.abandoned_deal_is_gin,
        "houseDefaults": {
            name: rule.default_in(game_type)
            for name, rule in HOUSE_RULES.items()
            if rule.is_used_by(game_type)
        },
    }


def _house_rule(rule: HouseRule, catalogue: Catalogue) -> Json:
    return {
        "name": rule.name,
        "summaries": {key: catalogue.render(words) for key, words in rule.summaries().items()},
    }


environment.globals.update(
    variants=_VARIANTS,
    game_types=GAME_TYPES.values(),
    house_rules=HOUSE_RULES.values(),
    rules_for_the_browser=_for_the_browser,
)
