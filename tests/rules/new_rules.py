"""House rules that a later version might declare."""

from dataclasses import dataclass

from ginrummy import HouseRules
from ginrummy.rules import terms
from ginrummy.rules.house_rules import HOUSE_RULES, Number, Switch
from ginrummy.rules.scoring.classic import Classic


@dataclass(frozen=True)
class WithNewRules(HouseRules):
    box_bonus: int = 25
    jokers: bool = False


def declare_new_rules(monkeypatch):
    monkeypatch.setattr(terms, "HouseRules", WithNewRules)
    monkeypatch.setitem(
        HOUSE_RULES, "box_bonus", Number(0, 50, used_by=(Classic,), name="box_bonus", default=25)
    )
    monkeypatch.setitem(HOUSE_RULES, "jokers", Switch(name="jokers", default=False))


def new_terms(game="match", **house):
    return terms.Terms.from_json({"game": game, "house": house})
