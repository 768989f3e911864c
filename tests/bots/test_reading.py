"""Reading the opponent's style from a game's earlier deals."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from ginrummy import Game, GinError, Terms, make_bot
from ginrummy.bots.arena import play_match
from ginrummy.bots.reading import reading_of
from ginrummy.kernel.state import LIKE_EXPERT, LIKE_SIMPLE
from tests.bots.positions import on_turn

LONG = Terms(target=1000)


@cache
def facing(name, seed=0, deals=4):
    """Seat 0's first view after this many deals of `club` against this bot."""
    random, game, bots = Random(seed), Game.start(LONG), (make_bot("club", seed), make_bot(name, seed))
    while True:
        game = game.deal(random)
        while game.turn is not None:
            if len(game.deals) > deals and game.turn == 0:
                return game.view(0)
            game = game.play(bots[game.turn].choose(on_turn(game)))


@pytest.mark.parametrize(("name", "trait"), [("simple", LIKE_SIMPLE), ("expert", LIKE_EXPERT)])
def test_four_deals_tell_the_bots_apart(name, trait):
    shares = np.mean([reading_of(facing(name, seed))[1, : LIKE_EXPERT + 1] for seed in range(8)], axis=0)
    assert shares[trait] > 0.6


def test_the_reading_changes_moves_and_a_bot_plays_without_it():
    bot, views = make_bot("expert"), []
    for seed in range(12):
        game = Game.start(LONG).deal(Random(seed))
        while game.turn is not None:
            views += [game.view(0)] if game.turn == 0 else []
            game = game.play(bot.choose(on_turn(game)))
    moves = [
        [bot.choose(replace(view, earlier=earlier)) for view in views]
        for earlier in ((), facing("simple").earlier, facing("expert").earlier)
    ]
    assert moves[0] != moves[1] != moves[2]


def test_the_kernel_and_the_referee_forget_old_deals_alike(tmp_path):
    fast, slow = (
        play_match("expert", "simple", games=2, seed=1, terms=LONG, records=folder)
        for folder in (None, tmp_path)
    )
    assert fast.as_json()["deals"] > 2 * 30
    assert fast.as_json() | {"seconds": 0} == slow.as_json() | {"seconds": 0}


def test_an_earlier_deal_that_could_not_have_happened_is_refused():
    view = facing("simple")
    deal = next(each for each in view.earlier if each.outcome == "knock")
    for changes in (
        {"moves": ()},
        {"moves": deal.moves[:-1]},
        {"moves": deal.moves * 2},
        {"hands": None},
        {"hands": (deal.hands[0], deal.hands[0])},
        {"outcome": "void"},
        {"outcome": "big-gin"},
    ):
        with pytest.raises(GinError, match="earlier deal 2, the hands"):
            make_bot("expert").choose(replace(view, earlier=(deal, replace(deal, **changes))))
