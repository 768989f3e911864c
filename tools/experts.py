"""Lessons and puzzles are set against an expert. Told nothing, the coach would suppose a club player."""

from dataclasses import replace
from functools import cache
from random import Random

from ginrummy.bots import make_bot
from ginrummy.rules import Game, Terms, View
from ginrummy.rules.earlier import MAX_EARLIER_DEALS
from ginrummy.rules.terms import MAX_TARGET


@cache
def view_between_experts() -> View:
    """Late in a long game, so that its earlier deals show how both seats play."""
    shuffler, expert, game = Random(0), make_bot("expert", 0), Game.start(Terms(target=MAX_TARGET))
    for _ in range(MAX_EARLIER_DEALS):
        game = game.deal(shuffler)
        while game.turn is not None:
            game = game.play(expert.choose(game.view(game.turn)))
    return game.deal(shuffler).view(0)


def between_experts(view: View) -> View:
    return replace(view, earlier=view_between_experts().earlier)
