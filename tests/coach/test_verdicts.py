"""Hints, and the verdict on one move."""

from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import pytest

from ginrummy import IllegalError, Terms
from ginrummy.coach import hint, judge
from ginrummy.coach.aids import knock_prospects, memory_aid
from tests.coach.positions import GIN_ON_OFFER, games_in_play, played, position

TWO_MELDS = "7S 7H 7D 9C TC JC 2D 4S 5H QS KH"
THREE_MELDS = "2S 3S 4S 8H 8D 8C JD QD KD"
LONG_PILE = "KH QH JH KS QS JS KC QC JC TH TS TC 9H 9S 9C 7H 7S 7C 6H 6D 6C 5H 5D 5C 4H"


@pytest.mark.parametrize("card", ["7H", "TC"])
def test_breaking_a_meld_is_found(card):
    verdict = judge(position(TWO_MELDS, "KD 3C QD"), f"discard {card}")
    assert (verdict.grade, verdict.kind) == ("blunder", "broke-meld")
    assert verdict.best.text in ("discard KH", "discard QS")


@pytest.mark.parametrize("move", ["discard KD", "discard TC", "knock QC"])
def test_passing_up_gin_is_found(move):
    verdict = judge(position("AS 2S 3S 4H 4D 4C 9C TC JC QC KD", "KH 7D 8S"), move)
    assert (verdict.best.text, verdict.kind) == ("knock KD", "missed-gin")


@pytest.mark.parametrize("dealer", [0, 1])
def test_leaving_the_card_that_gives_gin_is_found_in_either_seat(dealer):
    view = played(GIN_ON_OFFER).view(0)
    verdict = judge(replace(view, dealer=dealer, seat=1 - dealer, turn=1 - dealer), "pass")
    assert (verdict.best.text, verdict.grade, verdict.kind) == ("take", "blunder", "missed-take")


def test_taking_a_useless_king_is_found():
    verdict = judge(position("7S 7H 7D 9C TC JC 2D 3D 4S 4H", "QD 5C KH"), "take")
    assert (verdict.best.text, verdict.kind, verdict.advice.number) == ("draw", "needless-take", 1)


def test_a_choice_between_twins_is_called_close_and_neither_is_a_mistake():
    view = position("AS 2S 3S 5S 6S 7S 3C 4C KH KD 9C", "KS KC QC")
    assert hint(view).close
    assert {judge(view, move).grade for move in ("discard KH", "discard KD")} == {"best", "good"}


def test_a_mistake_is_always_clear_of_the_noise_and_weaker_bots_lose_more():
    losses = {}
    for bot in ("beginner", "expert"):
        verdicts = [
            judge(game.view(0), after.deals[-1].moves[-1].move)
            for games in (list(games_in_play(seed, (bot, "club"))) for seed in range(5))
            for game, after in pairwise(games)
            if game.turn == 0
        ]
        assert all(each.loss >= max(1, 3 * each.error - 0.02) for each in verdicts if each.kind)
        assert all(each.loss == 0 for each in verdicts if each.played == each.best)
        losses[bot] = fmean(each.loss for each in verdicts)
    assert losses["beginner"] > 3 * losses["expert"]


def test_a_knock_that_wins_the_game_is_no_mistake():
    view = replace(position(f"{THREE_MELDS} AH KC", "QS 5C JH"), terms=Terms(), score=(99, 99))
    assert judge(view, "knock KC").kind is None


def test_a_declared_layout_that_wastes_a_meld_is_found():
    view = position("AS 2S 3S 8H 8D 8C JD QD KD 2H KC", "QS 5C JH")
    plain, wasteful = judge(view, "knock KC"), judge(view, "knock KC: 8H 8D 8C / JD QD KD")
    assert wasteful.loss > plain.loss + 3
    assert wasteful.kind
    assert judge(view, "knock KC: JD QD KD / AS 2S 3S / 8H 8D 8C") == plain


def test_a_late_knock_with_a_high_count_risks_an_undercut_and_an_early_one_does_not():
    hand = "2S 3S 4S 8H 8D 8C AC 2C 3C 9D TD"
    early, late = knock_prospects(position(hand, "KH")), knock_prospects(position(hand, LONG_PILE))
    assert early["undercut"] < 0.05 < late["undercut"]
    assert early["knock"] > late["knock"]
    assert late["play_on"] is not None


def test_there_are_no_prospects_or_verdict_for_an_illegal_move():
    view = position(TWO_MELDS, "KD")
    with pytest.raises(IllegalError, match="cannot knock now"):
        knock_prospects(view)
    with pytest.raises(IllegalError, match="not a legal move"):
        judge(view, "discard AH")


def test_the_memory_aid_knows_what_is_gone_held_and_live():
    aid = memory_aid(position("7S 7H 7D 9C TC 2D 2H 5S JH QS KH", "2C 8C KD", taken="JC"))
    assert (aid["gone"], aid["known"]) == (["2C", "8C", "KD"], ["JC"])
    assert aid["outs_after"]["QS"] == ["7C", "QH", "2S"]
    assert aid["outs_after"]["2D"] == ["7C", "QH"]
    assert sum(aid["held"].values()) == pytest.approx(9, abs=0.05)
    assert aid["risk"]["JH"] > aid["risk"]["KH"]
