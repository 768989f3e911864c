"""`master` against version 0.1.0's `expert`: the games won, what its search adds, and its longest think."""

import os
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.verdicts import verdict
from ginrummy.bots.arena.intervals import Ratio
from ginrummy.bots.kernel_state import state_for
from ginrummy.bots.weights import searching, thinking
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.games import deck_seed
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.master import MAX_WORK, master_candidate
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import Mind
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import OVER, TO_WIN
from ginrummy.rules import Terms
from training.departures import departure_worth
from training.progress import describe
from training.release import release_mind

SEED = 1
# More games begin with the same ones.
GAMES = int(os.environ.get("GAMES", "500"))
MIN_SHARE, MAX_SECONDS = 0.54, 1.0


class Played(NamedTuple):
    """One game, with `master` in seat 0. `gain` is in chance to win, over `expert` in the same seat."""

    won: bool
    gain: float
    seconds: float
    longest_move: float


def play_game(release: Mind, number: int) -> Played:
    (mind, desk), (sampler, sketch), state = thinking(), searching(), state_for(Terms())
    state["dealer"], deal, gain, thinks, is_over = number & 1, 0, 0.0, [0.0], False
    while not is_over:
        shuffle_and_deal(state, deck_seed(SEED, number, deal))
        read_styles(state, mind, desk, deal)
        set_payoffs(state, mind, TO_WIN, (True, False))
        while state["phase"] != OVER:
            move = experts = first_move(expert_candidate(state, release if state["turn"] else mind, desk))
            if state["turn"] == 0:
                began = process_time()
                move = first_move(master_candidate(state, mind, sampler, desk, sketch, SEED, MAX_WORK))
                thinks.append(process_time() - began)
            if move != experts:
                gain += departure_worth(state, (move, experts), (mind, release), desk, sketch, number)
            play(state, move)
        note_deal(state, desk, deal)
        deal, is_over = deal + 1, score_deal(state)
    return Played(state["score"][0] > state["score"][1], gain, sum(thinks), max(thinks))


def report(games: list[Played]) -> bool:
    """Prints the figures, and says whether they meet the target."""
    (wins, gains, seconds, longest), ratio = np.array(games).T, Ratio()
    ratio.add(wins.reshape(-1, 2).sum(axis=1), np.full(len(games) // 2, 2.0))
    share, pairs = ratio.share_estimate(), 100 * gains.reshape(-1, 2).mean(axis=1)
    print(
        f"master wins {describe(share)} of {len(games):,} games."
        f" Its search adds {pairs.mean():.1f} ± {1.96 * pairs.std(ddof=1) / len(pairs) ** 0.5:.1f} points."
        f" It thinks for {seconds.mean():.1f} s a game, and {longest.max():.2f} s at most.",
        flush=True,
    )
    return bool(share.mean >= MIN_SHARE and longest.max() <= MAX_SECONDS)


def main() -> int:
    release = release_mind()
    games: list[Played] = []
    # This one waits for the kernels.
    play_game(release, 0)
    for number in range(GAMES):
        if number and number % 100 == 0:
            report(games)
        games.append(play_game(release, number))
    is_met = report(games)
    print(f"{MIN_SHARE:.0%}, within {MAX_SECONDS:.0f} s a move: {verdict(is_met)}")
    return int(not is_met)
