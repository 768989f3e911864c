"""A small network that scores each legal move. train.py trains it, and it then plays as bot.py does."""

import json
import sys
from functools import cache
from pathlib import Path

import numpy as np

from ginrummy import PACK, deadwood_many
from ginrummy.bots import ACTIONS, encode

WEIGHTS = Path(__file__).with_name("learner.npz")

# A set of cards is a mask, with 16 bits for each suit.
BITS, ACES = np.array([1 << card for card in PACK]), 0x0001_0001_0001_0001
THROWN = np.array([1 << each.card if each.card else 0 for each in ACTIONS])
VERBS = np.array([[each.verb == verb for each in ACTIONS] for verb in ("take", "discard", "knock")])


def describe(seen):
    """A row of features for each legal move of each game; and the game and the action of each row."""
    games, actions = seen["action_mask"].nonzero()
    sets = seen["observation"][:, :468].reshape(-1, 9, 52).astype(np.int64) @ BITS
    hand, top, pile, _, taken, _, thrown, _, _ = sets[games].T
    stock, (takes, discards, knocks) = seen["observation"][games, 468], VERBS[:, actions]
    # The card that the move takes or throws, if any.
    card = np.where(discards | knocks, THROWN[actions], top * takes)
    rank = np.bitwise_count(card - (card != 0)).astype(np.int64) % 16
    before, after = deadwood_many(sets[:, 0])[games], deadwood_many(hand ^ card)
    value = np.minimum(rank + 1, 10) * (card != 0)
    # How many cards that could meld with this one are held, buried, or wanted or unwanted by the opponent.
    kin = [(ACES << rank) * (card != 0) & ~card, card << 1 | card >> 1, card << 2 | card >> 2]
    counts = [np.bitwise_count(cards & near) for cards in (hand, pile, taken, thrown) for near in kin]
    numbers = [after / 30, np.minimum(after, 12) / 6, (after - before) / 5, value / 5, 2 * stock]
    flags = [takes, discards, knocks, after == 0, abs(after - before) == value, np.ones_like(takes)]
    return np.array([*counts, *numbers, *flags], np.float32).T, games, actions


def think(weights, features):
    """The hidden layer, and each row's score."""
    hidden = np.maximum(features @ weights["hidden"], 0)
    return hidden, hidden @ weights["score"]


@cache
def trained():
    if not WEIGHTS.exists():
        sys.exit(f"There is no {WEIGHTS} yet: run train.py.")
    return dict(np.load(WEIGHTS))


def choose(view):
    features, _, actions = describe({key: array[None] for key, array in encode(view).items()})
    return ACTIONS[actions[think(trained(), features)[1].argmax()]].text


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(json.loads(line)), flush=True)
