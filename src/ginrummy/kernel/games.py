"""Whole games between built-in bots, without leaving compiled code."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.beginner import beginner_move
from ginrummy.kernel.chance import branch
from ginrummy.kernel.club import club_move
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.master import MAX_WORK, master_candidate
from ginrummy.kernel.learned.payoffs import AS_READ, set_payoffs
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.shapes import NO_MOVE
from ginrummy.kernel.sheet import score_deal, start_game
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import OVER, State
from ginrummy.kernel.veteran import hasty_knock, recall

BEGINNER, SIMPLE, CLUB, VETERAN, EXPERT, MASTER = range(6)
# The columns of a log, which has a row for each deal. POINTS are the first player's, negative for a loss.
# A deal can be won for no points, so WINNER says which player it was.
GAME, OUTCOME, POINTS, STOCK_LEFT, WINNER, DOUBLED = range(6)
LOG_WIDTH = 6
# Two bots that never knock would play for ever.
MAX_DEALS = 500


@kernel
def deck_seed(seed: int, game: int, deal: int) -> int:
    """Games come in pairs, with the same decks and the players' seats swapped. Seat 0 deals first."""
    return branch(branch(seed, game // 2), 2 + deal)


@kernel
def player_seed(seed: int, game: int, player: int) -> int:
    return branch(branch(seed, game // 2), player)


@pasted_kernel
def _move(state: State, bot: int, advice: int, seed: int, thinking: Any, searching: Any) -> int:
    # Where these are None, Numba drops the branch, and never compiles the learned bots.
    if searching is not None:  # noqa: SIM102
        if bot == MASTER:
            return first_move(
                master_candidate(state, thinking[0], searching[0], thinking[1], searching[1], seed, MAX_WORK)
            )
    if thinking is not None:
        mind, desk, memory = thinking
        if bot == EXPERT:
            return first_move(expert_candidate(state, mind, desk))
        if bot == VETERAN:
            knock = hasty_knock(state)
            if knock != NO_MOVE:
                return knock
            recall(state, memory)
            return first_move(expert_candidate(memory[0], mind, desk))
    if bot == SIMPLE:
        return simple_move(state, seed)
    return club_move(state, seed, advice) if bot == CLUB else beginner_move(state, seed)


@kernel
def play_games(
    state: State,
    bots: tuple[int, int],
    advice: tuple[int, int],
    seed: int,
    first_game: int,
    end_game: int,
    log: NDArray[np.int64],
    thinking: Any,
    searching: Any,
) -> int:
    """Fill the log, and count its rows.

    `thinking` is (mind, desk, an array of one state for `recall`), and `searching` is (sampler, sketch).
    """
    rows = 0
    for game in range(first_game, end_game):
        swapped, seeds = game & 1, (player_seed(seed, game, 0), player_seed(seed, game, 1))
        start_game(state)
        for deal in range(MAX_DEALS):
            shuffle_and_deal(state, deck_seed(seed, game, deal))
            if thinking is not None:
                read_styles(state, thinking[0], thinking[1], deal)
                set_payoffs(state, thinking[0], state.goal, AS_READ)
            while state.phase != OVER:
                player = state.turn ^ swapped
                play(state, _move(state, bots[player], advice[player], seeds[player], thinking, searching))
            log[rows, GAME], log[rows, OUTCOME], log[rows, STOCK_LEFT] = game, state.outcome, state.stock
            log[rows, POINTS] = state.points * state.multiplier * (1 - 2 * swapped)
            log[rows, WINNER], log[rows, DOUBLED] = state.winner ^ swapped, state.multiplier > 1
            rows += 1
            if thinking is not None:
                note_deal(state, thinking[1], deal)
            if score_deal(state):
                break
    return rows
