"""Whatever the coach says of a position is true of it."""

import re
from collections import Counter
from random import Random

import pytest

from ginrummy.coach import hint, judge
from ginrummy.coach.advice import ADVICE
from tests.coach.facts import CLAIMS, DEPARTURES, Truth, check
from tests.coach.positions import GIN_ON_OFFER, games_in_play, played

TERMS = ({}, {"variant": "oklahoma"}, {"variant": "straight"}, {"game": "classic"}, {"target": 20})
DEALS = 15


def check_all_that_is_said(game, best, text, advice):
    order, reason = text.split(". ")
    truth = Truth(game, best)
    named = best.card or (truth.top if best.verb == "take" else None)
    assert named is None or re.search(r"\S+[♣♦♥♠]", order)[0] == named.symbol
    claims = check(reason, truth)
    if advice and advice.agrees:
        assert ADVICE[advice.number].lower() in advice.text
    elif advice:
        would = re.fullmatch(r"Classic advice would (.*\.) Here the engine disagrees\.", advice.text)[1]
        claims += check(would, truth, DEPARTURES)
    return claims


def test_every_claim_in_hints_and_verdicts_is_true_of_its_position():
    made = Counter()
    for seed in range(DEALS):
        *games, _ = games_in_play(seed, ("beginner", "expert"), **TERMS[seed % len(TERMS)])
        for game in games:
            view, random = game.view(game.turn), Random(len(made) + seed)
            advised, verdict = hint(view), judge(view, random.choice(view.legal))
            assert advised.move == verdict.best
            assert advised.move in view.legal
            assert advised.close == ("a close second" in advised.text)
            made.update(check_all_that_is_said(game, advised.move, advised.text, advised.advice))
            made.update(check_all_that_is_said(game, verdict.best, verdict.reason, verdict.advice))
    assert len(made) > 0.7 * (len(CLAIMS) + len(DEPARTURES))


@pytest.mark.parametrize(
    "lie",
    [
        "Two kings are gone.",
        "It is safer since your opponent passed Q♦.",
        "That leaves 1 deadwood with nine live outs.",
        "It is your highest loose card, and the moon is full.",
    ],
)
def test_the_check_catches_a_false_or_unknown_claim(lie):
    game = played(GIN_ON_OFFER, "take")
    with pytest.raises(AssertionError, match=r"is false of|No check knows"):
        check(lie, Truth(game, hint(game.view(0)).move))
