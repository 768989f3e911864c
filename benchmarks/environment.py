"""Steps a second of the PettingZoo environment, beside PettingZoo's own `gin_rummy`, under random play."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import numpy as np

ROUNDS, STEPS = 5, 4000
# The pinned PettingZoo no longer has a `gin_rummy`, so both environments run on this older one.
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


def main() -> None:
    if not PEER_FOLDER.exists():
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target"]
        subprocess.run([sys.executable, "-m", "pip", *install, str(PEER_FOLDER), PEER], check=True)
    sys.path.insert(0, str(PEER_FOLDER))
    modules = ("ginrummy.bots.environment", "pettingzoo.classic.gin_rummy_v4")
    environments = [import_module(name).env() for name in modules]
    rounds = [[steps_a_second(each, seed) for each in environments] for seed in range(ROUNDS)]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    print(f"Steps a second of processor time: the median of {ROUNDS} rounds of {STEPS:,}, on {PEER}.")
    print(f"ginrummy    {ours:7,.0f}\nPettingZoo  {theirs:7,.0f}\nRatio       {ours / theirs:7.1f}")
