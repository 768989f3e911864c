"""Plays a move on in an imagined deal, against the opponent as they have been read.

The critic misses what a discard makes the opponent do, such as throw the card that it baited.
"""

from ginrummy.kernel.chance import branch, fraction
from ginrummy.kernel.club import ALL_ADVICE, club_move
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import list_candidates, play_candidate
from ginrummy.kernel.learned.critic import value_candidates
from ginrummy.kernel.learned.expert import rank_candidates
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.learned.sampler import Sketch
from ginrummy.kernel.learned.search import copy_state, knock_by_habit
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import (
    CARD_BITS,
    DEAD_STOCK,
    DISCARD,
    LIKE_BEGINNER,
    LIKE_CLUB,
    LIKE_SIMPLE,
    OVER,
    State,
)

_AS_EXPERT = -1


@kernel
def _move_by_habit(state: State, desk: Desk, count: int, seed: int) -> int:
    """The opponent's move if the reading has them follow a rule here, and otherwise _AS_EXPERT."""
    knock = knock_by_habit(state, desk, count, seed)
    if knock >= 0:
        return int(desk.candidates[knock])
    traits = state.reading[state.turn]
    roll = fraction(branch(seed, 0)) - traits[LIKE_SIMPLE] - traits[LIKE_BEGINNER]
    if roll >= traits[LIKE_CLUB] or state.stock == DEAD_STOCK:
        return _AS_EXPERT
    move = simple_move(state, seed) if roll < 0 else club_move(state, seed, ALL_ADVICE)
    # Their own habit of knocking has had its say.
    return DISCARD | move & CARD_BITS if is_knock(move) else move


@kernel
def look_ahead(mind: Mind, desk: Desk, sketch: Sketch, candidate: int, turns: int, seed: int) -> float:
    """The payoff of a move in `sketch.world`: the critic's word on the discard so many turns on."""
    future, seat = sketch.future, sketch.world.turn
    copy_state(sketch.world, future)
    last_turn = future.turns[seat] + turns
    play_candidate(future, candidate)
    while future.phase != OVER:
        count = list_candidates(future, desk)
        move = desk.candidates[0] if count == 1 else _AS_EXPERT
        if count > 1 and future.turn != seat:
            move = _move_by_habit(future, desk, count, seed)
        if move == _AS_EXPERT:
            move = desk.candidates[rank_candidates(future, mind, desk, count)]
        if future.turn == seat and future.turns[seat] >= last_turn and move >= DISCARD and count > 1:
            desk.candidates[0] = move
            value_candidates(future, mind, desk, 1, future.reading[1 - seat])
            return float(desk.values[0])
        play_candidate(future, move)
    return 1.0 * float(future.payoffs[seat, -future.points if seat else future.points])
