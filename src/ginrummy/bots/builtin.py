"""The built-in bots, a view at a time. They keep no state: a seed and a view always give the same move."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

import numpy as np

from ginrummy.bots.kernel_state import legal_move, state_of
from ginrummy.bots.ladder import NAMES, level_of
from ginrummy.bots.reading import reading_of, warm_up_reading
from ginrummy.bots.weights import searching, thinking
from ginrummy.kernel.beginner import beginner_move
from ginrummy.kernel.club import ALL_ADVICE, club_move
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.master import MAX_WORK, master_candidate
from ginrummy.kernel.learned.payoffs import AS_READ, set_payoffs
from ginrummy.kernel.shapes import NO_MOVE
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import STATE, State
from ginrummy.kernel.veteran import hasty_knock, recall
from ginrummy.rules import Game, Move, View


class Bot(Protocol):
    """A player: given the view of a seat that is on turn, it picks one of `view.legal`."""

    def choose(self, view: View) -> Move: ...


def _club(state: State, seed: int) -> int:
    return club_move(state, seed, ALL_ADVICE)


def _expert(state: State, _seed: int) -> int:
    mind, desk = thinking()
    set_payoffs(state, mind, state["goal"], AS_READ)
    return first_move(expert_candidate(state, mind, desk))


def _veteran(state: State, seed: int) -> int:
    if (knock := hasty_knock(state)) != NO_MOVE:
        return knock
    memory = np.empty(1, STATE)
    recall(state, memory)
    return _expert(memory[0], seed)


def _master(state: State, seed: int) -> int:
    (mind, desk), (sampler, sketch) = thinking(), searching()
    set_payoffs(state, mind, state["goal"], AS_READ)
    return first_move(master_candidate(state, mind, sampler, desk, sketch, seed, MAX_WORK))


CHOOSERS: dict[str, Callable[[State, int], int]] = {
    "beginner": beginner_move,
    "simple": simple_move,
    "club": _club,
    "veteran": _veteran,
    "expert": _expert,
    "master": _master,
}
_READERS = ("expert", "master")


@dataclass(frozen=True, slots=True)
class BuiltInBot:
    name: str
    seed: int

    def choose(self, view: View) -> Move:
        state = state_of(view)
        if self.name in _READERS:
            state["reading"] = reading_of(view)
        return legal_move(view, CHOOSERS[self.name](state, self.seed))


def as_int64(seed: int) -> int:
    """Any whole number, folded into the kernel's signed 64 bits."""
    return (seed + 2**63) % 2**64 - 2**63


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot of the ladder. Making one costs nothing, and any number of threads may share it."""
    return BuiltInBot(NAMES[level_of(name)], secrets.randbits(63) if seed is None else as_int64(seed))


def warm_up(name: str) -> None:
    """Compile or load all that this one bot needs, so that no player waits for it."""
    game = Game.start().deal(Random(0), dealer=0)
    make_bot(name).choose(game.view(1))
    if name in _READERS:
        warm_up_reading()
