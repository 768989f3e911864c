"""Bots and the coach know Oklahoma's limit as the referee does."""

import pytest

from ginrummy import make_bot
from ginrummy.bots import LADDER
from ginrummy.coach import hint
from tests.rules.tables import holding

SIX_AFTER_THE_KING = "2S 3S 4S 8H 8D 8C JD QD KD 6C KH"


def view_under(upcard):
    return holding(SIX_AFTER_THE_KING, upcard=upcard, variant="oklahoma").view(0)


@pytest.mark.parametrize("upcard", ["5H", "AH"])
def test_nobody_knocks_over_the_limit(upcard):
    view = view_under(upcard)
    moves = [hint(view).move, *(make_bot(bot.name, seed=1).choose(view) for bot in LADDER)]
    assert {move.verb for move in moves} == {"discard"}


@pytest.mark.parametrize("name", ["simple", "club"])
def test_an_eager_bot_knocks_at_exactly_the_limit(name):
    assert str(make_bot(name, seed=1).choose(view_under("6H"))) == "knock KH"
