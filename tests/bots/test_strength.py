"""The ladder's claims. The seeds are fixed, so these fail only when a bot changes."""

import re

import pytest

from ginrummy import Terms, make_bot
from ginrummy.bots import LADDER
from ginrummy.bots.arena import play_match
from tests.bots.positions import on_turn, positions

MONEY = Terms(game="money", stake=1, buy_in=10_000)


@pytest.mark.parametrize(
    ("name", "least", "most"), [("beginner", 0.25, 0.40), ("club", 0.60, 1), ("expert", 0.80, 1)]
)
def test_each_rung_stands_where_the_room_says(name, least, most):
    rate = play_match(name, "simple", games=2000, seed=1).win_rate
    assert least < rate.interval[0] < rate.interval[1] < most
    (strength,) = (bot.strength for bot in LADDER if bot.name == name)
    assert int(re.search(r"(\d+)%", strength)[1]) == pytest.approx(100 * rate.mean, abs=2.5)


@pytest.mark.parametrize("variant", ["oklahoma", "straight"])
def test_expert_beats_club_in_the_other_variants(variant):
    assert play_match("expert", "club", games=400, seed=1, terms=Terms(variant)).win_rate.interval[0] > 0.5


def test_expert_wins_money_from_club():
    assert play_match("expert", "club", games=400, seed=1, terms=MONEY).pence_per_game.interval[0] > 0


def test_master_mostly_agrees_with_expert_but_not_always():
    views = [on_turn(game) for game in positions(name="expert")]
    agreed = [make_bot("master", 0).choose(view) == make_bot("expert").choose(view) for view in views]
    assert 0.75 < sum(agreed) / len(agreed) < 1
