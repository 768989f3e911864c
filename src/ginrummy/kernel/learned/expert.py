"""`expert`: the policy, with its one measured bias put right."""

from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.candidates import list_candidates
from ginrummy.kernel.learned.move_features import is_knock, payoff
from ginrummy.kernel.learned.payoffs import AS_READ, set_payoffs
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.state import MAX_POINTS, State

_SMALL_WIN, _AS_GOOD = 8, 0.98
_HALF_WAY_STOCK = 16
_BIAS_PER_CARD = 0.009


@kernel
def knock_allowance(state: State, candidate: int) -> float:
    """Where a small win is as good as any, the networks overrate waiting, and the more so the earlier."""
    if not is_knock(candidate) or payoff(state, _SMALL_WIN) < _AS_GOOD * payoff(state, MAX_POINTS):
        return 0.0
    return _BIAS_PER_CARD * max(0, int(state.stock) - _HALF_WAY_STOCK)


@pasted_kernel
def rank_candidates(state: State, mind: Mind, desk: Desk, count: int) -> int:
    """Like `score_candidates`, with the allowance."""
    best = score_candidates(state, mind, desk, count)
    for index in range(count):
        desk.scores[index] += knock_allowance(state, desk.candidates[index])
        if desk.scores[index] > desk.scores[best]:
            best = index
    return best


@kernel
def expert_candidate(state: State, mind: Mind, desk: Desk) -> int:
    """Sets the state's payoffs, if nothing has in this deal."""
    count = list_candidates(state, desk)
    if count == 1:
        return int(desk.candidates[0])
    if state.payoff_unit == 0:
        set_payoffs(state, mind, state.goal, AS_READ)
    best = rank_candidates(state, mind, desk, count)
    return int(desk.candidates[best])
