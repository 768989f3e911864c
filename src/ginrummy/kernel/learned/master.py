"""`master`: where the policy finds a decision close, ask the critic about it in many imagined deals."""

import math

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.chance import branch
from ginrummy.kernel.deal import whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import list_candidates
from ginrummy.kernel.learned.critic import value_candidates
from ginrummy.kernel.learned.expert import knock_allowance, rank_candidates
from ginrummy.kernel.learned.judge import prepare_sampling
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.learned.sampler import Sampler, Sketch
from ginrummy.kernel.learned.search import imagine
from ginrummy.kernel.state import State

MAX_SAMPLES = 384

_SAMPLES_PER_LOOK = 16
# How far the policy's gap between two moves is usually out, in payoffs.
_DOUBT, _KNOCK_DOUBT = 0.022, 0.07
# A move is dropped once it trails by this many standard deviations.
_OUT_OF_REACH = 1.5
# A few samples can all miss a rare disaster, so their scatter is never taken for less than this.
_MIN_SCATTER = 0.05

# A contender's row: the policy's opinion, running sums of the critic's, and the two combined.
_PRIOR, _PRIOR_DOUBT, _SUM, _SQUARES, _ESTIMATE, _ESTIMATE_DOUBT = range(6)


@kernel
def _drop_stragglers(desk: Desk, contenders: NDArray[np.float64], count: int) -> tuple[int, int]:
    """Returns the count left (0 once it is settled) and the leader.

    The first, the policy's choice, stays as the yardstick.
    """
    leader = int(np.argmax(contenders[:count, _ESTIMATE]))
    lead, lead_doubt = contenders[leader, _ESTIMATE], contenders[leader, _ESTIMATE_DOUBT]
    kept, new_leader, rivals = 0, 0, 0
    for index in range(count):
        doubt = math.hypot(contenders[index, _ESTIMATE_DOUBT], lead_doubt)
        is_rival = index != leader and lead - contenders[index, _ESTIMATE] < _OUT_OF_REACH * doubt
        if is_rival or index == leader or index == 0:
            desk.candidates[kept] = desk.candidates[index]
            for column in range(contenders.shape[1]):
                contenders[kept, column] = contenders[index, column]
            new_leader = kept if index == leader else new_leader
            kept, rivals = kept + 1, rivals + is_rival
    return (kept if rivals else 0), new_leader


@kernel
def _combine(contenders: NDArray[np.float64], count: int, weight: float, samples: float) -> None:
    """Weigh the policy's gap against the sampled one, each by its precision."""
    for index in range(1, count):
        row = contenders[index]
        mean = row[_SUM] / weight
        sampled = samples / (row[_SQUARES] / weight - mean**2 + _MIN_SCATTER**2)
        prior = 1 / row[_PRIOR_DOUBT] ** 2
        row[_ESTIMATE] = (prior * row[_PRIOR] + sampled * mean) / (prior + sampled)
        row[_ESTIMATE_DOUBT] = 1 / math.sqrt(prior + sampled)


@kernel
def master_candidate(
    state: State, mind: Mind, sampler: Sampler, desk: Desk, sketch: Sketch, seed: int
) -> int:
    """The state's payoffs must be set. Nothing hidden in it is read."""
    count = list_candidates(state, desk)
    if count == 1:
        return int(desk.candidates[0])
    best, candidates, scores = rank_candidates(state, mind, desk, count), desk.candidates, desk.scores
    candidates[0], candidates[best] = candidates[best], candidates[0]
    scores[0], scores[best] = scores[best], scores[0]
    contenders = np.zeros((count, _ESTIMATE_DOUBT + 1))
    for index in range(1, count):
        doubt = _KNOCK_DOUBT if is_knock(candidates[index]) or is_knock(candidates[0]) else _DOUBT
        contenders[index, _PRIOR] = contenders[index, _ESTIMATE] = scores[index] - scores[0]
        contenders[index, _PRIOR_DOUBT] = contenders[index, _ESTIMATE_DOUBT] = doubt
    count, leader = _drop_stragglers(desk, contenders, count)
    if count:
        prepare_sampling(state, mind, desk, sketch)
    word, sample, total, squares = whim(state, seed), 0, 0.0, 0.0
    while count and sample < MAX_SAMPLES:
        weight = imagine(state, sampler, desk, sketch, branch(word, sample))
        value_candidates(sketch.world, mind, desk, count, state.reading[1 - state.turn])
        for index in range(1, count):
            gap = desk.values[index] - desk.values[0]
            gap += knock_allowance(state, candidates[index]) - knock_allowance(state, candidates[0])
            contenders[index, _SUM] += weight * gap
            contenders[index, _SQUARES] += weight * gap**2
        sample, total, squares = sample + 1, total + weight, squares + weight**2
        if sample % _SAMPLES_PER_LOOK == 0:
            _combine(contenders, count, total, total**2 / squares)
            count, leader = _drop_stragglers(desk, contenders, count)
    return int(candidates[leader])
