"""Weighs an imagined hand by whether `expert`, holding it, would have made the opponent's last discard."""

from ginrummy.kernel.bits import lowest_card
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import sigmoid
from ginrummy.kernel.learned.candidates import list_candidates
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.learned.sampler import Sketch
from ginrummy.kernel.learned.search import copy_state
from ginrummy.kernel.state import DISCARD, DISCARDING, LIKE_BEGINNER, LIKE_CLUB, LIKE_SIMPLE, State

# The gap in payoffs over which two good players' choices differ.
_TASTE = 0.008
# Anybody may throw any card.
_LEAST_LIKELIHOOD = 0.03


@kernel
def _unthrow(state: State) -> int:
    """Go back to just before the opponent's last discard, and return that card."""
    seat, other = state.turn, 1 - state.turn
    card = lowest_card(state.taken) if state.taken else int(state.top)
    bit = 1 << card
    state.stock += state.phase == DISCARDING and not state.taken
    state.shown[seat] &= ~bit
    state.passed[seat] &= ~bit
    state.pile &= ~bit
    state.hands[other] |= bit
    state.thrown[other] &= ~bit
    state.recent_throws[other] >>= 8
    state.turns[other] -= 1
    state.turn, state.phase, state.taken = other, DISCARDING, 0
    return card


@kernel
def discard_likelihood(mind: Mind, desk: Desk, sketch: Sketch) -> float:
    """Up to 1, for the hand in `sketch.world`. It says less of a player who is read to follow rules."""
    past, other = sketch.future, 1 - sketch.world.turn
    if sketch.world.turns[other] == 0:
        return 1.0
    copy_state(sketch.world, past)
    thrown = DISCARD | _unthrow(past)
    count, fit = list_candidates(past, desk), 0.0
    for index in range(count):
        if desk.candidates[index] == thrown:
            best = score_candidates(past, mind, desk, count)
            fit = 2 * sigmoid((desk.scores[index] - desk.scores[best]) / _TASTE)
    traits = past.reading[other]
    least = max(_LEAST_LIKELIHOOD, (traits[LIKE_SIMPLE] + traits[LIKE_CLUB] + traits[LIKE_BEGINNER]) ** 2)
    return float(min(1.0, least + fit))
