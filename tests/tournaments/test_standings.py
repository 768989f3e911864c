"""Margins, places, seasons and prizes."""

from dataclasses import astuple
from random import Random

import pytest

from ginrummy.tournaments.prizes import payouts, place_prizes
from ginrummy.tournaments.results import Pair, Result, Round, margin
from ginrummy.tournaments.standings import Standing, knockout_standings, season_standings, standings
from tests.tournaments.test_pairing import RESULTS, field


def test_a_margin_is_at_most_the_limit_and_giving_up_counts_the_most():
    assert [margin(points, 100) for points in ((104, 61), (0, 140), (140, 0))] == [43, -100, 100]
    assert margin((90, 0), 150, given_up_by=0) == -150
    assert margin((0, 90), 150, given_up_by=1) == 150


def test_byes_walkovers_ties_and_open_games():
    rounds = [
        Round((Pair(("a", "b"), Result(0, 43)), Pair(("c", "d"), Result(1, played=False))), ("e",)),
        Round((Pair(("a", "e"), Result(None)), Pair(("b", "d"), Result(None, played=False)))),
        Round((Pair(("a", "d")),), ("b",)),
    ]
    assert [astuple(row) for row in standings("abcde", rounds)] == [
        ("a", 1, 1.5, 43, 2.5),
        ("e", 2, 1.5, 0, 1.5),
        ("d", 3, 1, 0, 0),
        ("b", 4, 1, -43, 1.5),
        ("c", 5, 0, 0, 0),
    ]


def counted_by_hand(entrant, rounds):
    games = [
        (pair.entrants.index(entrant), pair)
        for each in rounds
        for pair in each.pairs
        if entrant in pair.entrants
    ]
    real = [(seat, pair) for seat, pair in games if pair.result.played]
    wins = sum(entrant in each.byes for each in rounds) + sum(pair.result.winner == s for s, pair in games)
    wins += sum(pair.result.winner is None for _, pair in real) / 2
    margins = sum(pair.result.margin * (-1) ** seat for seat, pair in real)
    return wins, margins, [pair.entrants[1 - seat] for seat, pair in real]


def test_a_place_is_one_more_than_the_number_who_did_better():
    chance, shared = Random(7), 0
    for _ in range(200):
        entrants, rounds = field(chance.randint(2, 9)), []
        for _ in range(chance.randint(0, 5)):
            drawn = chance.sample(entrants, chance.randint(2, len(entrants)))
            pairs = [Pair(two, chance.choice(RESULTS)) for two in zip(drawn[::2], drawn[1::2], strict=False)]
            rounds.append(Round(tuple(pairs), tuple(drawn[2 * len(pairs) :])))
        counted = {entrant: counted_by_hand(entrant, rounds) for entrant in entrants}
        figures = {
            entrant: (wins, margins, sum(counted[opponent][0] for opponent in opponents))
            for entrant, (wins, margins, opponents) in counted.items()
        }
        expected = [
            Standing(entrant, 1 + sum(other > own for other in figures.values()), *own)
            for entrant, own in figures.items()
        ]
        assert standings(entrants, rounds) == sorted(expected, key=lambda row: row.place)
        shared += len({row.place for row in expected}) < len(entrants)
    assert shared > 20


def test_a_knockouts_champion_is_first_even_if_an_earlier_game_is_corrected_to_a_loss():
    semifinals = Round((Pair(("a", "d"), Result(1, -90)), Pair(("b", "c"), Result(0, 80))))
    final = Round((Pair(("a", "b"), Result(0, 5)),))
    assert [row.id for row in knockout_standings("abcd", [semifinals, final])] == list("adbc")


def test_a_season_adds_wins_and_margins():
    january = [Standing("ann", 1, 2.5, 90, 3), Standing("bo", 2, 1, -20, 4)]
    february = [Standing("cy", 1, 3, 70, 1), Standing("bo", 2, 2, 90, 5), Standing("ann", 3, 0.5, -10, 5)]
    assert [astuple(row) for row in season_standings([january, february])] == [
        ("ann", 1, 3, 80, 2),
        ("bo", 2, 3, 70, 2),
        ("cy", 2, 3, 70, 1),
    ]


@pytest.mark.parametrize(
    ("places", "paid"),
    [
        ({"a": 4, "b": 3, "c": 2, "d": 1}, {"d": 501, "c": 300, "b": 200}),
        ({"a": 3, "b": 1, "c": 1, "d": 4}, {"b": 401, "c": 400, "a": 200}),
        ({"a": 3, "b": 3, "c": 1, "d": 2, "e": 3}, {"c": 501, "d": 300, "a": 67, "b": 67, "e": 66}),
        ({"a": 2, "b": 1}, {"b": 626, "a": 375}),
    ],
)
def test_tied_places_share_their_prizes_with_odd_pence_to_the_earlier_entrant(places, paid):
    assert payouts(1001, [50, 30, 20], places) == paid


def test_the_whole_pot_is_always_paid():
    chance = Random(3)
    for _ in range(300):
        places = {entrant: chance.randint(1, 4) for entrant in field(chance.randint(1, 8))}
        pot, shares = chance.randint(0, 5000), [chance.randint(1, 60) for _ in range(chance.randint(1, 5))]
        assert (
            sum(payouts(pot, shares, places).values()) == pot == sum(place_prizes(pot, shares, len(places)))
        )
