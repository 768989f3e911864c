"""What a move is worth beside `expert`'s, by playing both out with the real hands.

Summed over a game's moves, that is a bot's gain over `expert`, with far less luck in it than the result.
"""

from ginrummy.kernel.chance import below, branch
from ginrummy.kernel.deal import play, whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import first_move
from ginrummy.kernel.learned.expert import expert_candidate
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.learned.sampler import Sketch
from ginrummy.kernel.learned.search import copy_state
from ginrummy.kernel.state import OVER, PACK_SIZE, State

_SHUFFLES = 48


@kernel
def departure_worth(
    state: State, moves: tuple[int, int], minds: tuple[Mind, Mind], desk: Desk, sketch: Sketch, seed: int
) -> float:
    """Seat 0's chance to win after the first move, less that after the second. Each seat has its own mind."""
    world, future, total = sketch.world, sketch.future, 0.0
    copy_state(state, world)
    stock = world.deck[PACK_SIZE - state.stock : PACK_SIZE]
    for shuffle in range(_SHUFFLES):
        word = branch(whim(state, seed), shuffle)
        for position in range(len(stock)):
            other = below(branch(word, position), position + 1)
            stock[position], stock[other] = stock[other], stock[position]
        for index in range(2):
            copy_state(world, future)
            play(future, moves[index])
            while future.phase != OVER:
                play(future, first_move(expert_candidate(future, minds[future.turn], desk)))
            total += (1 - 2 * index) * future.payoffs[0, future.points]
    return float(total / _SHUFFLES * state.payoff_unit)
