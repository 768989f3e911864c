"""What the coach says in particular positions, each of which it once explained badly."""

import re
from dataclasses import replace

import pytest

from ginrummy import GinError, Terms, parse_card
from ginrummy.coach import hint, judge
from ginrummy.coach.advice import SHED_HIGH, advice_on_discarding
from ginrummy.coach.aids import knock_prospects
from ginrummy.coach.analysis import analyse
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.rules.move import KNOCKS
from tests.coach.positions import played, position

FIRST_TO_KNOCK = Terms(game="first-to-knock")
CAN_KNOCK = "2S 3S 4S 8H 8D 8C JD QD KD 5H KC", "KH QH JH KS QS JS QC JC TS TC 9S"
SET_OR_RUN = "AH 2H 3H AS AD 9S TS JS QS KS KD", "QH 8C 7D"


def test_each_sentence_names_its_card_and_none_calls_the_discard_both_risky_and_safe():
    text = hint(position("AD AH AS 8C 8D 8H 2H 5S 6H 6S QC", "KH KC 9D TH 6C TS TD JS", "7C QH")).text
    assert all(re.search("[♣♦♥♠]", sentence) for sentence in text.split(". ")), text
    assert not re.search(r"\bit\b|risky", text, re.IGNORECASE)


def test_splitting_live_kings_early_is_not_said_to_follow_the_advice_to_keep_them():
    view = position("8C 8D 8S AC AD 4D 4S 2H 3H KS KD", "7C 9H QC")
    advice = advice_on_discarding(Knowledge.of(view), parse_card("KS"), [SHED_HIGH])
    assert view.stock == 28
    assert advice is None or not advice.agrees
    view = position("8C 8D 8S AC AD 4D 4S 2H 7H KS KD", "7C 9H QC")
    advice = advice_on_discarding(Knowledge.of(view), parse_card("KS"), [SHED_HIGH])
    assert not advice.agrees
    assert "would keep K♦ and K♠ this early" in str(advice.message)


def test_a_discard_is_compared_with_the_next_best():
    view = position("TD TH TS 5H 6H 7H AH 3C 4D 7D KD", "QH")
    assert Evaluation(view).runner_up.card.symbol == "7♦"
    assert hint(view).text.startswith("Throw K♦. Your K♦ counts 10 against you, and is not close to a meld.")
    assert "7♦" in hint(view).text


def test_a_pair_that_is_all_the_deadwood_is_not_said_to_be_far_from_a_meld():
    text = hint(position("4C 4H 4S KC KD KH 9C 9D 9H 2D 2S", "7S QC AH 6S", "2C", limit=0)).text
    assert "not close to a meld" not in text


def test_a_take_that_breaks_a_set_says_so():
    advised = hint(position("JC JD JH 4C 5H 5S 7C 8C 9H QD", "2S KH TD"))
    assert advised.text.startswith("Take 10♦")
    assert "10♦ J♦ Q♦ in place of J♣ J♦ J♥" in advised.text


def test_a_take_names_the_discard_that_the_next_hint_gives():
    deck = "8D 9D 9C AH 2S 2C 5S 6S KH KC", "3C 4C 7H 8H QS JS 3D 4H 6C QD", "TD"
    promise = re.match(r"Take 10♦, then throw (\S+)\.", hint(played(deck).view(0)).text)
    assert hint(played(deck, "take").view(0)).text.startswith(f"Throw {promise[1]}.")


def test_a_hasty_knock_is_told_to_play_on():
    view = position("2S 3S 4S 8H 8D 8C 5D 6D 7D TH KC", "KH QH JH KS QS JS QC JC TS TC 9H 9S 9C 7H 7S 7C 6H")
    assert re.match(r"Better to throw \S+ and play on\.", judge(view, "knock KC").reason)


def test_where_one_hand_decides_the_chance_to_win_is_quoted_and_not_points():
    view = replace(position(*CAN_KNOCK), terms=FIRST_TO_KNOCK)
    text, prospects = hint(view).text, knock_prospects(view)
    assert text.startswith("Knock with K♣. This hand decides the game")
    assert f"of the time, against {prospects['win_playing_on']:.0%} for playing on" in text
    assert "On average" not in text
    assert prospects["win"] > prospects["win_playing_on"]
    assert prospects["knock"] < prospects["play_on"]
    assert "close" not in judge(view, "discard KC").reason
    assert knock_prospects(position(*CAN_KNOCK))["win"] is None


def test_the_prospects_of_a_knock_follow_its_layout():
    view, king = position(*SET_OR_RUN), parse_card("KD")
    automatic = knock_prospects(view, king)
    assert automatic["knock"] == round(Evaluation(view).points.mean(KNOCKS[king]), 1)
    declared = knock_prospects(view, king, "AH AS AD / 9S TS JS QS KS")
    # Three more points of deadwood, less the lay-offs on the hearts that it no longer shows.
    assert automatic["knock"] - 3 < declared["knock"] < automatic["knock"] - 1
    assert declared["play_on"] == automatic["play_on"]


@pytest.mark.parametrize(
    ("melds", "cause"), [("AH AS 2H", "meld"), ("AH AS AD", "limit"), ("4C 5C 6C", "4♣"), ("what", "what")]
)
def test_a_layout_that_cannot_be_declared_has_no_prospects(melds, cause):
    with pytest.raises(GinError, match=cause):
        knock_prospects(position(*SET_OR_RUN), parse_card("KD"), melds)


@pytest.mark.parametrize("pile", ["", "QC QS KH 9H"])
def test_an_analysis_never_says_who_threw_or_passed_a_card(pile):
    text = analyse("AS 2S 3S 4H 4D 4C 9C 7D QH JD KD", pile, "5C 6C 8H")["hint"]["text"]
    assert not re.search("threw|did not take|%", text)
