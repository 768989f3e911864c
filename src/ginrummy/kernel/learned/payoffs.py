"""What each result of a deal is worth to a seat, given the score and the game type.

The networks see the game only through these payoffs, so one policy plays every game type and target.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.records import TABLED_NEED, Mind
from ginrummy.kernel.state import FOR_MONEY, FOR_POINTS, MAX_POINTS, State

# Winning a deal by this much has a payoff of about 1.
TYPICAL_POINTS = 30
_MAX_PAYOFF = 5.0
_MONEY_FOR_SHUTOUT = 100


@kernel
def fill_win_chances(mind: Mind, deal_points: NDArray[np.float64]) -> None:
    """Solve the race between equals, given how often a deal scores each number of points."""
    chances, shares = mind.win_chances, deal_points / (2 * deal_points.sum())
    for need in range(TABLED_NEED + 1):
        chances[0, need], chances[need, 0] = 1.0, 0.0
    for own in range(1, TABLED_NEED + 1):
        for other in range(1, TABLED_NEED + 1):
            chance = 0.0
            for points in range(1, len(shares)):
                after = chances[max(0, own - points), other] + chances[own, max(0, other - points)]
                chance += shares[points] * after
            chances[own, other] = chance


@kernel
def win_chance(mind: Mind, own_need: int, other_need: int, is_tabled: bool) -> float:
    """Between deals. Past the table, the race is long enough to be a random walk."""
    if own_need <= 0 or other_need <= 0:
        return 1.0 if own_need <= 0 else 0.0
    if is_tabled:
        return float(mind.win_chances[own_need, other_need])
    spread = math.sqrt(1.3 * TYPICAL_POINTS * (own_need + other_need + TYPICAL_POINTS))
    return 1 / (1 + math.exp(1.7 * (own_need - other_need) / spread))


@kernel
def _shutout_chance(need: int, other_score: int) -> float:
    if other_score:
        return 0.0
    return math.exp2(-need / TYPICAL_POINTS - 0.65) if need > 0 else 1.0


@kernel
def _standing(state: State, mind: Mind, goal: int, undoubled: int) -> float:
    """How well seat 0 stands once it has scored these points, or lost them."""
    points: int = undoubled * state.multiplier
    if goal == FOR_POINTS:
        return points
    own, other = state.score[0] + max(0, points), state.score[1] + max(0, -points)
    is_tabled = state.target - min(state.score[0], state.score[1]) <= TABLED_NEED
    chance = win_chance(mind, state.target - own, state.target - other, is_tabled)
    if goal != FOR_MONEY:
        # Points still count for something in a game that is as good as decided.
        return chance + 1e-7 * points
    shutouts = _shutout_chance(state.target - own, other) - _shutout_chance(state.target - other, own)
    deals = (points > 0) - (points < 0)
    # Extra boxes are left out: counting every large win as a gin was measured, and gained nothing.
    bonuses: float = state.per_deal_bonus * deals + state.game_bonus * 2 * chance
    return points + bonuses + _MONEY_FOR_SHUTOUT * shutouts


@kernel
def set_payoffs(state: State, mind: Mind, goal: int) -> None:
    """Fill in both seats' payoffs. A void deal is worth 0."""
    now = _standing(state, mind, goal, 0)
    swing = _standing(state, mind, goal, TYPICAL_POINTS) - _standing(state, mind, goal, -TYPICAL_POINTS)
    state.payoff_unit = swing / 2
    for points in range(-MAX_POINTS, MAX_POINTS + 1):
        payoff = (_standing(state, mind, goal, points) - now) / state.payoff_unit
        payoff = max(-_MAX_PAYOFF, min(_MAX_PAYOFF, payoff))
        state.payoffs[0, points], state.payoffs[1, -points] = payoff, -payoff
