"""The race between a search's candidates: what is known of each, and when to stop asking about it.

Every figure is a payoff less that of the first contender, which is the policy's choice.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.jit import kernel

# A row holds the policy's opinion, weighted sums of the sampled gaps, and the two combined.
Contenders: TypeAlias = NDArray[np.float64]
PRIOR, SUM, SQUARES, ESTIMATE, DOUBT = range(5)
CONTENDER_WIDTH = 5

# The policy's gap is usually out by this share of the samples' scatter, and of the gap itself.
_PRIOR_ERROR = 0.15
# A few samples can all miss a rare disaster, so their scatter is never taken for less than this.
_MIN_SCATTER = 0.1
# A move is dropped once it is this many standard deviations from leading by a gap that is worth having.
_OUT_OF_REACH, _WORTH_HAVING = 1.5, 0.015


@kernel
def estimate_gaps(contenders: Contenders, count: int, weight: float, samples: float) -> None:
    """Weigh the policy's gap against the sampled one, each by its precision."""
    for index in range(1, count):
        row = contenders[index]
        mean = row[SUM] / weight
        variance = row[SQUARES] / weight - mean * mean + _MIN_SCATTER**2 + 1 / samples
        prior_doubt = _PRIOR_ERROR * (math.sqrt(variance) + abs(row[PRIOR]))
        prior, sampled = 1 / (prior_doubt * prior_doubt), samples / variance
        row[ESTIMATE] = (prior * row[PRIOR] + sampled * mean) / (prior + sampled)
        row[DOUBT] = 1 / math.sqrt(prior + sampled)


@kernel
def drop_stragglers(candidates: NDArray[np.int64], contenders: Contenders, count: int) -> tuple[int, int]:
    """Returns the count left (0 once it is settled) and the leader. The first stays, as the yardstick."""
    leader = 0
    for index in range(count):
        leader = index if contenders[index, ESTIMATE] > contenders[leader, ESTIMATE] else leader
    lead, lead_doubt = contenders[leader, ESTIMATE], contenders[leader, DOUBT]
    kept, new_leader, rivals = 0, 0, 0
    for index in range(count):
        reach = _OUT_OF_REACH * math.hypot(contenders[index, DOUBT], lead_doubt)
        is_rival = index != leader and contenders[index, ESTIMATE] + reach > lead + _WORTH_HAVING
        if is_rival or index == leader or index == 0:
            candidates[kept] = candidates[index]
            for column in range(CONTENDER_WIDTH):
                contenders[kept, column] = contenders[index, column]
            new_leader = kept if index == leader else new_leader
            kept, rivals = kept + 1, rivals + is_rival
    return (kept if rivals else 0), new_leader
