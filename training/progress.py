"""A quick measure of a policy in training, for the learning curve."""

from ginrummy.kernel.chance import branch
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import play_candidate
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.policy import policy_candidate
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import OVER, State
from training.league import opponent_candidate, pick_terms


@kernel
def win_rate(state: State, mind: Mind, rival: Mind, desk: Desk, style: int, games: int) -> float:
    """In Match Play to 100, on the same shuffles every time."""
    wins = 0
    for game in range(games):
        seed = branch(0, game)
        pick_terms(state, seed, False)
        is_over = False
        while not is_over:
            seed = branch(seed, 60)
            shuffle_and_deal(state, seed)
            set_payoffs(state, mind, state.goal)
            while state.phase != OVER:
                if state.turn:
                    play_candidate(state, opponent_candidate(state, style, rival, desk, seed))
                else:
                    play_candidate(state, policy_candidate(state, mind, desk))
            is_over = score_deal(state)
        wins += state.score[0] > state.score[1]
    return wins / games
