"""A whole game's review."""

import json
import re
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from ginrummy import Game, Terms
from ginrummy.bots import make_bot
from ginrummy.coach import judge, review
from ginrummy.coach.reviews import decision_at, decisions_of, is_worded, render_review, stored_review
from ginrummy.messages import english
from tests.coach.positions import GIN_ON_OFFER, games_in_play, played
from tests.messages.test_catalogue import TEMPLATES

SAME_VIEW = GIN_ON_OFFER[0], "5C 6C 7C 8C 6H 7H 8H 9H TH 2D", GIN_ON_OFFER[2]


def test_the_verdict_does_not_depend_on_hidden_cards():
    first, second = (review(played(deck, "take", "discard TC"), 0) for deck in (GIN_ON_OFFER, SAME_VIEW))
    assert first == second
    assert [(each["move"], each["best"]) for each in first["decisions"]] == [(0, "take"), (1, "knock KD")]
    assert first["costliest"] == [1]


def test_a_finished_deal_is_split_into_luck_and_skill_alike_for_both_seats():
    *_, game = games_in_play(2, ("beginner", "expert"))
    progress = []
    novice, expert = review(game, 0, progress.append), review(game, 1)
    split, (_, winner, points) = novice["luck_and_skill"], game.deals[0].score
    assert split["luck"] + split["skill"] == split["margin"] == (points if winner == 0 else -points)
    assert split["lost"] == round(sum(each["loss"] for each in novice["decisions"]))
    assert split["skill"] == -expert["luck_and_skill"]["skill"] < 0
    assert novice["accuracy"] < expert["accuracy"] <= 100
    assert progress == sorted(progress)
    assert progress[-1] == 1

    losses = sorted((each["loss"] for each in novice["decisions"] if each["kind"]), reverse=True)
    assert [novice["decisions"][number]["loss"] for number in novice["costliest"]] == losses[:3]
    assert sum(kind["count"] for kind in novice["kinds"]) == len(losses)


@pytest.mark.parametrize(
    "terms", [{"game": "first-to-knock"}, {"target": 20}, {"game": "money", "target": 20}]
)
def test_the_chance_to_win_ends_at_certainty_with_a_winning_gin(terms):
    chart = review(played(GIN_ON_OFFER, "take", "knock KD", **terms), 0)["chart"]
    assert chart["shows"] == "chance"
    assert chart["points"][1:] == [{"deal": 0, "move": move, "value": 1} for move in (1, None)]


def test_purse_play_has_no_target_so_its_chart_shows_the_lead():
    chart = review(played(GIN_ON_OFFER, "take", "knock KD", game="purse"), 0)["chart"]
    assert chart["shows"] == "lead"
    assert chart["points"][-1]["value"] > 25


def test_a_stored_review_holds_no_english_and_is_worded_when_it_is_read():
    game = played(GIN_ON_OFFER, "take", "discard TC")
    text = json.dumps(stored_review(game, 0), ensure_ascii=False)
    moves_removed = re.sub(r'"(discard|knock) \w\w"', '""', text)
    assert [
        each for each in re.findall(r'"(.*?)"', moves_removed) if not re.fullmatch(r"[\w.-]*", each)
    ] == []
    stored = json.loads(text)
    assert not is_worded(stored)
    first, _ = render_review(stored, english())["decisions"]
    assert first == {"deal": 0, "move": 0, **judge(played(GIN_ON_OFFER).view(0), "take").as_json()}
    assert first["advice"]["text"].startswith("Classic advice")
    assert stored == json.loads(text)


def test_a_review_that_was_stored_in_english_is_read_as_it_was_written():
    worded = review(played(GIN_ON_OFFER, "take"), 0)
    worded["decisions"][0]["reason"] = "Taking Q♣ was best. It gives you {the meld}."
    assert is_worded(worded)
    assert json.dumps(render_review(worded, english())) == json.dumps(worded)


def test_every_key_that_a_review_can_store_keeps_its_words_and_placeholders():
    """Reviews in people's databases hold these. Add a new key to the file, and never change or remove one."""
    frozen = json.loads(Path(__file__).with_name("stored_keys.json").read_text("utf-8"))
    storable = re.compile(r"coach\.(reason|advice|verdict|mistake|move\.(?!hint|second))")
    fields = {
        key: {
            f"{name}:{spec}".rstrip(":")
            for each in templates
            for _, name, spec, _ in Formatter().parse(each)
            if name
        }
        for key, templates in TEMPLATES.items()
        if storable.match(key)
    }
    assert fields == {key: set(names.split()) for key, names in frozen.items()}


def test_a_game_with_no_moves_or_a_resignation_is_reviewed_as_far_as_it_goes():
    assert review(Game.start(), 0)["accuracy"] is None
    resigned = review(played(GIN_ON_OFFER, "take", game="purse").resign(0), 0)
    assert (len(resigned["decisions"]), resigned["luck_and_skill"]["margin"]) == (1, 0)


def test_a_decision_in_a_later_deal_is_found_with_the_score_as_it_stood():
    game, bot, shuffler = Game.start(Terms(target=500)), make_bot("simple", 0), Random(0)
    for _ in range(3):
        game = game.deal(shuffler)
        while game.turn is not None:
            game = game.play(bot.choose(game.view(game.turn)))
    *_, last = decisions_of(game)
    assert any(last.view.score)
    assert decision_at(game, last.view.seat, 2, last.move) == last
