"""What every template and script is told of the rules. It all comes from their declarations."""

from functools import cache

from starlette.requests import HTTPConnection

from ginrummy.cards import PACK
from ginrummy.messages import Catalogue, Message
from ginrummy.room.table.chat import MAX_CHAT_LENGTH
from ginrummy.rules import Terms
from ginrummy.rules.deal import DOUBLING_FACTOR, FULL_STOCK
from ginrummy.rules.house_rules import HOUSE_RULES, HouseRule
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.presets import PRESETS, preset_hint, preset_label, rules_of
from ginrummy.rules.scoring import GAME_TYPES, ROOM_GAME_TYPES, GameType
from ginrummy.rules.terms import KNOCK_LIMITS, MAX_TARGET
from ginrummy.rules.units import Json
from ginrummy.store.accounts.presets import MAX_PRESET_NAME_LENGTH
from ginrummy.web.language import language_of
from ginrummy.web.pages.templating import environment

_OFFERED_TARGETS = (50, 100, 150, 250, 500)

_VARIANTS = {
    name: {
        "label": Message(f"variant.{name}.label"),
        "hint": Message(f"variant.{name}.hint", limit=limit or 0),
    }
    for name, limit in KNOCK_LIMITS.items()
}


def _for_the_browser(connection: HTTPConnection) -> Json:
    return _in_words(language_of(connection))


@cache
def _in_words(catalogue: Catalogue) -> Json:
    """What `rules.js` reads from every page. A script fills in the `{target}` or `{value}` of a phrase."""
    standard = Message("terms.standard", target=Terms.target, limit=KNOCK_LIMITS[Terms.variant] or 0)
    return {
        "defaults": {"variant": Terms.variant, "game": Terms.game, "target": Terms.target},
        "presets": [_preset(name, catalogue) for name in PRESETS],
        "standardSentence": catalogue.render(standard),
        "variants": {name: _variant(name, catalogue) for name in _VARIANTS},
        "gameTypes": {name: _game_type(game_type, catalogue) for name, game_type in GAME_TYPES.items()},
        "roomGameTypes": {name: _game_type(each, catalogue) for name, each in ROOM_GAME_TYPES.items()},
        "houseRules": [_house_rule(rule, catalogue) for rule in HOUSE_RULES.values()],
        "packSize": len(PACK),
        "handSize": HAND_SIZE,
        "fullStock": FULL_STOCK,
        "doublingFactor": DOUBLING_FACTOR,
        "maxChatLength": MAX_CHAT_LENGTH,
    }


def _preset(name: str, catalogue: Catalogue) -> Json:
    return {
        "id": name,
        "name": catalogue.render(preset_label(name)),
        "hint": catalogue.render(preset_hint(name)),
        "terms": rules_of(PRESETS[name]),
    }


def _variant(name: str, catalogue: Catalogue) -> Json:
    return {
        "label": catalogue.render(_VARIANTS[name]["label"]),
        "sentence": None if name == Terms.variant else catalogue.render(Message(f"variant.{name}.sentence")),
        "upcardSetsLimit": KNOCK_LIMITS[name] is None,
    }


def _game_type(game_type: GameType, catalogue: Catalogue) -> Json:
    return {
        "label": catalogue.render(game_type.label),
        "ending": catalogue.render(game_type.ending("{target}")),
        "sentence": catalogue.render(Message(f"game-type.{game_type.name}.sentence", target="{target}")),
        "hasTarget": game_type.has_target,
        "perPoint": game_type.per_point,
        "paysEachDeal": game_type.pays_each_deal,
        "abandonedDealIsGin": game_type.abandoned_deal_is_gin,
        "deals": game_type.duplicate_deals,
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
        "sentences": {key: catalogue.render(words) for key, words in rule.sentences().items()},
        "standard": rule.base_default,
        "notInVariants": rule.not_in_variants,
        "notWith": rule.not_with,
    }


environment.globals.update(
    variants=_VARIANTS,
    game_types=GAME_TYPES.values(),
    house_rules=HOUSE_RULES.values(),
    offered_targets=_OFFERED_TARGETS,
    max_target=MAX_TARGET,
    max_preset_name_length=MAX_PRESET_NAME_LENGTH,
    rules_for_the_browser=_for_the_browser,
)
