from itertools import combinations
from random import Random

import numpy as np
import pyspiel
import pytest

from ginrummy import CardSet, MalformedError, deadwood, deadwood_many, parse_cards, solve
from ginrummy.rules.layout import deadwood_after_discards, is_run, is_set, knock_layouts
from tests.kernel import brute_force
from tests.kernel.brute_force import CARDS, RANKS, neighbourhood

HANDS = {
    "a run may be five long": ("3C 4C 5C 6C 7C 9H TH JH QH KH", 0),
    "two runs beat the set that crosses them": ("8S 9S TS 9H TH JH 9D 2C 3D AC", 15),
    "a fourth seven is spare for a run": ("7S 7H 7D 7C 8C 9C AD 2D 3D 4S", 4),
    "no card is in two melds": ("7S 7H 7D 8D 9D 2C 4C KS QH JC", 50),
    "nothing wraps round the ace": ("QS KS AS 2S 5H 5D 5C 8D 9D TD", 23),
    "nothing runs on into the next suit": ("QC KC AD 2D QH KH AS 2S 5C 9D", 60),
    "eleven cards can all meld": ("AS 2S 3S 4S 5S 9H 9D 9C JD QD KD", 0),
    "one card is its own deadwood": ("KD", 10),
}


def mask(cards):
    return CardSet(parse_cards(cards)).mask


def sample_hands(seed, count, sizes):
    rng = Random(seed)
    return [neighbourhood(rng, rng.choice((3, 4, 5, 7, 13)))[: rng.choice(sizes)] for _ in range(count)]


@pytest.mark.parametrize(("cards", "count"), HANDS.values(), ids=HANDS)
def test_least_deadwood(cards, count):
    assert deadwood(cards) == solve(cards).deadwood == deadwood_many([mask(cards)])[0] == count


def test_there_are_52_sets_and_44_runs_of_three():
    triples = [CardSet(cards) for cards in combinations(parse_cards(CARDS), 3)]
    assert (sum(map(is_set, triples)), sum(map(is_run, triples))) == (52, 44)
    assert np.count_nonzero(deadwood_many([cards.mask for cards in triples]) == 0) == 96


def test_the_layout_is_the_brute_forces_least_deadwood_and_then_least_exposure():
    for hand in sample_hands(1, 4000, (1, 5, 9, 10, 10, 10, 11, 11, 11)):
        layout = solve(hand)
        melds = [frozenset(meld.codes()) for meld in layout.melds]
        assert set(melds) <= brute_force.MELDS
        assert sorted([*(card for meld in melds for card in meld), *layout.unmatched.codes()]) == sorted(hand)
        least = brute_force.least_deadwood(frozenset(hand))
        assert layout.deadwood == deadwood(hand) == least, hand
        ties = [each for each, rest in brute_force.layouts(hand) if brute_force.value(rest) == least]
        assert brute_force.exposure(melds, hand) == min(brute_force.exposure(tie, hand) for tie in ties), hand


def test_every_hand_from_three_neighbouring_ranks_matches_the_brute_force():
    block = [card for card in CARDS if card[0] in "89T"]
    hands = [hand for size in range(1, 12) for hand in combinations(block, size)]
    expected = [brute_force.least_deadwood(frozenset(hand)) for hand in hands]
    assert deadwood_many([mask(hand) for hand in hands]).tolist() == expected


def test_deadwood_matches_openspiel():
    peer = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    hands = sample_hands(2, 20_000, (10,))
    expected = [peer.min_deadwood([13 * "SCDH".index(s) + RANKS.index(r) for r, s in hand]) for hand in hands]
    assert deadwood_many([mask(hand) for hand in hands]).tolist() == expected


def test_the_count_after_each_discard_matches_the_brute_force():
    for hand in sample_hands(3, 200, (11,)):
        counts = deadwood_after_discards(CardSet(parse_cards(hand)))
        expected = {card: brute_force.least_deadwood(frozenset(hand) - {card}) for card in hand}
        assert {str(card): count for card, count in counts.items()} == expected


def test_a_knocker_is_offered_each_real_choice_of_layout_with_the_automatic_one_first():
    hand = CardSet(parse_cards("4S 5S 6S 4H 5H 6H 4D 5D 6D 3C"))
    as_sets, as_runs = knock_layouts(hand, 10)
    assert as_sets == solve(hand)
    assert all(map(is_set, as_sets.melds))
    assert all(map(is_run, as_runs.melds))
    assert knock_layouts(hand, 2) == []


def test_a_hand_holds_eleven_cards_at_most():
    with pytest.raises(MalformedError, match="11 cards at most, not 12"):
        deadwood(CARDS[:12])


def test_deadwood_many_takes_any_integer_array_and_keeps_its_shape():
    masks = np.array([[mask("KD"), 0], [mask("AC 2C"), mask("AC 2C 3C")]], np.uint64)
    masks.flags.writeable = False
    assert deadwood_many(masks).tolist() == [[10, 0], [3, 0]]
    assert deadwood_many(masks.T).tolist() == [[10, 3], [0, 0]]
    assert deadwood_many(masks.astype(">u8")[:, 0]).tolist() == [10, 3]
    assert deadwood_many([]).tolist() == []


@pytest.mark.parametrize("bad", [1 << 13, 1 << 63, mask(CARDS[:12])])
def test_deadwood_many_names_the_first_mask_that_is_no_hand(bad):
    with pytest.raises(MalformedError, match="Mask 1, "):
        deadwood_many(np.array([1, bad, bad], np.uint64))


def test_deadwood_many_refuses_floats_which_would_have_lost_cards():
    with pytest.raises(MalformedError, match="integers, not float64"):
        deadwood_many(np.array([1.0]))
