"""Whatever the coach says of a position is true of it, and is said clearly."""

import re
from dataclasses import replace

import pytest

from ginrummy import Move
from ginrummy.cards import parse_cards, parse_hand
from ginrummy.coach import hint
from ginrummy.coach.advice import MISTAKE_LESSONS, AdviceNote, describe_mistake
from ginrummy.coach.aids import memory_aid
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.wording import about_move
from ginrummy.messages import Message, english
from ginrummy.rules.move import PLAIN_MOVES, TAKE
from tests.coach.audit import Audit, audit
from tests.coach.facts import CLAIMS, Truth, check
from tests.coach.positions import GIN_ON_OFFER, TWO_LAYOUTS, played
from tests.messages.test_catalogue import TEMPLATES
from tests.rules.tables import NEAR_GIN, RUBBISH, dealt, last_discard


@pytest.mark.slow
def test_every_claim_in_hints_verdicts_and_analyses_is_true_of_its_position():
    found = audit(positions=320)
    assert found.failures == []
    assert len(found.claims.keys() & CLAIMS.keys()) > 0.7 * len(CLAIMS)


def test_every_claim_in_the_catalogue_has_a_check():
    assert {
        key for key in TEMPLATES if re.match(r"coach\.(reason|advice|verdict|second|take-then|seen)\.", key)
    } == CLAIMS.keys()


@pytest.mark.parametrize(
    "lie",
    [
        Message("coach.reason.rank-gone", card="KD", gone=["KC", "KS"]),
        Message("coach.reason.they-passed", card="KD", cards=["QD"]),
        Message("coach.reason.hand-left", card="KD", deadwood=1, count=9),
        Message("coach.move.hint.gin", card="QC"),
        Message("coach.move.hint.knock", card="KD"),
        Message("coach.reason.costly-wait", card="KD", value=10, outs=["QD"]),
        Message("coach.reason.gin-outs", outs=["KH"]),
        Message("coach.reason.full-moon"),
    ],
)
def test_the_check_catches_a_false_or_unknown_claim(lie):
    game = played(GIN_ON_OFFER, "take")
    with pytest.raises(AssertionError, match=r"is false of|No check knows"):
        check(lie, Truth.of_game(game, Evaluation(game.view(0))))


@pytest.mark.parametrize(
    ("melds", "reason"),
    [("AS 2S 3S / 4S 4H 4D", "layout-deadwood"), ("AS 2S 3S 4S / 4H 4D 4C", "layouts-tie")],
)
def test_a_knock_with_the_right_card_is_faulted_only_for_its_layout(melds, reason):
    found = Audit()
    found.check_turn(played(TWO_LAYOUTS, "pass", "pass", "draw"), f"knock KC: {melds}")
    assert found.failures == []
    assert {"coach.verdict.other-layout", f"coach.reason.{reason}"} <= found.claims.keys()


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


@pytest.mark.parametrize(
    ("card", "house", "said"),
    [
        ("5H", {}, "Take 5♥.+With 5♥ you can go gin"),
        ("6S", {}, "If you take 6♠ you must knock with 6 deadwood.+A pass ends the hand"),
        ("6S", {"knock_limit": 5}, "Pass. .+even with 6♠ you could not"),
    ],
)
def test_the_last_take_is_explained_and_judged(card, house, said):
    game, found = last_discard(card, **house), Audit()
    view = game.view(game.turn)
    assert re.search(said, hint(view).text)
    found.check_turn(game, *view.legal)
    if TAKE in view.legal:
        taken = game.play(TAKE)
        found.check_turn(taken, *taken.view(taken.turn).legal)
    assert found.failures == []


def test_a_hand_dealt_eleven_cards_is_coached_before_there_is_a_pile():
    game, found = dealt(RUBBISH, NEAR_GIN, house={"opening": "eleven"}), Audit()
    found.check_turn(game, *game.view(0).legal[:2])
    assert found.failures == []
    assert memory_aid(game.view(0))["gone"] == memory_aid(game.view(1))["gone"] == []


def test_a_card_that_gives_gin_only_by_breaking_up_a_meld_is_counted():
    found = Audit()
    found.check_analysis(
        parse_hand("8C 7D 8D 9D AH 7S 8S 9S TS JS QS"), parse_cards("QC JC JH QH 2D 9H"), [], 5
    )
    assert (found.claims["coach.reason.many-gin-outs"], found.failures) == (1, [])
