"""`master`: play the policy's leading moves on in many imagined deals, until one is clearly ahead."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.chance import branch, fraction
from ginrummy.kernel.deal import whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import list_candidates
from ginrummy.kernel.learned.contenders import (
    CONTENDER_WIDTH,
    PRIOR,
    SQUARES,
    SUM,
    Contenders,
    drop_stragglers,
    estimate_gaps,
)
from ginrummy.kernel.learned.expert import knock_allowance, rank_candidates
from ginrummy.kernel.learned.judge import prepare_sampling
from ginrummy.kernel.learned.likelihood import discard_likelihood
from ginrummy.kernel.learned.lookahead import look_ahead
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.records import MAX_CANDIDATES, Desk, Mind
from ginrummy.kernel.learned.sampler import Sampler, Sketch
from ginrummy.kernel.learned.search import imagine
from ginrummy.kernel.state import State

# One for each deal imagined, and for each turn played in it. With a clock, machines would play differently.
MAX_WORK = 4000
_SAMPLES_PER_LOOK = 12
# The policy's errors have a long tail, so even a move that it puts this far behind gets a first look.
_FIRST_REACH = 0.2
# From this stock down, deals are played to their end.
_PLAYED_OUT_STOCK = 8
# The judge has seen some of what the likelihood says, so its odds count for less than in full.
_JUDGE_POWER = 0.75
_WEIGHT_WORTH_PLAYING = 0.8


@kernel
def _enter(
    state: State, mind: Mind, desk: Desk, count: int, candidates: NDArray[np.int64], contenders: Contenders
) -> int:
    """List the policy's choice and then its rivals, and count them."""
    best, entered = rank_candidates(state, mind, desk, count), 1
    candidates[0] = desk.candidates[best]
    for index in range(count):
        gap = desk.scores[index] - desk.scores[best]
        if index != best and gap > -_FIRST_REACH:
            candidates[entered], contenders[entered, PRIOR] = desk.candidates[index], gap
            entered += 1
    return entered


@kernel
def _turns_ahead(state: State, candidates: NDArray[np.int64], count: int) -> int:
    """A knock's payoff is exact, so its rivals get a longer look, which leans less on the critic."""
    if state.stock <= _PLAYED_OUT_STOCK:
        return _PLAYED_OUT_STOCK // 2
    turns = 1
    for index in range(count):
        turns = 2 if is_knock(candidates[index]) else turns
    return turns


@kernel
def _imagine_likely(
    state: State, mind: Mind, sampler: Sampler, desk: Desk, sketch: Sketch, seed: int
) -> float:
    """Fill `sketch.world`, and return its weight. Most unlikely deals get 0, and a few stand for them."""
    weight = imagine(state, sampler, desk, sketch, seed) ** _JUDGE_POWER
    mark = _WEIGHT_WORTH_PLAYING * fraction(branch(seed, 90))
    if weight > mark:
        weight *= discard_likelihood(mind, desk, sketch)
    return float(max(weight, _WEIGHT_WORTH_PLAYING)) if weight > mark else 0.0


@kernel
def master_candidate(
    state: State, mind: Mind, sampler: Sampler, desk: Desk, sketch: Sketch, seed: int, max_work: int
) -> int:
    """The state's payoffs must be set. Nothing hidden in it is read."""
    count = list_candidates(state, desk)
    if count == 1:
        return int(desk.candidates[0])
    candidates, contenders = np.zeros(MAX_CANDIDATES, np.int64), np.zeros((MAX_CANDIDATES, CONTENDER_WIDTH))
    count, leader = _enter(state, mind, desk, count, candidates, contenders), 0
    if count == 1:
        return int(candidates[0])
    turns, word = _turns_ahead(state, candidates, count), whim(state, seed)
    prepare_sampling(state, mind, desk, sketch)
    work, samples, total, squares = 0, 0, 0.0, 0.0
    while count > 1 and work < max_work:
        work += 1
        deal_seed = branch(word, work)
        weight, yardstick = _imagine_likely(state, mind, sampler, desk, sketch, deal_seed), 0.0
        if weight == 0:
            continue
        for index in range(count):
            payoff = look_ahead(mind, desk, sketch, candidates[index], turns, branch(deal_seed, 91))
            payoff += knock_allowance(state, candidates[index])
            yardstick = yardstick if index else payoff
            contenders[index, SUM] += weight * (payoff - yardstick)
            contenders[index, SQUARES] += weight * (payoff - yardstick) * (payoff - yardstick)
        work, samples, total, squares = (
            work + count * turns,
            samples + 1,
            total + weight,
            squares + weight * weight,
        )
        if samples % _SAMPLES_PER_LOOK == 0:
            estimate_gaps(contenders, count, total, total * total / squares)
            count, leader = drop_stragglers(candidates, contenders, count)
    return int(candidates[leader])
