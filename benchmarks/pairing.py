"""Seconds to pair a Swiss round as the room does, and the longest that the event loop waits meanwhile."""

import asyncio
import sys
from collections.abc import Awaitable
from random import Random
from statistics import median
from time import perf_counter

from ginrummy.tournaments.pairing.process import MAX_PAIRED_IN_PROCESS, pair_swiss_aside
from ginrummy.tournaments.pairing.swiss import MAX_ENTRANTS, pair_swiss
from ginrummy.tournaments.results import Pair, Result, Round

ROUNDS = 9
TICK_SECONDS = 0.001


async def timed(pairing: Awaitable[Round]) -> tuple[Round, float, float]:
    """The round, the seconds that it took, and the most by which a short sleep overran."""
    started, stall = perf_counter(), 0.0
    task = asyncio.ensure_future(pairing)
    while not task.done():
        asleep = perf_counter()
        await asyncio.wait([task], timeout=TICK_SECONDS)
        stall = max(stall, perf_counter() - asleep - (0 if task.done() else TICK_SECONDS))
    return task.result(), perf_counter() - started, stall


def with_results(paired: Round, chance: Random) -> Round:
    margins = [chance.choice((-1, 1)) * chance.randint(1, 100) for _ in paired.pairs]
    results = [Result(int(margin < 0), margin) for margin in margins]
    pairs = [Pair(pair.entrants, result) for pair, result in zip(paired.pairs, results, strict=True)]
    return Round(tuple(pairs), paired.byes)


async def measure(size: int) -> None:
    chance, entrants = Random(size), [f"e{number}" for number in range(size)]
    rounds = [with_results(pair_swiss(entrants, [], entrants, "seed"), chance)]
    times, stalls = [], []
    while len(rounds) < ROUNDS:
        paired, seconds, stall = await timed(pair_swiss_aside(entrants, rounds, entrants, "seed"))
        rounds.append(with_results(paired, chance))
        times.append(seconds)
        stalls.append(stall)
    if len({frozenset(pair.entrants) for each in rounds for pair in each.pairs}) != ROUNDS * (size // 2):
        sys.exit(f"In the field of {size}, two players met twice.")
    *_, on_a_thread = await timed(asyncio.to_thread(pair_swiss, entrants, rounds[:-1], entrants, "seed"))
    print(
        f"{size:>8} {median(times):>9.3f} {max(times):>10.3f} {max(stalls) * 1000:>17.1f}"
        f" {on_a_thread * 1000:>24.1f}"
    )


def main() -> None:
    print(f"Rounds 2 to {ROUNDS} of a Swiss with random results")
    print("Entrants  Median s  Slowest s  Longest stall ms  Stall if on a thread ms")
    for size in (MAX_PAIRED_IN_PROCESS, 50, MAX_ENTRANTS):
        asyncio.run(measure(size))
