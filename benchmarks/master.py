"""`master` against version 0.1.0's `expert`, and its longest think."""

from time import process_time

import numpy as np

from benchmarks.verdicts import verdict
from ginrummy.bots.arena.intervals import Ratio
from ginrummy.bots.kernel_state import state_for
from ginrummy.bots.weights import searching, thinking
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.games import deck_seed
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.master import master_candidate
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import Mind
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import OVER, TO_WIN
from ginrummy.rules import Terms
from training.progress import describe
from training.release import release_mind

SEED = 1
# More games begin with the same ones.
GAMES = 2000
MIN_SHARE, MAX_SECONDS = 0.54, 1.0


def play_game(release: Mind, number: int) -> tuple[bool, float]:
    """Whether `master`, in seat 0, wins; and the seconds of its longest move."""
    (mind, desk), (sampler, sketch), state = thinking(), searching(), state_for(Terms())
    state["dealer"], deal, longest, is_over = number & 1, 0, 0.0, False
    while not is_over:
        shuffle_and_deal(state, deck_seed(SEED, number, deal))
        read_styles(state, mind, desk, deal)
        set_payoffs(state, mind, TO_WIN, (True, False))
        while state["phase"] != OVER:
            began = process_time()
            if state["turn"]:
                candidate = expert_candidate(state, release, desk)
            else:
                candidate = master_candidate(state, mind, sampler, desk, sketch, SEED)
            longest = max(longest, process_time() - began)
            play(state, first_move(candidate))
        note_deal(state, desk, deal)
        deal, is_over = deal + 1, score_deal(state)
    return state["score"][0] > state["score"][1], longest


def main() -> int:
    release, ratio = release_mind(), Ratio()
    # This one waits for the kernels.
    play_game(release, 0)
    wins, seconds = np.array([play_game(release, number) for number in range(GAMES)]).T
    ratio.add(wins.reshape(-1, 2).sum(axis=1), np.full(GAMES // 2, 2.0))
    share = ratio.share_estimate()
    print(f"master wins {describe(share)} of {GAMES:,} games. Its longest move took {seconds.max():.3f} s.")
    is_met = share.mean >= MIN_SHARE and seconds.max() <= MAX_SECONDS
    print(f"{MIN_SHARE:.0%}, within {MAX_SECONDS:.0f} s a move: {verdict(is_met)}")
    return int(not is_met)
