"""The stored figures against a small fresh sample, and against the pages that show them."""

from contextvars import ContextVar
from pathlib import Path

import numpy as np
import pytest

from ginrummy.cards import parse_hand
from ginrummy.coach.lessons.figures import Figure, load_figures
from ginrummy.messages import english
from ginrummy.web.pages import templating
from ginrummy.web.pages.templating import environment
from tools.lessons import claims
from tools.lessons.report import with_tables
from tools.lessons.worth import advice_worth, mean_of

DEALS, FRESH_SEED = 6000, 99


def assert_agree(fresh, stored):
    for new, old in zip(fresh, stored, strict=True):
        # The width of an interval is about four standard errors.
        assert abs(new.mean - old.mean) < new.high - new.low, "Run `make lessons`."


def test_an_interval_is_two_standard_errors_either_side():
    assert mean_of(np.array([-4, 6] * 5000)) == pytest.approx((1, 0.902, 1.098), abs=1e-3)


def test_the_advice_is_still_worth_what_is_stored():
    assert_agree(advice_worth("club", DEALS, FRESH_SEED), load_figures()["worth"]["club"])


def test_the_claims_still_measure_as_stored():
    stored, rows = load_figures(), claims.club_deals(DEALS, FRESH_SEED)
    sevens, ends = claims.sevens(rows, FRESH_SEED), claims.deal_ends("club", DEALS, FRESH_SEED)
    assert_agree(sevens["melded"] + sevens["dealt"], stored["sevens"]["melded"] + stored["sevens"]["dealt"])
    assert_agree([sevens["keeping"]], [stored["sevens"]["keeping"]])
    assert_agree([ends["within"]], [stored["deal_ends"]["club"]["within"]])
    assert claims.set_before_run(rows)["worse"] == 0


@pytest.mark.parametrize(
    ("knocker", "gains"),
    [
        ("4S 5S 6S 7S 7C 7D 7H AC 2D 3H", [42]),
        ("4S 5S 6S 2S 7C 7D 7H AC 2D 3H", []),
        ("5S 6S 7S 7C 7D 7H AC AD 2D 3H", []),
    ],
)
def test_only_a_free_choice_of_set_or_run_counts(knocker, gains):
    # On the set the knocker wins 13. On the run, 8♠ and 9♠ are laid off for an undercut of 29.
    defender = parse_hand("8S 9S JC QC KC TD JD QD KD 2H")
    assert list(claims.set_gains(parse_hand(knocker), defender)) == gains


def test_the_manual_holds_the_stored_figures():
    page = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
    assert with_tables(page, load_figures()) == page


@pytest.mark.parametrize(
    ("means", "words"),
    [
        ((1, 1, 1), "The advice holds."),
        ((0.2, 0, 0), "but it is worth little"),
        ((1, 1, -1), "partly contradicts the advice"),
        ((-1, 0, -1), "The measurement contradicts the advice"),
        ((0, 0.05, -0.05), "does not support the advice"),
    ],
)
def test_a_lessons_verdict_follows_from_its_intervals(monkeypatch, means, words):
    monkeypatch.setattr(templating, "_catalogue", ContextVar("catalogue"))
    templating._catalogue.set(english())
    stored = load_figures()
    worth = {bot: [Figure.around(mean, 0.05)] for bot, mean in zip(stored["worth"], means, strict=True)}
    parts = environment.get_template("lessons/parts.html")
    shown = {"figures": stored | {"worth": worth}, "advice": [{}], "bot_names": {bot: bot for bot in worth}}
    assert words in parts.make_module(shown).worth(1)
