"""`deadwood_many` against OpenSpiel's `min_deadwood`, on one thread and the same ten-card hands.

Each side gets its hands ready made, in its own form. Every round deals new hands, so that the branch
predictor cannot learn them. OpenSpiel has no call for many hands, so its time includes one Python call each.
"""

import gc
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any, TypeVar

import numpy as np
import pyspiel
from numpy.typing import NDArray

from benchmarks.verdicts import verdict
from ginrummy import deadwood_many

HANDS_A_ROUND = 200_000
ROUNDS = 7
TARGET_RATIO = 150
RANKS_IN_PLAY = {"random": 13, "crowded": 5}

Answer = TypeVar("Answer")


def deal(rng: np.random.Generator, ranks_in_play: int) -> tuple[NDArray[np.uint64], list[list[int]]]:
    """Hands drawn from that many neighbouring ranks: as masks, and as OpenSpiel's card numbers."""
    chosen = rng.random((HANDS_A_ROUND, 4 * ranks_in_play)).argsort()[:, :10]
    suits, ranks = np.divmod(chosen, ranks_in_play)
    ranks += rng.integers(0, 14 - ranks_in_play, (HANDS_A_ROUND, 1))
    masks = (1 << (16 * suits + ranks)).sum(axis=1).astype(np.uint64)
    return masks, np.sort(13 * suits + ranks).tolist()


def timed(solve: Callable[[Any], Answer], hands: object) -> tuple[Answer, float]:
    """The answers, and nanoseconds a hand."""
    started = perf_counter()
    answers = solve(hands)
    return answers, (perf_counter() - started) * 1e9 / HANDS_A_ROUND


def measure(rng: np.random.Generator, ranks_in_play: int) -> tuple[float, float]:
    min_deadwood = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    masks, lists = deal(rng, ranks_in_play)
    ours, our_time = timed(deadwood_many, masks)
    theirs, their_time = timed(lambda hands: list(map(min_deadwood, hands)), lists)
    if ours.tolist() != theirs:
        sys.exit("The two solvers disagree.")
    return our_time, their_time


def main() -> None:
    # Collections would walk the peer's lists, and be charged to it.
    gc.disable()
    deadwood_many([1])
    rng = np.random.default_rng(1)
    print(
        f"Nanoseconds a hand: the median of {ROUNDS} rounds of {HANDS_A_ROUND:,}. Every answer is compared."
    )
    print(f"{'Hands':8} {'ginrummy':>9} {'OpenSpiel':>10} {'Ratio':>6}  Target")
    for kind, ranks_in_play in RANKS_IN_PLAY.items():
        rounds = [measure(rng, ranks_in_play) for _ in range(ROUNDS)]
        ours, theirs = (median(times) for times in zip(*rounds, strict=True))
        met = verdict(theirs / ours >= TARGET_RATIO)
        print(f"{kind:8} {ours:9.1f} {theirs:10,.0f} {theirs / ours:6.0f}  {TARGET_RATIO}: {met}")
