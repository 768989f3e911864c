"""Games between a mind and a style, for the learning curve and the benchmark of reading."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.arena.intervals import Estimate, Ratio
from ginrummy.kernel.chance import branch
from ginrummy.kernel.deal import play
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import DESK, Desk, Mind, new_record
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import OVER, WEIGHS_KNOCKS, State, new_state
from training.league import pick_terms, start_deal
from training.styles import EXPERT, Style, styled_move


@kernel
def _fill_wins(
    state: State, minds: tuple[Mind, Mind], desk: Desk, plan: Floats, seed: int, wins: NDArray[np.float64]
) -> None:
    """`plan[deal]` holds seat 0's style, then seat 1's, then seat 1's while it is read as a mere rule."""
    for game in range(len(wins)):
        decks, deal, is_over = branch(seed, game // 2), 0, False
        pick_terms(state, decks, False)
        state.dealer = game & 1
        while not is_over:
            read_styles(state, minds[0], desk, deal)
            styles = plan[min(deal, len(plan) - 1)]
            theirs = 2 if deal and state.reading[1, WEIGHS_KNOCKS] < 0.15 else 1
            start_deal(state, minds[0], styles[theirs], branch(decks, deal))
            while state.phase != OVER:
                seat = state.turn
                play(state, styled_move(state, styles[seat * theirs], minds[seat], desk, decks))
            note_deal(state, desk, deal)
            deal, is_over = deal + 1, score_deal(state)
        wins[game] = state.score[0] > state.score[1]


def win_rate(
    mind: Mind, rival: Mind, plan: Sequence[Style], games: int, seed: int = 0, ambush: Style | None = None
) -> Estimate:
    """`expert` with this mind, in Match Play to 100, in pairs of games on the same decks.

    The opponent plays each deal in the plan's style, and keeps to the last. With an `ambush`, it peeks at
    the reading, and plays that style whenever it is not taken for an expert.
    """
    rows = np.array([(EXPERT, each, each if ambush is None else ambush) for each in plan])
    wins, ratio = np.empty(games), Ratio()
    _fill_wins(new_state(), (mind, rival), new_record(DESK), rows, seed, wins)
    ratio.add(wins.reshape(-1, 2).sum(axis=1), np.full(games // 2, 2.0))
    return ratio.share_estimate()


def describe(share: Estimate) -> str:
    """With its 95% interval."""
    assert share.interval
    return f"{share.mean:.1%} ({100 * share.interval[0]:.1f}–{100 * share.interval[1]:.1f})"
