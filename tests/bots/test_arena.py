import numpy as np
import pytest

from ginrummy import GinError, Terms, load_record, make_bot, replay
from ginrummy.bots.arena import play_match
from ginrummy.bots.arena.intervals import Ratio
from ginrummy.bots.kernel_state import kernel_can_play
from ginrummy.rules.house_rules import HOUSE_RULES
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.scoring.match import MatchPlay
from tests.bots.positions import TABLES
from tests.rules.new_rules import declare_new_rules, new_terms


def figures(report):
    return report.as_json() | {"seconds": None}


@pytest.mark.parametrize("terms", TABLES)
@pytest.mark.parametrize("players", [("beginner", "simple"), ("club", "expert")])
def test_the_kernel_plays_the_same_games_as_the_referee(players, terms, tmp_path):
    """Asking for records moves a match onto the referee, where the bots see only views."""
    match = {"games": 12, "terms": terms, "seed": 5}
    assert figures(play_match(*players, **match)) == figures(play_match(*players, **match, records=tmp_path))


def test_master_searches_alike_in_the_kernel_and_from_views(tmp_path):
    match = {"games": 2, "terms": Terms(target=20), "seed": 5}
    assert figures(play_match("master", "club", **match)) == figures(
        play_match("master", "club", **match, records=tmp_path)
    )


@pytest.mark.parametrize("players", [("simple", "club"), ("expert", "club")])
def test_a_seed_gives_one_result_on_any_number_of_cores(players):
    games = 3501 if "simple" in players else 151
    one, three, other = (
        figures(play_match(*players, games=games, seed=seed, workers=workers))
        for seed, workers in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three
    assert one["deals"] != other["deals"]
    assert sum(one["wins"]) == games


def test_each_shuffle_is_played_from_both_seats_and_the_records_replay(tmp_path):
    report = play_match("club", "simple", games=4, seed=1, records=tmp_path)
    records = [load_record(path) for path in sorted(tmp_path.iterdir())]
    decks = [record["deals"][0]["deck"] for record in records]
    assert decks[0] == decks[1] != decks[2] == decks[3]
    assert [record["names"] for record in records[:2]] == [["club", "simple"], ["simple", "club"]]
    winners = [record["names"][replay(record).result.winner] for record in records]
    assert [winners.count("club"), winners.count("simple")] == report.wins


def test_the_pairing_cancels_the_luck_of_the_cards():
    report = play_match("expert", "expert", games=100, seed=1)
    assert report.wins == [50, 50]
    assert report.points_per_deal == (0, (0, 0))
    # A hundred unpaired games would give 0.40 to 0.60.
    assert 0.46 < report.win_rate.interval[0] < 0.5


def test_the_ways_a_deal_can_end_add_up():
    rates = play_match("club", "beginner", games=200, seed=1, terms=Terms("oklahoma")).rates
    shares = [*rates["gin"], *rates["knock"], *rates["undercut"], rates["void"]]
    assert min(shares) > 0
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("pair_shares", [(0.25, 0.5, 0.25), (0.05, 0.8, 0.15), (0.3, 0.0, 0.7)])
def test_intervals_hold_the_truth_19_times_in_20_however_the_pairs_are_tied(pair_shares):
    random, truth, held = np.random.default_rng(0), pair_shares[1] / 2 + pair_shares[2], np.zeros(2)
    for _ in range(1000):
        ratio = Ratio()
        ratio.add(random.choice([0.0, 1.0, 2.0], 200, p=pair_shares), np.full(200, 2.0))
        held += [low <= truth <= high for _, (low, high) in (ratio.estimate(), ratio.share_estimate())]
    assert held.tolist() == pytest.approx([950, 950], abs=22)


def test_a_python_object_plays_the_games_that_its_name_would():
    as_object, by_name = (
        figures(play_match(player, "club", games=4, seed=1)) for player in (make_bot("expert"), "expert")
    )
    assert as_object == by_name


@pytest.mark.parametrize(
    ("player", "options", "cause"),
    [
        ("wizard", {}, "No bot is called"),
        (object(), {}, "is no player"),
        ("cmd:", {}, "needs a command"),
        ("cmd:no-such-program", {}, "Found no program"),
        ("cmd:'unclosed", {}, "Cannot read the command"),
        ("club", {"games": 0}, "number of games"),
        ("club", {"workers": 0}, "workers"),
        ("club", {"timeout_seconds": float("nan")}, "time-out"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(player, options, cause):
    with pytest.raises(GinError, match=cause):
        play_match(player, "simple", **options)


def extremes(rule):
    if rule.kind == "number":
        return rule.minimum, rule.maximum
    return rule.choices if rule.kind == "choice" else (False, True)


@pytest.mark.parametrize("game", GAME_TYPES)
def test_every_game_type_and_house_rule_comes_out_as_it_does_on_the_referee(game, tmp_path):
    houses = [{name: value} for name, rule in HOUSE_RULES.items() for value in extremes(rule)]
    for house in houses:
        match = {
            "games": 2,
            "terms": Terms.from_json({"game": game, "target": 60, "house": house}),
            "seed": 5,
        }
        fast, refereed = (play_match("simple", "club", **match, records=each) for each in (None, tmp_path))
        assert figures(fast) == figures(refereed), house


def test_a_game_type_that_the_kernel_does_not_know_is_played_on_the_referee(monkeypatch):
    class FourDeals(MatchPlay):
        name = "four-deals"

        def is_over(self, pad):
            return len(pad.wins) == 4

    monkeypatch.setitem(GAME_TYPES, FourDeals.name, FourDeals())
    report = play_match("simple", "club", games=4, seed=1, terms=Terms(game="four-deals", target=1))
    assert round(report.deals * (1 - report.rates["void"])) == 4 * 4


def test_a_house_rule_that_the_kernel_does_not_know_is_played_on_the_referee(monkeypatch):
    declare_new_rules(monkeypatch)
    monkeypatch.setattr(Terms, "is_doubled", lambda terms, upcard: terms.house.jokers)
    plain, doubled = (
        play_match("simple", "club", games=6, seed=1, terms=new_terms("first-to-knock", jokers=jokers))
        for jokers in (False, True)
    )
    assert doubled.points_per_deal.mean == 2 * plain.points_per_deal.mean != 0
    assert kernel_can_play(new_terms(jokers=False))
