"""`python train.py`: train learner.py from random weights by policy gradient, and enter it in the arena."""

import argparse
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # These matrices are too small to gain from more.

import learner
import numpy as np

from ginrummy.bots.arena import play_match
from ginrummy.bots.vector import GinRummyVectorEnv

GAMES, STEPS, WIDTH = 512, 16, 32
# Without a pull towards trying every move, the policy soon settles on knocking whenever it can.
LEARNING_RATE, TRUST_IN_CRITIC, EXPLORATION = 0.02, 0.2, 0.15


def sample(weights, seen, random):
    """Each game's action, by a softmax of the scores; what its gradient needs; and the critic's inputs."""
    features, games, actions = learner.describe(seen)
    hidden, scores = learner.think(weights, features)
    starts = np.searchsorted(games, np.arange(GAMES))
    chances = np.exp(scores - np.maximum.reduceat(scores, starts)[games])
    chances /= np.add.reduceat(chances, starts)[games]
    # Each game's chances add up to 1, so the running total is between i and i + 1 on game i's rows.
    draws = np.arange(GAMES) + random.uniform(0.001, 0.999, GAMES)
    picked = np.searchsorted(chances.cumsum(dtype=float), draws)
    # How each row's score changes the log-chance of the picked move, and the mean of all the moves'.
    slopes = -chances
    slopes[picked] += 1
    pull = 1 / np.bincount(games).astype(np.float32)[games] - chances
    positions = np.c_[np.add.reduceat(hidden * chances[:, None], starts), np.ones(GAMES)]
    return actions[picked], (features, hidden, games, slopes, pull), positions


def learn(weights, critic, history, last_positions, exploration):
    """The policy's gradient, and a new critic. A move is as good as its deal went better than expected."""
    gradient, squares, products = dict.fromkeys(weights, 0), np.eye(len(critic)), 0
    later = last_positions @ critic
    for (features, hidden, games, slopes, pull), positions, rewards, deal_ended in reversed(history):
        expected, outcomes = positions @ critic, rewards + ~deal_ended * later
        later = outcomes + TRUST_IN_CRITIC * (expected - outcomes)
        push = slopes * (outcomes - expected).astype(np.float32)[games] + exploration * pull
        gradient["score"] += push @ hidden
        gradient["hidden"] += (features.T * push) @ np.sign(hidden) * weights["score"]
        squares, products = squares + positions.T @ positions, products + positions.T @ outcomes
    return gradient, 0.7 * critic + 0.3 * np.linalg.solve(squares, products)


def train(updates, seed):
    envs = GinRummyVectorEnv(GAMES, opponent="simple", rewards="deal", autoreset_mode="SameStep")
    random, (seen, _) = np.random.default_rng(seed), envs.reset(seed=seed)
    weights = {
        "hidden": 0.2 * random.standard_normal((learner.describe(seen)[0].shape[1], WIDTH), np.float32),
        "score": 0.01 * random.standard_normal(WIDTH, np.float32),
    }
    momentum, power = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0)
    critic, points, deals = np.zeros(WIDTH + 1), 0, 0
    for update in range(1, updates + 1):
        history = []
        for _ in range(STEPS):
            actions, workings, positions = sample(weights, seen, random)
            seen, rewards, _, _, info = envs.step(actions)
            history.append((workings, positions, rewards, info["deal_ended"]))
            points, deals = points + rewards.sum(), deals + info["deal_ended"].sum()
        left, last_positions = 1 - update / updates, sample(weights, seen, random)[2]
        gradient, critic = learn(weights, critic, history, last_positions, left * EXPLORATION)
        for name in weights:  # Adam.
            momentum[name] = 0.9 * momentum[name] + 0.1 * gradient[name]
            power[name] = 0.99 * power[name] + 0.01 * gradient[name] ** 2
            weights[name] += left * LEARNING_RATE * momentum[name] / np.sqrt(power[name] + 1e-9)
        if update % 100 == 0 or update in (1, 10, 30):
            print(f"{update * STEPS * GAMES:>10,} steps: {points / deals:+5.1f} points a deal", flush=True)
            points = deals = 0
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=600, help="how long to train")
    parser.add_argument("--games", type=int, default=1000, help="games in the arena")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    np.savez(learner.WEIGHTS, **train(options.updates, options.seed))
    print(f"Saved {learner.WEIGHTS}. Playing {options.games:,} games in the arena.", flush=True)
    # Anything with `choose(view)` can enter, even a module. This seed deals other decks than training saw.
    won, (low, high) = play_match(learner, "simple", games=options.games, seed=2**32 + options.seed).win_rate
    print(f"Won {won:.1%} against simple (95% interval: {low:.1%} to {high:.1%}).")
