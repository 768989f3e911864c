"""A house rule is declared once, and the rest follows from that."""

from pathlib import Path

import pytest

from ginrummy import GinError, Terms
from ginrummy.rules import house_rules
from ginrummy.rules.house_rules import HOUSE_RULES
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.scoring.match import MatchPlay
from tests.rules.new_rules import declare_new_rules, new_terms


def names(game_types):
    return ", ".join(f"`{each.name}`" for each in game_types)


def manual_row(rule):
    if rule.kind == "number":
        values, default = f"{rule.minimum:,} to {rule.maximum:,}", str(rule.default or "The variant's")
    elif rule.kind == "choice":
        values, default = ", ".join(f"`{choice}`" for choice in rule.choices), f"`{rule.default}`"
    else:
        on = rule.on_by_default_in
        values, default = (
            "On or off",
            "On" if on == rule.game_types else f"On in {names(on)} only" if on else "Off",
        )
    only = f" Only in {names(rule.game_types)}." if len(rule.game_types) < len(GAME_TYPES) else ""
    return f"| `{rule.name}` | {rule.help}{only} | {values} | {default} |"


def test_the_manual_lists_each_rule_as_it_is_declared():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    section = manual.split("\n## House rules\n")[1].split("\n## ")[0]
    listed = [line for line in section.splitlines() if line.startswith("| `")]
    declared = [manual_row(rule) for rule in HOUSE_RULES.values()]
    assert listed == declared, "docs/rules.md should list:\n" + "\n".join(declared)


@pytest.mark.parametrize("rule", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_each_rule_has_its_words_and_defaults_that_it_accepts(rule):
    options = map(rule.option, rule.choices) if rule.kind == "choice" else []
    hints = [rule.hint] if rule.kind == "switch" else []
    for message in (rule.label, rule.help, *rule.summaries().values(), *options, *hints):
        assert str(message)
    for default in {rule.default_in(game_type) for game_type in GAME_TYPES.values()} - {None}:
        assert rule.check(default) == default


def test_a_new_rule_is_written_only_while_it_differs_from_its_default(monkeypatch):
    before = Terms(game="classic").as_json()
    declare_new_rules(monkeypatch)
    assert new_terms("classic").as_json() == new_terms("classic", box_bonus=25).as_json() == before
    changed = new_terms("classic", box_bonus=0, jokers=True)
    assert changed.as_json()["house"] == before["house"] | {"box_bonus": 0, "jokers": True}
    assert Terms.from_json(changed.as_json()) == changed


def test_a_rule_is_checked_in_every_game_type_and_ignored_where_it_has_no_use(monkeypatch):
    declare_new_rules(monkeypatch)
    assert new_terms("match", box_bonus=0) == new_terms("match")
    with pytest.raises(GinError, match="box_bonus must be a whole number from 0 to 50, not “51”"):
        new_terms("match", box_bonus=51)


def test_a_game_type_cannot_have_a_default_that_would_never_apply(monkeypatch):
    monkeypatch.setattr(MatchPlay, "house_defaults", {"spades_double": True})
    with pytest.raises(TypeError, match="spades_double"):
        house_rules._declarations()
