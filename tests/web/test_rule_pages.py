"""Pages show each game type and house rule that is declared."""

import json
import re
from html import unescape

import httpx
import pytest

from ginrummy.rules.house_rules import HOUSE_RULES, HouseRules
from ginrummy.rules.scoring import GAME_TYPES


@pytest.fixture(scope="module")
def page(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        yield lambda path: unescape(client.get(path).raise_for_status().text)


@pytest.mark.parametrize("select", ["game", "filter-game"])
def test_the_form_and_the_lobbys_filter_offer_every_game_type(page, select):
    options = page("/lobby").split(f'<select id="{select}"')[1].split("</select>")[0]
    assert re.findall(r'<option value="([^"]+)"', options) == list(GAME_TYPES)


def test_the_form_has_a_field_for_every_house_rule_with_its_limits(page):
    form = page("/")
    assert sorted(re.findall(r'data-house-rule="(\w+)"', form)) == sorted(HOUSE_RULES)
    for name, rule in HOUSE_RULES.items():
        if rule.kind == "number":
            assert re.search(f'name="{name}"[^>]* min="{rule.minimum}" max="{rule.maximum}"', form)


def test_how_to_play_explains_every_game_type_and_house_rule(page):
    text = page("/learn/game-types")
    for each in (*GAME_TYPES.values(), *HOUSE_RULES.values()):
        assert f">{each.label}</" in text
    paragraphs = [each.help(HouseRules()) for each in GAME_TYPES.values()]
    for paragraph in (*paragraphs, *(rule.help for rule in HOUSE_RULES.values())):
        assert str(paragraph) in text


def test_scripts_are_told_each_game_types_traits_and_defaults(page):
    told = json.loads(re.search(r'<script id="rules"[^>]*>(.*?)</script>', page("/fair"))[1])
    assert told["gameTypes"].keys() == GAME_TYPES.keys()
    assert [rule["name"] for rule in told["houseRules"]] == list(HOUSE_RULES)
    classic, purse = told["gameTypes"]["classic"], told["gameTypes"]["purse"]
    assert (classic["ending"], classic["paysEachDeal"]) == (
        "The game ends when a player reaches {target}.",
        False,
    )
    assert (purse["ending"], purse["paysEachDeal"]) == ("Play goes on until a player leaves.", True)
    assert (classic["houseDefaults"]["must_gin"], purse["houseDefaults"]["must_gin"]) == (True, False)
