"""Whatever the coach says of a position is true of it, and is said clearly."""

import re
from dataclasses import replace
from random import Random

import pytest

from ginrummy import Move, Terms
from ginrummy.coach import hint, judge
from ginrummy.coach.advice import MISTAKE_LESSONS, AdviceNote, describe_mistake
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.hints import raw_hint
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.verdicts import raw_verdict
from ginrummy.coach.wording import about_move
from ginrummy.messages import Message, english
from ginrummy.rules.move import PLAIN_MOVES
from tests.coach.facts import CLAIMS, Truth, check
from tests.coach.positions import GIN_ON_OFFER, games_in_play, played, position
from tests.messages.test_catalogue import TEMPLATES

TERMS = (
    {},
    {"variant": "oklahoma"},
    {"variant": "straight"},
    {"game": "classic"},
    {"target": 20},
    {"game": "first-to-knock"},
)
DEALS = 15


def check_all_that_is_said(truth, sentences, advice):
    """Returns the keys that were used."""
    text = english().paragraph(sentences)
    assert len(sentences) in (2, 3), text
    assert not re.search(r"\bit\b", text, re.IGNORECASE), text
    if advice:
        assert advice.agrees == (advice.message.key == f"coach.advice.agrees.{advice.number}")
        assert str(advice.message).startswith("Classic advice")
    said = [*sentences, *([advice.message] if advice else [])]
    for message in said:
        check(message, truth)
    keys = {message.key for message in said}
    assert len(keys) == len(said), text
    return keys


def check_a_turn(game, move):
    view = game.view(game.turn)
    advised, verdict = raw_hint(Evaluation(view), Knowledge.of(view)), raw_verdict(view, move)
    assert advised.move == verdict.best
    assert advised.move in view.legal
    assert advised.sentences[0].key.startswith("coach.move.hint.")
    assert advised.close == advised.sentences[-1].key.startswith("coach.move.second.")
    truth = Truth(game, advised.move, verdict.played)
    keys = check_all_that_is_said(truth, advised.sentences, advised.advice)
    return keys | check_all_that_is_said(truth, verdict.reason, verdict.advice)


@pytest.mark.slow
def test_every_claim_in_hints_and_verdicts_is_true_of_its_position():
    made = set()
    for seed in range(DEALS):
        *games, _ = games_in_play(seed, ("beginner", "expert"), **TERMS[seed % len(TERMS)])
        random = Random(seed)
        for game in games:
            made |= check_a_turn(game, random.choice(game.view(game.turn).legal))
    assert len(made & CLAIMS.keys()) > 0.7 * len(CLAIMS)


def test_every_claim_in_the_catalogue_has_a_check():
    assert {key for key in TEMPLATES if re.match(r"coach\.(reason|advice|verdict)\.", key)} == CLAIMS.keys()


@pytest.mark.parametrize(
    "lie",
    [
        Message("coach.reason.rank-gone", card="KD", gone=["KC", "KS"]),
        Message("coach.reason.they-passed", card="KD", cards=["QD"]),
        Message("coach.reason.hand-left", card="KD", deadwood=1, count=9),
        Message("coach.move.hint.gin", card="QC"),
        Message("coach.move.hint.knock", card="KD"),
        Message("coach.reason.full-moon"),
    ],
)
def test_the_check_catches_a_false_or_unknown_claim(lie):
    game = played(GIN_ON_OFFER, "take")
    with pytest.raises(AssertionError, match=r"is false of|No check knows"):
        check(lie, Truth(game, hint(game.view(0)).move))


@pytest.mark.parametrize(
    ("melds", "reason"),
    [("AS 2S 3S / 4S 4H 4D", "layout-deadwood"), ("AS 2S 3S 4S / 4H 4D 4C", "layouts-tie")],
)
def test_a_knock_with_the_right_card_is_faulted_only_for_its_layout(melds, reason):
    deck = "AS 2S 3S 4S 4H 4D 4C AH 2D 3C", "5D 7D 9D 6S 9S QS 3H 7H QH TH", "JC", "KC"
    said = check_a_turn(played(deck, "pass", "pass", "draw"), f"knock KC: {melds}")
    assert {"coach.verdict.other-layout", f"coach.reason.{reason}"} <= said


@pytest.mark.parametrize("family", ["hint", "second", "best", "better", "close", "preferred"])
def test_every_move_can_be_named_in_every_kind_of_sentence(family):
    view, knock = played(GIN_ON_OFFER, "take", "discard TC").view(0), Move.parse("knock KD")
    view = replace(view, hand=view.hand.plus(view.pile[-1]))
    said = {
        str(about_move(family, view, move, other)) for move in PLAIN_MOVES.values() for other in (None, knock)
    }
    # Three sentences for each card (throw, play on, and knock or gin), and four for the other moves.
    assert len(said) == 3 * 52 + 4


def test_every_kind_of_mistake_has_its_own_label():
    assert len({describe_mistake(kind, english())["label"] for kind in MISTAKE_LESSONS}) == len(
        MISTAKE_LESSONS
    )


def test_a_program_can_still_make_its_own_advice_notes():
    assert AdviceNote.following(6) == (6, True, "Classic advice agrees: build triangles.")
    assert AdviceNote.against(5, "knock") == (
        5,
        False,
        "Classic advice would knock. Here the coach disagrees.",
    )


def test_a_hasty_knock_is_told_to_play_on():
    view = position("2S 3S 4S 8H 8D 8C 5D 6D 7D TH KC", "KH QH JH KS QS JS QC JC TS TC 9H 9S 9C 7H 7S 7C 6H")
    assert re.match(r"Better to throw \S+ and play on\.", judge(view, "knock KC").reason)


def test_a_move_chosen_for_the_game_quotes_the_chance_to_win_and_not_points():
    view = position("2S 3S 4S 8H 8D 8C JD QD KD 5H KC", "KH QH JH KS QS JS QC JC TS TC 9S")
    text = hint(replace(view, terms=Terms(game="first-to-knock"))).text
    assert text.startswith("Knock with K♣. At this score")
    assert "Knocking now wins the game about" in text
    assert "averages" not in text
