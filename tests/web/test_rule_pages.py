"""Pages show each game type and house rule that is declared."""

import json
import re
from html import unescape

import httpx
import pytest

from ginrummy.rules.house_rules import HOUSE_RULES, HouseRules
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.web.pages.learn import TOPICS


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
        if rule.kind == "number" and rule.default is None:
            options = form.split(f'name="{name}"')[1].split("</select>")[0]
            values = map(str, range(rule.maximum, rule.minimum - 1, -1))
            assert re.findall(r'value="(\d*)"', options) == ["", *values]
        elif rule.kind == "number":
            assert re.search(f'name="{name}"[^>]* min="{rule.minimum}" max="{rule.maximum}"', form)


def test_how_to_play_explains_every_game_type_and_house_rule(page):
    text = page("/learn/game-types") + page("/learn/house-rules")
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


def test_scripts_have_a_phrase_and_a_sentence_for_whatever_a_table_can_change(page):
    told = json.loads(re.search(r'<script id="rules"[^>]*>(.*?)</script>', page("/fair"))[1])
    for words in told["houseRules"]:
        rule = HOUSE_RULES[words["name"]]
        defaults = {json.dumps(rule.default_in(each)).strip('"') for each in rule.game_types}
        values = {"number": ["{value}"], "switch": ["true", "false"]}.get(rule.kind) or rule.choices
        for value in (value for value in values if defaults != {value}):
            assert value in words["summaries"]
            assert re.fullmatch(r"[A-Z].{20,}\.", words["sentences"][value])
            assert ("{value}" in words["sentences"][value]) == (rule.kind == "number")


def test_how_to_play_follows_a_hollywood_series_to_its_totals(page):
    text = " ".join(re.sub("<[^>]+>", "", page("/learn/hollywood")).split())
    assert "You win 65, which goes in games 1 and 2. That ends game 1, at 105 to 30." in text
    assert "Your opponent wins 20, which goes in game 2. You win 50" in text
    assert "880 to 100" in text


def test_every_link_within_how_to_play_leads_somewhere(page):
    pages = {path: page(path) for path in ("/learn", *(f"/learn/{topic}" for topic in TOPICS))}
    links = set(re.findall(r'href="(/learn[^"#]*)#?([^"]*)"', "".join([*pages.values(), page("/")])))
    assert ("/learn/house-rules", "shutout") in links
    assert [(path, part) for path, part in links if f'id="{part or "main"}"' not in pages[path]] == []
