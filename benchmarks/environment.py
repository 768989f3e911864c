"""Steps a second of the PettingZoo environment, beside PettingZoo's own `gin_rummy`, under random play."""

from statistics import median
from time import process_time
from typing import Any

import numpy as np
from pettingzoo.classic import gin_rummy_v5

from ginrummy.bots.environment import env

ROUNDS, STEPS = 5, 4000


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
    environments = (env(), gin_rummy_v5.env())
    rounds = [[steps_a_second(each, seed) for each in environments] for seed in range(ROUNDS)]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    print(f"Steps a second of processor time: the median of {ROUNDS} rounds of {STEPS:,}.")
    print(f"ginrummy    {ours:7,.0f}\nPettingZoo  {theirs:7,.0f}\nRatio       {ours / theirs:7.1f}")
