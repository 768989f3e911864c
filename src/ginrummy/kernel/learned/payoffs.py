"""What each result of a deal is worth to a seat, given the score, the game type and the opponent.

The networks see the game only through these payoffs, so one policy plays every game type and target.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.records import TABLED_NEED, Mind
from ginrummy.kernel.state import (
    FOR_MONEY,
    FOR_POINTS,
    LIKE_BEGINNER,
    LIKE_CLUB,
    LIKE_SIMPLE,
    MAX_POINTS,
    TO_WIN,
    State,
)

# Winning a deal by this much has a payoff of about 1.
TYPICAL_POINTS = 30
# For each seat, whether it counts on being the stronger player where the reading says so. A favourite has
# more to lose from a bad deal than to gain from a good one.
AS_READ, BETWEEN_EQUALS = (True, True), (False, False)

_MAX_PAYOFF = 5.0
_MONEY_FOR_SHUTOUT = 100
# `club` gives away about this much of what `simple` does.
_CLUB_WEAKNESS = 0.6


def fill_win_chances(
    chances: NDArray[np.float64], won: NDArray[np.float64], lost: NDArray[np.float64]
) -> None:
    """Solve the race, given the shares of deals that are won and lost by each number of points."""
    won, lost = won[1:], lost[1:]
    # The chance that a run of lost deals, at some moment, adds up to each number of points.
    runs = np.zeros(TABLED_NEED)
    runs[0] = 1
    for points in range(1, TABLED_NEED):
        earlier = runs[points - 1 :: -1][: len(lost)]
        runs[points] = earlier @ lost[: len(earlier)]
    chances[0], chances[:, 0] = 1, 0
    for own in range(1, TABLED_NEED + 1):
        after_each_win = chances[np.maximum(0, own - 1 - np.arange(len(won))), 1:]
        # Whoever wins the race loses some run of deals, perhaps of none, and then wins one.
        chances[own, 1:] = np.convolve(np.einsum("i,ij", won, after_each_win), runs)[:TABLED_NEED]


@kernel
def win_chance(mind: Mind, own_need: int, other_need: int, is_tabled: bool, edge: float) -> float:
    """Between deals. `edge` is 0 against an equal, and 1 against `simple`.

    Past the table, the race is long enough to be a random walk, and is taken to be between equals.
    """
    if own_need <= 0 or other_need <= 0:
        return 1.0 if own_need <= 0 else 0.0
    if is_tabled:
        even: float = mind.win_chances[0, own_need, other_need]
        return float(even + edge * (mind.win_chances[1, own_need, other_need] - even))
    spread = math.sqrt(1.3 * TYPICAL_POINTS * (own_need + other_need + TYPICAL_POINTS))
    return 1 / (1 + math.exp(1.7 * (own_need - other_need) / spread))


@kernel
def _shutout_chance(need: int, other_score: int) -> float:
    if other_score:
        return 0.0
    return math.exp2(-need / TYPICAL_POINTS - 0.65) if need > 0 else 1.0


@kernel
def _standing(state: State, mind: Mind, goal: int, seat: int, edge: float, undoubled: int) -> float:
    """How well a seat stands once it has scored these points, or lost them."""
    points: int = undoubled * state.multiplier
    if goal == FOR_POINTS:
        return points
    own, other = state.score[seat] + max(0, points), state.score[1 - seat] + max(0, -points)
    is_tabled = state.target - min(state.score[0], state.score[1]) <= TABLED_NEED
    chance = win_chance(mind, state.target - own, state.target - other, is_tabled, edge)
    if goal != FOR_MONEY:
        # Points still count for something in a game that is as good as decided.
        return chance + 1e-7 * points
    shutouts = _shutout_chance(state.target - own, other) - _shutout_chance(state.target - other, own)
    deals = (points > 0) - (points < 0)
    # Extra boxes are left out: counting every large win as a gin was measured, and gained nothing.
    bonuses: float = state.per_deal_bonus * deals + state.game_bonus * 2 * chance
    return points + bonuses + _MONEY_FOR_SHUTOUT * shutouts


@kernel
def set_payoffs(state: State, mind: Mind, goal: int, presumes: tuple[bool, bool]) -> None:
    """Fill in both seats' payoffs. A void deal is worth 0. Between equals, one's gain is the other's loss."""
    for seat in range(2):
        faced, edge = state.reading[1 - seat], 0.0
        if presumes[seat] and goal == TO_WIN:
            edge = min(1.0, faced[LIKE_SIMPLE] + faced[LIKE_BEGINNER] + _CLUB_WEAKNESS * faced[LIKE_CLUB])
        now = _standing(state, mind, goal, seat, edge, 0)
        after_win = _standing(state, mind, goal, seat, edge, TYPICAL_POINTS)
        state.payoff_unit = (after_win - _standing(state, mind, goal, seat, edge, -TYPICAL_POINTS)) / 2
        for points in range(-MAX_POINTS, MAX_POINTS + 1):
            payoff = (_standing(state, mind, goal, seat, edge, points) - now) / state.payoff_unit
            state.payoffs[seat, points] = max(-_MAX_PAYOFF, min(_MAX_PAYOFF, payoff))
