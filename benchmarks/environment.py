"""Steps a second of both environments, beside PettingZoo's own `gin_rummy`, under random play."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import numpy as np

from benchmarks.verdicts import verdict
from ginrummy import Terms
from ginrummy.bots import ACTIONS

ROUNDS, STEPS = 5, 4000
VECTOR_GAMES, VECTOR_STEPS = 2048, 250
TARGET_RATIO = 100
# The pinned PettingZoo no longer has a `gin_rummy`, so every environment runs on this older one.
PEER = "pettingzoo==1.25.0"
PEER_FOLDER = Path(__file__).parents[1] / "runs" / PEER.replace("==", "-")


def steps_a_second(environment: Any, seed: int) -> float:
    """Each step observes, picks a legal action, and takes it."""
    random = np.random.default_rng(seed)
    environment.reset(seed=seed)
    started = process_time()
    for _ in range(STEPS):
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.reset()
            observation = environment.last()[0]
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(int(legal[random.integers(len(legal))]))
    return STEPS / (process_time() - started)


def vector_steps_a_second(environments: Any, seed: int, steps: int = VECTOR_STEPS) -> float:
    """Likewise. A step that only resets a game is not counted."""
    random, count = np.random.default_rng(seed), environments.num_envs
    seen, _ = environments.reset(seed=seed * count)
    started, moves, has_ended = process_time(), 0, np.zeros(count, bool)
    for _ in range(steps):
        legal = np.flatnonzero(seen["action_mask"].view(bool))
        ends = np.searchsorted(legal, np.arange(count + 1) * len(ACTIONS))
        moves += count - int(has_ended.sum())
        seen, _, terminated, truncated, _ = environments.step(
            legal[random.integers(ends[:-1], ends[1:])] % len(ACTIONS)
        )
        has_ended = terminated | truncated
    return moves / (process_time() - started)


def main() -> None:
    if not PEER_FOLDER.exists():
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target"]
        subprocess.run([sys.executable, "-m", "pip", *install, str(PEER_FOLDER), PEER], check=True)
    sys.path.insert(0, str(PEER_FOLDER))
    peer, ours = (
        import_module(name) for name in ("pettingzoo.classic.gin_rummy_v4", "ginrummy.bots.environment")
    )
    vector = partial(import_module("ginrummy.bots.vector").GinRummyVectorEnv, VECTOR_GAMES)
    hollywood = Terms(game="hollywood")
    # Each with the ratio that it must reach, if any.
    rows: dict[str, tuple[Callable[[int], float], int | None]] = {
        "PettingZoo's gin_rummy": (partial(steps_a_second, peer.env()), None),
        "ginrummy's PettingZoo": (partial(steps_a_second, ours.env()), None),
        "Vector, self-play": (partial(vector_steps_a_second, vector(opponent=None)), TARGET_RATIO),
        "Vector, against simple": (partial(vector_steps_a_second, vector()), TARGET_RATIO),
        "The same, in Hollywood": (partial(vector_steps_a_second, vector(hollywood)), TARGET_RATIO),
        "Vector, against expert": (partial(vector_steps_a_second, vector(opponent="expert"), steps=12), None),
    }
    rounds = [[measure(seed) for measure, _ in rows.values()] for seed in range(ROUNDS)]
    rates = [median(each) for each in zip(*rounds, strict=True)]
    print(f"Steps a second of processor time: the median of {ROUNDS} rounds, on {PEER}.")
    print(f"The vector environment has {VECTOR_GAMES:,} games. A built-in opponent's moves are not counted.")
    for (name, (_, target)), rate in zip(rows.items(), rates, strict=True):
        aim = f"  target {target}: {verdict(rate >= target * rates[0])}" if target else ""
        print(f"{name:24}{rate:11,.0f}  {rate / rates[0]:7.1f} times{aim}")
