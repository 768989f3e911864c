from decimal import Decimal

import numpy as np
import pytest

from ginrummy import GinError, Terms, tally
from ginrummy.rules.rake import DEFAULT_BANDS, rake_on
from ginrummy.rules.score_pad import ScorePad, add_wins
from tests.rules.tallies import TALLIES, result_json


@pytest.mark.parametrize(("wins", "terms", "result"), TALLIES.values(), ids=TALLIES)
def test_the_result_of_a_game(wins, terms, result):
    entries = [win.split(":") for win in wins.split()]
    deals = [(int(seat), int(points), *how[:1], *map(bool, how[1:])) for seat, points, *how in entries]
    assert tally(deals, Terms(**terms)).as_json() == result_json(result)
    swapped = tally([(1 - seat, *rest) for seat, *rest in deals], Terms(**terms))
    assert ([*swapped.totals[::-1]], [*swapped.payout[::-1]]) == result[1:3]


def test_there_is_no_result_until_the_target_is_reached():
    assert tally([(0, 99), (1, 99)]) is None
    assert tally(np.array([(0, 99), (0, 1)])).totals == (100, 0)


def test_money_play_shows_five_parts():
    pad = add_wins(ScorePad.start(Terms(game="money")), [(0, 60), (0, 44)])
    assert {line.label: line.points[0] for line in pad.lines} == {
        "Rounds won": 2,
        "Game points": 104,
        "Line bonus": 50,
        "Target bonus": 100,
        "Zero-point bonus": 100,
    }


@pytest.mark.parametrize(
    ("wins", "terms", "cause"),
    [
        ([(0, 100), (1, 5)], {}, "Deal 2: The game is already over"),
        ([(0, 5), (0, 5)], {"game": "purse", "stake": 10, "buy_in": 50}, "Deal 2: The game is already over"),
        ([(2, 5)], {}, "Deal 1: The seat must be"),
        ([(0, 0)], {}, "Deal 1: Points must be"),
        ([(0, 30, "rummy")], {}, "Deal 1: How a deal was won must be"),
    ],
)
def test_an_impossible_list_of_deals_is_refused(wins, terms, cause):
    with pytest.raises(GinError, match=cause):
        tally(wins, Terms(**terms))


@pytest.mark.parametrize(
    ("game", "percents"),
    [
        ("match", {500: "10", 501: "7.5", 2000: "7.5", 2001: "5"}),
        ("money", {5: "10", 6: "7.5", 25: "7.5", 26: "5"}),
        ("purse", {1: "5", 100: "5"}),
    ],
)
def test_a_higher_stake_pays_a_lower_rate(game, percents):
    for stake, percent in percents.items():
        terms = Terms(game=game, stake=stake, buy_in=0 if game == "match" else 1000)
        assert DEFAULT_BANDS.percent_for(terms) == Decimal(percent)


@pytest.mark.parametrize(("winnings", "percent", "rake"), [(4, "10", 0), (25, "10", 3), (60, "7.5", 5)])
def test_rake_is_rounded_half_up(winnings, percent, rake):
    assert rake_on(winnings, Decimal(percent)) == rake


def test_terms_have_defaults_and_classic_has_its_own():
    assert Terms.from_json({}).as_json() == {
        **{"variant": "gin", "game": "match", "target": 100, "stake": 0, "buy_in": 0},
        "house": {
            **{"gin_bonus": 25, "undercut_bonus": 25, "big_gin": False, "must_gin": False},
            **{"next_dealer": "alternate", "spades_double": False},
        },
    }
    house = Terms.from_json({"game": "classic", "house": {"must_gin": False}}).house
    assert (house.big_gin, house.must_gin) == (True, False)


def test_terms_are_read_in_any_case():
    assert Terms.from_json({" Game": "First to Knock ", "TARGET": 50.0}) == Terms(
        game="first-to-knock", target=50
    )


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"varient": "gin"}, "unknown key, “varient”"),
        ({"house": {"jokers": True}}, "unknown key, “jokers”"),
        ({"variant": "hollywood"}, "one of gin, oklahoma, straight"),
        ({"target": 0}, "from 1 to 1,000"),
        ({"target": 1001}, "from 1 to 1,000"),
        ({"target": True}, "whole number"),
        ({"target": 10**5000}, "whole number"),
        ({"stake": 2.5}, "whole number"),
        ({"stake": -1}, "whole number"),
        ({"house": {"gin_bonus": -1}}, "from 0 to 100"),
        ({"house": {"undercut_bonus": 101}}, "from 0 to 100"),
        ({"house": {"big_gin": "no"}}, "true or false"),
        ({"stake": 5, "buy_in": 100}, "takes no buy-in"),
        ({"game": "money", "stake": 5, "buy_in": 4}, "at least as large"),
        ({"game": "purse", "buy_in": 100}, "needs a stake"),
        ([], "JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_terms_that_cannot_be_right_are_refused(terms, cause):
    with pytest.raises(GinError, match=cause):
        Terms.from_json(terms)
