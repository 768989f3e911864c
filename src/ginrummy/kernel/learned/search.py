"""What moves are worth, over deals imagined from one seat's view."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import void
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from ginrummy.kernel.bits import lowest_card
from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.deal import whim
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.belief import unseen_cards
from ginrummy.kernel.learned.candidates import kept_by, list_candidates, play_candidate
from ginrummy.kernel.learned.critic import value_candidates
from ginrummy.kernel.learned.judge import prepare_sampling, weigh_hand
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.reading import knocking_chance
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.learned.sampler import Sampler, Sketch, pick_hand
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.state import BIG_GIN, OVER, PACK_SIZE, STATE, VERB_BITS, State


def _copy_record(_context: Any, source: Any, target: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[1], args[0], cgutils.intp_t(STATE.itemsize), 1)

    return void(source, target), emit


# Numba's own assignment of a record moves it a byte at a time.
copy_state = cast(Callable[[State, State], None], intrinsic(_copy_record))


@kernel
def imagine(state: State, sampler: Sampler, desk: Desk, sketch: Sketch, seed: int) -> float:
    """Fill `sketch.world` with a whole deal that fits the view, and return its weight."""
    hand, world = pick_hand(state, sampler, desk, sketch, seed), sketch.world
    copy_state(state, world)
    world.hands[1 - state.turn] = hand
    stock, first = unseen_cards(state) & ~hand, PACK_SIZE - state.stock
    for count in range(state.stock):
        other = first + below(branch(seed, 20 + count), count + 1)
        world.deck[first + count] = world.deck[other]
        world.deck[other] = lowest_card(stock)
        stock &= stock - 1
    return weigh_hand(state, sampler, desk, sketch, hand)


@kernel
def sample_hands(
    state: State,
    mind: Mind,
    sampler: Sampler,
    desk: Desk,
    sketch: Sketch,
    seed: int,
    hands: NDArray[np.int64],
    weights: NDArray[np.float64],
) -> None:
    prepare_sampling(state, mind, desk, sketch)
    for sample in range(len(hands)):
        weights[sample] = imagine(state, sampler, desk, sketch, branch(seed, sample))
        hands[sample] = sketch.world.hands[1 - state.turn]


@kernel
def knock_by_habit(state: State, desk: Desk, count: int, seed: int) -> int:
    """The candidate that knocks, if the reading has this player knock without weighing it; otherwise -1."""
    for index in range(count):
        if is_knock(desk.candidates[index]):
            deadwood = least_deadwood(kept_by(state, desk.candidates[index]))
            return index if fraction(whim(state, seed)) < knocking_chance(state, deadwood) else -1
    return -1


@pasted_kernel
def roll_out(mind: Mind, desk: Desk, sketch: Sketch, candidate: int, depth: int, seed: int) -> float:
    """The payoff of a move in `sketch.world`, after `depth` more choices and then the critic's word.

    Both seats play as experts, but the opponent knocks as they have been read to.
    """
    future, seat = sketch.future, sketch.world.turn
    copy_state(sketch.world, future)
    play_candidate(future, candidate)
    while future.phase != OVER:
        count = list_candidates(future, desk)
        if count > 1:
            chosen = -1 if future.turn == seat else knock_by_habit(future, desk, count, seed)
            if chosen < 0:
                chosen = score_candidates(future, mind, desk, count)
            desk.candidates[0] = desk.candidates[chosen]
            depth -= 1
            if depth < 0:
                value_candidates(future, mind, desk, 1, future.reading[1 - future.turn])
                return float(desk.values[0] if future.turn == seat else -desk.values[0])
        play_candidate(future, desk.candidates[0])
    return 1.0 * float(future.payoffs[seat, -future.points if seat else future.points])


@kernel
def fill_payoffs(
    state: State,
    mind: Mind,
    sampler: Sampler,
    desk: Desk,
    sketch: Sketch,
    seed: int,
    candidates: NDArray[np.int64],
    depth: int,
    payoffs: NDArray[np.float64],
    weights: NDArray[np.float64],
) -> None:
    """payoffs[candidate, sample], all in the same deals. A negative depth asks the critic at once."""
    prepare_sampling(state, mind, desk, sketch)
    for sample in range(len(weights)):
        weights[sample] = imagine(state, sampler, desk, sketch, branch(seed, sample))
        for index, candidate in enumerate(candidates):
            if depth < 0 and candidate & VERB_BITS != BIG_GIN:
                desk.candidates[0] = candidate
                value_candidates(sketch.world, mind, desk, 1, state.reading[1 - state.turn])
                payoffs[index, sample] = desk.values[0]
            else:
                payoffs[index, sample] = roll_out(mind, desk, sketch, candidate, depth, seed)
