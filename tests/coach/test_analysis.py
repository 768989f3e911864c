"""Positions set out by hand."""

from random import Random

import pytest

from ginrummy import PACK, GinError, parse_cards
from ginrummy.cards import CardSet
from ginrummy.coach.analysis import MAX_CARDS, analyse, view_of
from ginrummy.coach.knowledge import Knowledge

ELEVEN = "7S 7H 7D 9C TC JC 2D 4S 5H QS KH"


def test_any_position_becomes_a_view_with_just_those_cards():
    random = Random(0)
    for length in range(1, MAX_CARDS["pile"] + 1):
        for takes in range(min(length, 11)):
            cards = random.sample(PACK, len(PACK))
            hand, taken, pile = CardSet(cards[: random.choice((10, 11))]), cards[11:][:takes], cards[-length:]
            view = view_of(hand, pile, taken, 10)
            assert (view.hand, view.pile, Knowledge.of(view).they_hold) == (hand, tuple(pile), tuple(taken))
            assert (view.turn, view.stock) == (0, 42 - len(hand) - length)


def test_eleven_cards_have_every_discard_ranked():
    found = analyse(ELEVEN.lower(), "K♦, queen of diamonds, 8c")
    assert found["layout"]["deadwood"] == 31
    assert found["moves"][0]["move"] == found["hint"]["move"]
    assert found["moves"][0]["move"] in ("discard KH", "discard QS")
    assert [each["loss"] for each in found["moves"]] == sorted(each["loss"] for each in found["moves"])
    assert len(found["moves"]) == 11
    assert found["outs"] == ["7C", "QC"]


def test_a_missing_pile_is_made_up_and_says_so():
    found = analyse(ELEVEN, taken="AH")
    assert len(found["assumed"]) == 2
    assert found["outs"] == ["7C", "8C", "QC"]


def test_no_reason_cites_a_card_that_was_made_up():
    found = analyse("AS 2S 3S 4H 4D 4C 9C 7D QH JD KD", taken="5C 6C 8H")
    said = f"{found['hint']['text']} {found['hint']['advice']}"
    assert len(found["assumed"]) == 4
    assert [card for card in parse_cards(found["assumed"]) if card.symbol in said] == []


def test_ten_cards_choose_a_draw_and_fewer_get_melds_and_outs():
    assert [each["move"] for each in analyse(ELEVEN[:-3], "KD 8C")["moves"]] == ["take", "draw"]
    found = analyse("4H 5H 9S 9D", "9C")
    assert (found["outs"], found["moves"]) == (["3H", "6H", "9H"], [])


def test_the_knock_limit_decides_whether_a_knock_is_ranked():
    hand = "2S 3S 4S 8H 8D 8C JD QD KD 5H KC"
    assert "knock KC" in [each["move"] for each in analyse(hand, knock_limit=5)["moves"]]
    assert "knock KC" not in [each["move"] for each in analyse(hand, knock_limit=4)["moves"]]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hand": " "}, "at least one card"),
        ({"hand": f"{ELEVEN} AH"}, "Your hand can have 11 cards at most, not 12"),
        ({"hand": ELEVEN, "pile": "7S"}, "7♠ cannot be in two places"),
        ({"hand": ELEVEN, "taken": "1X"}, "What your opponent took: "),
        ({"hand": "KS", "pile": PACK[:30]}, "The open pile can have 29 cards at most"),
        ({"hand": ELEVEN, "knock_limit": 11}, "knock limit"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(given, message):
    with pytest.raises(GinError, match=message):
        analyse(**given)
