"""The built-in bots, a view at a time. They keep no state: a seed and a view always give the same move."""

import secrets
from dataclasses import dataclass
from random import Random
from typing import Protocol

from ginrummy.bots.ladder import NAMES, level_of
from ginrummy.rules import Game, Move, View


class Bot(Protocol):
    """A player: given the view of a seat that is on turn, it picks one of `view.legal`."""

    def choose(self, view: View) -> Move: ...


@dataclass(frozen=True, slots=True)
class BuiltInBot:
    name: str
    seed: int

    def choose(self, view: View) -> Move:
        # Imported late, so that naming a bot loads no Numba.
        from ginrummy.bots import choosers

        return choosers.choose(self.name, view, self.seed)


def as_int64(seed: int) -> int:
    """Any whole number, folded into the kernel's signed 64 bits."""
    return (seed + 2**63) % 2**64 - 2**63


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot of the ladder. Making one costs nothing, and any number of threads may share it."""
    return BuiltInBot(NAMES[level_of(name)], secrets.randbits(63) if seed is None else as_int64(seed))


def warm_up(name: str) -> None:
    """Compile or load all that this one bot needs, so that no player waits for it."""
    from ginrummy.bots.choosers import READERS
    from ginrummy.bots.reading import warm_up_reading

    game = Game.start().deal(Random(0), dealer=0)
    make_bot(name).choose(game.view(1))
    if name in READERS:
        warm_up_reading()
