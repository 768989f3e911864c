"""The simulator's score sheet: deal points as far as the target. The referee adds any bonuses afterwards."""

from ginrummy.kernel.jit import kernel
from ginrummy.kernel.state import ALTERNATE, MAX_SIDE_GAMES, VOIDED, WINNER_DEALS, State


@kernel
def start_game(state: State) -> None:
    """Seat 0 deals first."""
    state.dealer, state.side_games_left = 0, state.side_games
    for seat in range(2):
        state.score[seat] = state.deals_won[seat] = state.reach[seat] = 0
        for game in range(MAX_SIDE_GAMES):
            state.side_score[game, seat] = state.side_deals_won[game, seat] = 0


@kernel
def _move_to_next_game(state: State) -> None:
    state.side_games_left -= 1
    for seat in range(2):
        state.score[seat], state.deals_won[seat] = state.side_score[0, seat], state.side_deals_won[0, seat]
        state.reach[seat] = max(0, state.reach[seat] - 1)
        for game in range(state.side_games_left):
            state.side_score[game, seat] = state.side_score[game + 1, seat]
            state.side_deals_won[game, seat] = state.side_deals_won[game + 1, seat]


@kernel
def score_deal(state: State) -> bool:
    """Write a finished deal down and pass the deal on. True when the last game's target is reached."""
    if state.outcome == VOIDED:
        return False
    winner, points = state.winner, abs(state.points) * state.multiplier
    state.score[winner] += points
    state.deals_won[winner] += 1
    state.reach[winner] = min(state.reach[winner], state.side_games_left) + 1
    for game in range(state.reach[winner] - 1):
        state.side_score[game, winner] += points
        state.side_deals_won[game, winner] += 1
    while state.side_games_left and state.score[winner] >= state.target:
        _move_to_next_game(state)
    if state.next_dealer == ALTERNATE:
        state.dealer = 1 - state.dealer
    else:
        state.dealer = winner if state.next_dealer == WINNER_DEALS else 1 - winner
    return bool(state.score[winner] >= state.target)
