"""The named sets of rules that are offered first. The catalogue has `preset.NAME.label` and `.hint`."""

from ginrummy.messages import Message
from ginrummy.rules.house_rules import HouseRules
from ginrummy.rules.scoring.classic import Classic
from ginrummy.rules.scoring.hollywood import Hollywood
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json

PRESETS = {
    "standard": Terms(),
    Classic.name: Terms(game=Classic.name),
    "oklahoma": Terms("oklahoma", Classic.name, 150, house=HouseRules(spades_double=True, extra_boxes=True)),
    Hollywood.name: Terms(game=Hollywood.name),
    "straight": Terms("straight"),
}


def preset_label(name: str) -> Message:
    return Message(f"preset.{name}.label")


def preset_hint(name: str) -> Message:
    terms = PRESETS[name]
    return Message(f"preset.{name}.hint", target=terms.target, limit=terms.fixed_knock_limit or 0)


def rules_of(terms: Terms) -> Json:
    """What a preset holds: the terms without their money."""
    return {key: value for key, value in terms.as_json().items() if key not in ("stake", "buy_in")}
