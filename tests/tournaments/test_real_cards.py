"""Whole tournaments with real cards, through the API."""

from collections import Counter
from itertools import combinations

import pytest

from tests.tournaments.hall import paired_in


def test_a_round_robin_of_five_has_five_rounds_ten_games_and_one_bye_each(hall):
    event = hall.run(walk_ins="ABCDE", format="round-robin")
    rounds = [event.play_round() for _ in range(5)]
    ids = list(event.statuses())
    met = Counter(tuple(sorted(pair["entrants"])) for each in rounds for pair in each["pairs"])
    assert met == Counter(combinations(ids, 2))
    assert sorted(bye for each in rounds for bye in each["byes"]) == ids
    assert event["status"] == "finished"
    assert [(row["name"], row["place"], row["wins"], row["margin"]) for row in event["standings"]] == [
        ("A", 1, 5, 160),
        ("B", 2, 4, 80),
        ("C", 3, 3, 0),
        ("D", 4, 2, -80),
        ("E", 5, 1, -160),
    ]


def test_while_one_game_goes_on_there_is_no_next_round_and_no_final_standing(hall):
    event = hall.run(walk_ins="ABCD", rounds=2)
    first = event.pair()
    assert event.do("POST", "/rounds", round=1)["rounds"] == [first]
    assert event.score(0, [104, 61])["winner"] == 0
    for path, body in (("/rounds", {"round": 2}), ("/finish", {})):
        assert event.refusal("POST", path, **body) == (409, "round-open")
    event.score(1, [0, 100])
    assert event.refusal("POST", "/rounds", round=3) == (409, "wrong-round")
    event.pair()
    event.score(0, [100, 0])
    assert event["status"] == "playing"
    assert event.refusal("POST", "/confirm") == (409, "not-finished")
    event.score(1, [100, 0])
    assert event["status"] == "finished"
    assert event.refusal("POST", "/rounds", round=3) == (409, "tournament-over")


@pytest.mark.parametrize(
    ("terms", "body", "expected"),
    [
        ({}, {"points": [104, 61]}, [(1, 43), (0, -43)]),
        ({}, {"points": [70, 70]}, [(0.5, 0), (0.5, 0)]),
        ({"game": "money"}, {"points": [104, 99], "winner": 1}, [(0, 5), (1, -5)]),
        ({"target": 50}, {"points": [0, 120]}, [(0, -50), (1, 50)]),
        ({"game": "first-to-knock", "target": 50}, {"points": [130, 0]}, [(1, 100), (0, -100)]),
        ({}, {"points": [90, 10], "resigned": 0}, [(0, -100), (1, 100)]),
        ({}, {"absent": [1]}, [(1, 0), (0, 0)]),
        ({}, {"absent": [0, 1]}, [(0, 0), (0, 0)]),
    ],
)
def test_what_a_score_counts_for(hall, terms, body, expected):
    event = hall.run(hall.organiser, "AB", terms=terms)
    event.pair()
    pair = event.score(0, **body)
    assert [event.figures()[each][:2] for each in pair["entrants"]] == expected


def test_two_who_are_level_on_wins_are_shown_the_figure_that_parts_them(hall):
    event = hall.run(walk_ins="ABCD", rounds=1)
    event.pair()
    event.score(0, [100, 90])
    event.score(1, [100, 20])
    assert [(row["place"], row["wins"], row["margin"]) for row in event["standings"][:2]] == [
        (1, 1, 80),
        (2, 1, 10),
    ]


def test_a_swiss_plays_at_most_one_round_fewer_than_its_entrants(hall):
    event = hall.run(walk_ins="A", rounds=5)
    assert event.refusal("POST", "/rounds", round=1) == (409, "too-few-entrants")
    for name in "BC":
        event.do("POST", "/entrants", name=name)
    assert (event["rounds_wanted"], event["round_count"]) == (5, 2)
    event.play_round()
    event.play_round()
    assert event["status"] == "finished"


def test_a_latecomer_enters_a_swiss_until_its_last_round_is_paired(hall):
    event = hall.run(walk_ins="ABCD", rounds=2)
    event.play_round()
    event.do("POST", "/entrants", name="Late")
    assert event.figures()["e5"] == (0, 0, 0)
    assert "e5" in paired_in(event.pair())
    assert not event["takes_entries"]
    assert event.refusal("POST", "/entrants", name="Later") == (409, "entries-closed")


@pytest.mark.parametrize("kind", ["round-robin", "knockout"])
def test_other_formats_take_nobody_once_they_start(hall, kind):
    event = hall.run(walk_ins="ABCD", format=kind)
    event.pair()
    assert event.refusal("POST", "/entrants", name="Late") == (409, "entries-closed")


def test_one_who_withdraws_misses_a_round_and_returns_keeps_their_earlier_result(hall):
    event = hall.run(players=5, rounds=3)
    event.play_round()
    before = event.figures()["e1"][:2]
    event.do("DELETE", "/entrants/e1", event.players["e1"])
    assert "e1" not in paired_in(event.play_round())
    assert event.enter(event.players["e1"]) == "e1"
    assert before[0] == 1
    assert event.figures()["e1"][:2] == before
    assert "e1" in paired_in(event.pair())


def test_withdrawing_before_the_start_leaves_no_trace(hall):
    event = hall.run(walk_ins="AB")
    event.do("DELETE", "/entrants/e1")
    event.do("DELETE", "/entrants/e2")
    assert (event["status"], event["entrants"], event["standings"]) == ("open", [], [])


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "knockout"])
def test_when_everyone_withdraws_the_tournament_ends(hall, kind):
    event = hall.run(walk_ins="ABCD", format=kind)
    event.pair()
    for number in (1, 2, 3):
        assert event["status"] == "playing"
        event.do("DELETE", f"/entrants/e{number}")
    assert event["status"] == "finished"
    assert event.do("DELETE", "/entrants/e4")["entrants"][3]["status"] == "withdrawn"
    assert [(pair["how"], abs(pair["margin"])) for pair in event["rounds"][0]["pairs"]] == [
        ("resigned", 100)
    ] * 2


def test_in_a_round_robin_the_absent_give_walkovers_until_they_are_back(hall):
    event = hall.run(walk_ins="ABCD", format="round-robin")
    away = event.pair()["pairs"][0]["entrants"][1]
    event.score(0, absent=[1])
    event.score(1, [100, 0])
    theirs = next(pair for pair in event.play_round()["pairs"] if away in pair["entrants"])
    assert (theirs["how"], theirs["entrants"][1 - theirs["winner"]]) == ("walkover", away)
    event.do("POST", f"/entrants/{away}/return")
    assert [pair["points"] for pair in event.pair()["pairs"]] == [None, None]


def test_a_correction_moves_the_standings_names_its_maker_and_leaves_later_rounds_alone(hall):
    event = hall.run(walk_ins="ABCD")
    pair = event.pair()["pairs"][0]
    for _ in range(2):
        assert event.score(0, [100, 60])["corrections"] == []
    event.score(1, [100, 0])
    second = event.pair()
    event.do("PUT", "/rounds/1/pairs/0", hall.organiser, points=[60, 100])
    (correction,) = event["rounds"][0]["pairs"][0]["corrections"]
    assert (correction["by"]["id"], correction["before"]["points"]) == (hall.organiser.id, [100, 60])
    assert [event.figures()[each][:2] for each in pair["entrants"]] == [(0, -40), (1, 40)]
    assert event["rounds"][1] == second


def test_correcting_a_walkover_brings_the_absent_player_back(hall):
    event = hall.run(walk_ins="ABCD")
    event.pair()
    away = event.score(0, absent=[0])["entrants"][0]
    assert event.statuses()[away] == "absent"
    event.score(0, [100, 3])
    assert event.statuses()[away] == "in"


def test_a_score_stands_once_both_players_have_sent_it(hall):
    event = hall.run(players=4)
    one, other = (event.players[each] for each in event.pair()["pairs"][0]["entrants"])
    outsider = event.players[event["rounds"][0]["pairs"][1]["entrants"][0]]
    path = "/rounds/1/pairs/0"

    def sent(action, by, **body):
        return event.do("POST", f"{path}/{action}", by, **body)["rounds"][0]["pairs"][0]

    def calls(player):
        return [(each["kind"], each["table_number"]) for each in player.ok("GET", "/me/inbox")["tournaments"]]

    assert calls(one) == [("pairing", 1)]
    assert event.refusal("POST", f"{path}/dispute", other) == (409, "no-report")
    assert event.refusal("POST", f"{path}/report", outsider, points=[1, 100]) == (403, "not-your-game")
    assert event.refusal("POST", f"{path}/report", one, absent=[1]) == (403, "not-director")
    for _ in range(2):
        assert sent("report", one, points=[104, 61])["points"] is None
    assert (calls(one), calls(other)) == ([], [("confirm", None)])
    assert sent("dispute", other)["disputed"]
    assert [each["points"] for each in sent("report", other, points=[104, 71])["reports"]] == [
        [104, 61],
        [104, 71],
    ]
    for _ in range(2):
        pair = sent("report", one, points=[104, 71], winner=0)
        assert (pair["points"], pair["reports"], pair["disputed"]) == ([104, 71], [None, None], False)
    assert event.refusal("POST", f"{path}/report", other, points=[0, 100]) == (409, "already-scored")


def test_a_knockout_gives_the_top_seeds_byes_and_needs_a_winner_of_each_game(hall):
    event = hall.run(walk_ins="ABCDEF", format="knockout")
    first = event.pair()
    assert (sorted(first["byes"]), event["round_count"]) == (["e1", "e2"], 3)
    assert event.refusal("PUT", "/rounds/1/pairs/0", points=[50, 50]) == (422, "tied-knockout")
    assert event.score(0, [50, 50], winner=1)["goes_on"] == "e5"
    # Neither came, so the higher seed goes on, but with no win.
    assert event.score(1, absent=[0, 1])["goes_on"] == "e3"
    event.do("POST", "/entrants/e3/return")
    assert [pair["entrants"] for pair in event.play_round()["pairs"]] == [["e1", "e5"], ["e2", "e3"]]
    assert event.play_round()["pairs"][0]["entrants"] == ["e1", "e2"]
    assert (event["status"], [row["id"] for row in event["standings"][:2]]) == ("finished", ["e1", "e2"])


def test_a_finalist_whose_opponent_withdraws_has_won(hall):
    event = hall.run(walk_ins="ABCD", format="knockout")
    event.play_round()
    event.do("DELETE", "/entrants/e1")
    assert (event["status"], event["standings"][0]["id"]) == ("finished", "e2")


def test_a_director_can_change_the_plan_or_end_early(hall):
    event = hall.run(walk_ins="ABCDEF", rounds=4, break_seconds=600)
    event.play_round()
    assert event["next_round_at"] - event["now"] == pytest.approx(600_000, abs=60_000)
    event.do("PATCH", name="  Spring\nnight ", break_seconds=None)
    assert (event["name"], event["next_round_at"], event["rounds_wanted"]) == ("Spring night", None, 4)
    event.play_round()
    assert event.refusal("PATCH", rounds=1) == (422, "bad-options")
    assert event.refusal("PATCH", starts_at=event["now"]) == (409, "already-started")
    assert event.do("POST", "/finish")["status"] == "finished"


def ladder(event):
    return "".join(row["name"] for row in event["standings"])


def test_a_challenger_who_wins_climbs_half_the_gap_as_it_then_stands(hall):
    event = hall.run(walk_ins="ABCDEFG", format="ladder")
    assert event.refusal("POST", "/challenges", challenger="e7", opponent="e1") == (422, "out-of-reach")
    assert event.refusal("POST", "/challenges", challenger="e2", opponent="e3") == (422, "out-of-reach")
    for _ in range(2):
        event.do("POST", "/challenges", challenger="e7", opponent="e2")
    assert event.refusal("POST", "/challenges", challenger="e3", opponent="e2") == (409, "in-a-challenge")
    assert event.refusal("POST", "/challenges", challenger="e7", opponent="e6") == (409, "in-a-challenge")
    event.do("POST", "/challenges", challenger="e3", opponent="e1")
    event.do("POST", "/challenges/1/decline")
    assert ladder(event) == "ACBDEFG"
    event.do("POST", "/challenges/0/accept")
    assert event.refusal("DELETE", "/challenges/0") == (409, "already-answered")
    event.score(0, [100, 40])
    assert (ladder(event), event.figures()["e7"]) == ("ACBDGEF", (1, 60, 0))
    event.score(0, [40, 100])
    assert (ladder(event), event.figures()["e7"]) == ("ACBDEFG", (0, -60, 0))
    assert event.refusal("POST", "/rounds", round=1) == (422, "no-rounds")


def test_leaving_a_ladder_declines_a_challenge_and_one_who_returns_starts_at_the_bottom(hall):
    event = hall.run(walk_ins="ABCD", format="ladder")
    event.do("POST", "/challenges", challenger="e4", opponent="e1")
    event.do("DELETE", "/entrants/e1")
    assert ladder(event) == "DBC"
    event.do("POST", "/entrants", name="a")
    assert (ladder(event), event["status"]) == ("DBCA", "playing")
