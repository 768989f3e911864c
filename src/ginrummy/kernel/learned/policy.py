"""The policy: guess the opponent's hand, score each candidate, and play the best."""

from ginrummy.kernel.jit import pasted_kernel
from ginrummy.kernel.learned.belief import guess_hand
from ginrummy.kernel.learned.move_features import describe_moves, last_discard_risk
from ginrummy.kernel.learned.network import run_network
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.state import State


@pasted_kernel
def score_candidates(state: State, mind: Mind, desk: Desk, count: int) -> int:
    """Fill `desk.scores`, whose differences are expected payoffs, and say which candidate is best."""
    guess_hand(state, mind, desk)
    describe_moves(state, desk.candidates, count, desk.guess, desk.policy_rows)
    run_network(mind.policy, desk.policy_rows, count, desk)
    best = 0
    for index in range(count):
        desk.scores[index] = desk.outputs[index, 0] + last_discard_risk(
            state, desk.candidates[index], desk.guess
        )
        if desk.scores[index] > desk.scores[best]:
            best = index
    return best
