"""What each side of `waits` runs, in its own environment. It uses only names that the release has."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from time import process_time
from typing import Any

import ginrummy


def _first_view() -> "ginrummy.View":
    return ginrummy.Game.start().deal(Random(1), 0).view(1)


def first_move() -> None:
    ginrummy.make_bot("expert", seed=1).choose(_first_view())


def first_hint() -> None:
    from ginrummy.coach import hint

    hint(_first_view())


def _views(deals: int) -> "list[ginrummy.View]":
    """Every decision in some first deals between `simple` bots, which are the same on both sides."""
    bot, views = ginrummy.make_bot("simple", seed=1), []
    for seed in range(deals):
        game = ginrummy.Game.start().deal(Random(seed), 0)
        while game.turn is not None:
            views.append(game.view(game.turn))
            game = game.play(bot.choose(views[-1]))
    return views


def _microseconds(work: Callable[[], int]) -> float:
    """For each of the things that `work` says it did."""
    started = process_time()
    count = work()
    return (process_time() - started) / count * 1e6


def _each(function: Callable[[Any], object], arguments: Sequence[object]) -> int:
    return len([function(argument) for argument in arguments])


def warm() -> None:
    """One try of each piece of work, for each line of standard input."""
    import numpy as np

    from ginrummy.bots.arena import play_match
    from ginrummy.coach import hint

    def deals(bot: str, games: int) -> int:
        return play_match(bot, bot, games=games, seed=1, workers=1).deals

    random, views = Random(1), _views(40)
    hands = [ginrummy.CardSet(random.sample(list(ginrummy.PACK), 10)) for _ in range(10_000)]
    masks = np.array([hand.mask for hand in hands] * 100, np.uint64)
    works: dict[str, Callable[[], int]] = {
        "deadwood_many, 1,000 hands": lambda: len(ginrummy.deadwood_many(masks)) // 1000,
        "solve, a hand": partial(_each, ginrummy.solve, hands),
        "simple in the arena, a deal": partial(deals, "simple", 6000),
        "expert in the arena, a deal": partial(deals, "expert", 40),
        "expert, a move": partial(_each, ginrummy.make_bot("expert", seed=1).choose, views),
        "A hint": partial(_each, hint, views[:20]),
    }
    for _ in sys.stdin:
        print(json.dumps({name: _microseconds(work) for name, work in works.items()}), flush=True)


if __name__ == "__main__":
    {task.__name__: task for task in (first_move, first_hint, warm)}[sys.argv[1]]()
