"""How each built-in bot puts a view to its kernels."""

from collections.abc import Callable

import numpy as np

from ginrummy.bots.kernel_state import legal_move, state_of
from ginrummy.bots.reading import reading_of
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
from ginrummy.rules import Move, View


def _club(state: State, seed: int) -> int:
    return club_move(state, seed, ALL_ADVICE)


def _expert(state: State, _seed: int) -> int:
    return first_move(expert_candidate(state, *thinking()))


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
READERS = ("expert", "master")


def choose(name: str, view: View, seed: int) -> Move:
    state = state_of(view)
    if name in READERS:
        state["reading"] = reading_of(view)
    return legal_move(view, CHOOSERS[name](state, seed))
