"""Each format's pairing. Swiss is held to a search of every possible round."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from ginrummy.tournaments.pairing import knockout, ladder, process, round_robin
from ginrummy.tournaments.pairing.lot import by_lot
from ginrummy.tournaments.pairing.swiss import pair_swiss
from ginrummy.tournaments.results import Pair, Result, Round
from ginrummy.tournaments.standings import knockout_standings, standings

NEITHER_CAME = Result(None, played=False)
RESULTS = [Result(0, 40), Result(1, -40), Result(0, 100), Result(1, -7)] * 3
RESULTS += [Result(None), Result(0, played=False), NEITHER_CAME]


def field(size):
    return [f"e{number}" for number in range(1, size + 1)]


def played(paired, result_of):
    return Round(tuple(Pair(pair.entrants, result_of(pair)) for pair in paired.pairs), paired.byes)


def everyone_in(paired):
    return sorted([*paired.byes, *(entrant for pair in paired.pairs for entrant in pair.entrants)])


def every_round(players):
    if len(players) % 2:
        for bye in players:
            for rest in every_round([other for other in players if other != bye]):
                yield Round(rest.pairs, (bye,))
    elif players:
        for partner in players[1:]:
            for rest in every_round([other for other in players[1:] if other != partner]):
                yield Round((Pair((players[0], partner)), *rest.pairs))
    else:
        yield Round(())


def faults_after(entrants, rounds):
    """Scores a round by the three aims, most important first. Less is better."""
    rows = {row.id: row for row in standings(entrants, rounds)}
    met = [set(pair.entrants) for each in rounds for pair in each.pairs]
    byes = [entrant for each in rounds for entrant in each.byes]
    return lambda paired: (
        sum(met.count(set(pair.entrants)) for pair in paired.pairs) + sum(map(byes.count, paired.byes)),
        [-rows[entrant].place for entrant in paired.byes],
        sum((rows[pair.entrants[0]].wins - rows[pair.entrants[1]].wins) ** 2 for pair in paired.pairs),
    )


def test_no_swiss_round_could_have_been_better():
    chance, forced_repeats, byes_moved_up = Random(13), 0, 0
    for night in range(120):
        entrants, rounds = field(2 + night % 8), []
        for _ in entrants[1:]:
            present = [entrant for entrant in entrants if night % 3 or chance.random() < 0.8]
            paired, faults = pair_swiss(entrants, rounds, present, str(night)), faults_after(entrants, rounds)
            assert everyone_in(paired) == sorted(present)
            assert faults(paired) == min(map(faults, every_round(present))), (night, len(rounds))
            forced_repeats += faults(paired)[0] > 0
            byes_moved_up += paired.byes not in ((), (standings(entrants, rounds)[-1].id,))
            rounds.append(played(paired, lambda _: chance.choice(RESULTS)))
    assert forced_repeats > 5
    assert byes_moved_up > 50


def test_the_first_round_is_the_lot_which_never_changes():
    assert by_lot(field(5), "hall") == ["e3", "e5", "e4", "e1", "e2"]
    paired = pair_swiss(field(5)[::-1], [], field(5), "hall")
    assert [*paired.pairs[0].entrants, *paired.pairs[1].entrants, *paired.byes] == by_lot(field(5), "hall")
    assert pair_swiss(field(5), [], field(5), "barn") != paired


@pytest.mark.anyio
async def test_a_child_process_pairs_a_large_field_the_same_way(monkeypatch):
    chance, entrants, rounds = Random(5), field(61), []
    for _ in range(3):
        rounds.append(played(pair_swiss(entrants, rounds, entrants, "s"), lambda _: chance.choice(RESULTS)))
    monkeypatch.delattr(process, "pair_swiss")
    present = set(entrants[2:])
    paired = await process.pair_swiss_aside(entrants, rounds, present, "s")
    assert paired == pair_swiss(entrants, rounds, present, "s")


@pytest.mark.parametrize("size", range(2, 15))
def test_in_a_round_robin_everyone_meets_once_and_an_odd_field_has_one_bye_each(size):
    order = field(size)
    rounds = [round_robin.pair_round_robin(order, n + 1, order) for n in range(round_robin.round_count(size))]
    assert all(everyone_in(each) == sorted(order) for each in rounds)
    games = Counter(frozenset(pair.entrants) for each in rounds for pair in each.pairs)
    assert games == Counter(map(frozenset, combinations(order, 2)))
    assert sorted(bye for each in rounds for bye in each.byes) == (sorted(order) if size % 2 else [])


def test_the_partner_of_someone_who_left_a_round_robin_has_a_bye():
    assert round_robin.pair_round_robin(field(4), 1, field(3)) == Round((Pair(("e2", "e3")),), ("e1",))


@pytest.mark.parametrize("size", range(2, 20))
def test_top_seeds_get_the_byes_and_the_top_two_meet_in_the_final(size):
    seeded, rounds = field(size), []
    for _ in range(knockout.round_count(size)):
        rounds.append(played(knockout.pair_knockout(seeded, rounds, seeded), lambda _: NEITHER_CAME))
    assert set(rounds[0].byes) == set(seeded[: 2 ** len(rounds) - size])
    assert not any(each.byes for each in rounds[1:])
    assert [pair.entrants for pair in rounds[-1].pairs] == [("e1", "e2")]
    assert [(row.id, row.place) for row in knockout_standings(seeded, rounds)[:2]] == [("e1", 1), ("e2", 2)]


def test_seeding_is_by_rating_and_then_by_entry():
    assert knockout.seed_by_rating({"a": 1500, "b": 1620.5, "c": 1500}) == ["b", "a", "c"]


def test_a_tied_knockout_game_sends_nobody_on():
    assert knockout.goes_on(Pair(("e1", "e2"), Result(None)), field(2)) is None


def test_a_knockout_keeps_its_shape_after_upsets_and_a_withdrawal():
    seeded = field(8)
    first = played(knockout.pair_knockout(seeded, [], seeded), lambda _: Result(1, -10))
    second = knockout.pair_knockout(seeded, [first], field(7))
    assert second == Round((Pair(("e7", "e6")),), ("e5",))
    second = played(second, lambda _: Result(0, 10))
    assert knockout.pair_knockout(seeded, [first, second], field(7)) == Round((Pair(("e5", "e7")),))


def test_a_challenge_reaches_five_places_up():
    assert ladder.within_reach(list("abcdefgh"), "h") == list("cdefg")
    assert ladder.within_reach(list("abcdefgh"), "c") == list("ab")
    assert ladder.within_reach(list("abcdefgh"), "a") == []


@pytest.mark.parametrize(
    ("challenger", "defender", "after"),
    [("b", "a", "bacdef"), ("c", "a", "acbdef"), ("f", "a", "abfcde"), ("b", "e", "abcdef")],
)
def test_a_winning_challenger_climbs_half_the_gap_rounded_up(challenger, defender, after):
    assert ladder.after_win(list("abcdef"), challenger, defender) == list(after)
