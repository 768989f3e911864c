"""Many games at once, a move at a time, for the vector environment.

Each function takes `games`, the places in `states` and `episodes` that it is to act on.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.beginner import beginner_move
from ginrummy.kernel.chance import branch
from ginrummy.kernel.club import ALL_ADVICE, club_move
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.jit import inline_kernel, kernel
from ginrummy.kernel.sheet import score_deal, start_game
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import KNOCK, OVER, VOIDED, State

Numbers: TypeAlias = NDArray[np.int64]
Records: TypeAlias = NDArray[Any]

PLAYING, TERMINATED, TRUNCATED = range(3)
RAKE_PARTS = 1_000_000
# A row of `wins` holds a deal's winner, points, outcome and whether it was doubled.
WIN_WIDTH = 4

# What a game needs beside its `State`.
EPISODE = np.dtype(
    [
        # The terms.
        ("target", "i8"),  # as the terms give it, even where no target ends the game
        ("max_deals", "i8"),
        ("ends_at_first_win", "i8"),
        ("purse_stake", "i8"),  # pence a point where each deal is paid for at once, or else 0
        ("buy_in", "i8"),
        ("rake", "i8"),  # out of RAKE_PARTS
        # Chance: each game's seed follows from `seed` and the count of games.
        ("seed", "i8"),
        ("games", "i8"),
        ("game_seed", "i8"),
        ("opponent_seed", "i8"),
        # The game so far.
        ("ending", "i8"),
        ("deals", "i8"),  # how many have ended
        ("wins", "i8"),  # how many of those were scored
        ("purses", "i8", 2),
        ("open_card", "i8"),  # like the state's `top`, but a knock leaves it alone
        # Since the caller last cleared them: seat 0's points less seat 1's, and whether a deal has ended.
        ("points", "i8"),
        ("deal_ended", "?"),
    ],
    align=True,
)
Episode: TypeAlias = Any


@inline_kernel
def _deal(state: State, episode: Episode) -> None:
    shuffle_and_deal(state, branch(episode.game_seed, 2 + episode.deals))
    episode.open_card = state.top


@kernel
def start_games(states: Records, episodes: Records, games: Numbers) -> None:
    """Cut for the deal, and deal."""
    for game in games:
        state, episode = states[game], episodes[game]
        episode.game_seed = branch(episode.seed, episode.games)
        episode.opponent_seed = branch(episode.game_seed, 0)
        episode.games += 1
        episode.ending, episode.deals, episode.wins = PLAYING, 0, 0
        episode.points, episode.deal_ended = 0, False
        episode.purses[0] = episode.purses[1] = episode.buy_in
        start_game(state)
        state.dealer = branch(episode.game_seed, 1) & 1
        _deal(state, episode)


@kernel
def play_moves(states: Records, episodes: Records, games: Numbers, moves: Numbers) -> None:
    """Make one move in each game. It must be legal."""
    for place in range(len(games)):
        state = states[games[place]]
        play(state, moves[place])
        if moves[place] < KNOCK:
            episodes[games[place]].open_card = state.top


# A loop for each bot that has no network, so that choosing one compiles no other.
@kernel
def beginner_moves(states: Records, episodes: Records, games: Numbers, moves: Numbers) -> None:
    for place in range(len(games)):
        moves[place] = beginner_move(states[games[place]], episodes[games[place]].opponent_seed)


@kernel
def simple_moves(states: Records, episodes: Records, games: Numbers, moves: Numbers) -> None:
    for place in range(len(games)):
        moves[place] = simple_move(states[games[place]], episodes[games[place]].opponent_seed)


@kernel
def club_moves(states: Records, episodes: Records, games: Numbers, moves: Numbers) -> None:
    for place in range(len(games)):
        moves[place] = club_move(states[games[place]], episodes[games[place]].opponent_seed, ALL_ADVICE)


@inline_kernel
def _empties_purse(episode: Episode, winner: int, points: int) -> bool:
    paid = min(points * episode.purse_stake, episode.purses[1 - winner])
    episode.purses[1 - winner] -= paid
    episode.purses[winner] += paid - (paid * episode.rake + RAKE_PARTS // 2) // RAKE_PARTS
    return bool(paid > 0 and episode.purses[1 - winner] == 0)


@kernel
def end_deals(states: Records, episodes: Records, games: Numbers, wins: NDArray[np.int16]) -> None:
    """Score each deal that is over, and deal again unless that ends the game."""
    for game in games:
        state, episode = states[game], episodes[game]
        if state.phase != OVER:
            continue
        dealer, is_over = state.dealer, score_deal(state)
        if state.outcome != VOIDED:
            winner, points, row = state.winner, abs(state.points) * state.multiplier, episode.wins
            wins[game, row, 0], wins[game, row, 1] = winner, points
            wins[game, row, 2], wins[game, row, 3] = state.outcome, state.multiplier > 1
            episode.wins += 1
            episode.points += -points if winner else points
            is_over |= _empties_purse(episode, winner, points) | (episode.ends_at_first_win != 0)
        episode.deals += 1
        episode.deal_ended = True
        if is_over or episode.deals == episode.max_deals:
            # The last observation is still of this deal.
            episode.ending, state.dealer = TERMINATED if is_over else TRUNCATED, dealer
        else:
            _deal(state, episode)
