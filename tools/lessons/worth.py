"""What each piece of advice is worth: `club` with it and without it, on the same decks from both seats."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.arena.batches import kernel_needs
from ginrummy.bots.kernel_state import state_for
from ginrummy.bots.ladder import level_of
from ginrummy.coach.advice import LESSONS
from ginrummy.coach.lessons.figures import Figure
from ginrummy.kernel import games
from ginrummy.kernel.club import ALL_ADVICE
from ginrummy.rules import Terms

# Each game ends at its first score, and in Purse Play `expert` plays for points.
SINGLE_DEALS = Terms(game="purse", target=1)
_BATCH_DEALS = 2000


def mean_of(samples: NDArray[np.generic]) -> Figure:
    values = samples.astype(np.float64)
    return Figure.around(values.mean(), values.std(ddof=1) / len(values) ** 0.5)


def by_deck(points: NDArray[np.int64]) -> NDArray[np.float64]:
    """The two deals from one deck are not independent, so their mean is the sample."""
    means: NDArray[np.float64] = points.reshape(-1, 2).mean(axis=1)
    return means


def play_deals(first: str, second: str, deals: int, seed: int, advice: int = ALL_ADVICE) -> NDArray[np.int64]:
    """A row of the kernel's log for each deal, void or not. `advice` is the first player's."""
    rungs, advised = (level_of(first), level_of(second)), (advice, ALL_ADVICE)
    needs = kernel_needs(rungs)
    log, kept = np.empty((_BATCH_DEALS * games.MAX_DEALS, games.LOG_WIDTH), np.int64), []
    for start in range(0, deals, _BATCH_DEALS):
        end = min(deals, start + _BATCH_DEALS)
        rows = games.play_games(state_for(SINGLE_DEALS), rungs, advised, seed, start, end, log, *needs)
        kept.append(log[np.unique(log[:rows, games.GAME], return_index=True)[1]])
    return np.concatenate(kept)


def advice_worth(opponent: str, deals: int, seed: int) -> list[Figure]:
    """For each piece, the points a deal that `club` makes against this opponent by following it."""

    def points(advice: int) -> NDArray[np.float64]:
        return by_deck(play_deals("club", opponent, deals, seed, advice)[:, games.POINTS])

    with_all = points(ALL_ADVICE)
    return [mean_of(with_all - points(ALL_ADVICE ^ 1 << piece)) for piece in range(len(LESSONS))]
