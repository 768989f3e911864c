"""The named sets of rules that are offered first. The catalogue has `preset.NAME.label` and `.hint`."""

from ginrummy.rules.house_rules import HouseRules
from ginrummy.rules.scoring.classic import Classic
from ginrummy.rules.scoring.hollywood import Hollywood
from ginrummy.rules.terms import Terms

PRESETS = {
    "standard": Terms(),
    Classic.name: Terms(game=Classic.name),
    "oklahoma": Terms("oklahoma", Classic.name, 150, house=HouseRules(spades_double=True, extra_boxes=True)),
    Hollywood.name: Terms(game=Hollywood.name),
    "straight": Terms("straight"),
}
