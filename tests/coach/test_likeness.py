"""Analysis during a game by days: what a player would try, to get advice on their live hand."""

from random import Random

import pytest

from ginrummy import PACK, parse_cards
from ginrummy.coach.likeness import is_close

HELD = parse_cards("4C 5C 6C 8H 8D 8S JD QD 2H 9S")


@pytest.mark.parametrize(
    "entered",
    [
        pytest.param("4C 5C 6C 8H 8D 8S JD QD 2H 9S KH", id="with the next card"),
        pytest.param("4C 5C 6C 8H 8D 8S JD KD 3H TS", id="three cards changed"),
        pytest.param("4S 5S 6S 8D 8H 8C JH QH 2D 9C", id="suits swapped"),
        pytest.param("4H 5H 6H 8S 8C 8D JC QC AS KD", id="suits swapped and two cards changed"),
        pytest.param("5C 6C 7C 9H 9D 9S QD KD 3H TS", id="each rank one higher"),
        pytest.param("3D 4D 5D 7H 7C 7S TC JC AH KH", id="ranks lower, suits swapped and a card changed"),
        pytest.param("TC 9C 8C 6H 6D 6S 3D 2D QH 5S", id="ranks end for end"),
        pytest.param("8H 8D JD QD 9S", id="a part of it"),
    ],
)
def test_a_disguised_hand_is_recognised(entered):
    assert is_close(parse_cards(entered), HELD)


def test_few_other_hands_are_taken_for_it():
    random = Random(1)
    assert not is_close(parse_cards("4C 5C 6C"), HELD)
    assert sum(is_close(random.sample(PACK, 11), random.sample(PACK, 10)) for _ in range(500)) <= 10
