"""The records that the learned bots work with: a mind, which is only read, and a desk for one thread."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from numba import int64
from numba.extending import intrinsic

from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.network import OUTPUTS, Floats, network_type
from ginrummy.kernel.state import PACK_SIZE, TRAITS

CONTEXT_WIDTH, MOVE_WIDTH, HAND_WIDTH, TRUTH_WIDTH = 39 + TRAITS, 16, 66, 10 + TRAITS
CARD_INPUTS = 82 + TRAITS
DEAL_INPUTS = TRAITS + 42
# As many as a view carries.
REMEMBERED_DEALS = 20
POLICY_INPUTS = CONTEXT_WIDTH + MOVE_WIDTH + HAND_WIDTH
CRITIC_INPUTS = POLICY_INPUTS + HAND_WIDTH + TRUTH_WIDTH
CARD_FACTS = 8
MAX_CANDIDATES = 14
TABLED_NEED = 250

# Inputs, and the widths of the two hidden layers.
SHAPES = {
    "belief": (CARD_INPUTS, 64, 32),
    "policy": (POLICY_INPUTS, 160, 64),
    "critic": (CRITIC_INPUTS, 192, 64),
    "reader": (DEAL_INPUTS, 96, 64),
}

MIND = np.dtype(
    [
        *((name, network_type(*shape)) for name, shape in SHAPES.items()),
        # Against an equal and against `simple`, by the points that a seat and its opponent still need.
        ("win_chances", "f8", (2, TABLED_NEED + 1, TABLED_NEED + 1)),
    ],
    align=True,
)

# For each card, as one seat sees it: the chance that it is...
OUTLOOK = np.dtype(
    [
        ("held", "f4", 64),  # in the opponent's hand
        ("spare", "f4", 64),  # in that hand, outside its melds
        ("in_stock", "f4", 64),
        # ...or, were the opponent to be given it, that it would
        ("helps", "f4", 64),  # meld, and leave fewer loose cards
        ("attaches", "f4", 64),  # extend a meld
        ("finishes", "f4", 64),  # make gin
    ],
    align=True,
)

DESK = np.dtype(
    [
        ("first_layer", "f4", (PACK_SIZE, 192)),
        ("second_layer", "f4", (PACK_SIZE, 64)),
        ("outputs", "f4", (PACK_SIZE, OUTPUTS)),
        ("card_rows", "f4", (PACK_SIZE, CARD_INPUTS)),
        ("policy_rows", "f4", (MAX_CANDIDATES, POLICY_INPUTS)),
        ("critic_rows", "f4", (MAX_CANDIDATES, CRITIC_INPUTS)),
        ("deal_rows", "f4", (REMEMBERED_DEALS, 2, DEAL_INPUTS)),
        ("card_facts", "f4", 68 * CARD_FACTS),
        ("rank_facts", "f4", 16 * CARD_FACTS),
        ("guess", OUTLOOK),
        ("truth", OUTLOOK),
        ("their_truth", OUTLOOK),
        ("candidates", "i8", MAX_CANDIDATES),
        ("scores", "f8", MAX_CANDIDATES),
        ("values", "f8", MAX_CANDIDATES),
    ],
    align=True,
)

Mind: TypeAlias = Any
Outlook: TypeAlias = Any
Desk: TypeAlias = Any

_CACHE_LINE = 64


def new_record(kind: np.dtype[np.void]) -> Any:
    """A record of zeros that starts on a cache line."""
    memory = np.zeros(kind.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + kind.itemsize].view(kind)[0]


def _store_each(_context: Any, row: Any, _start: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        floats, start = context.make_array(row)(context, builder, args[0]).data, args[1]
        first = builder.gep(floats, [start])
        for offset, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(args[2], offset), kind, row.dtype)
            builder.store(value, builder.gep(first, [start.type(offset)]))
        return builder.add(start, start.type(len(values)))

    return (int64(row, int64, values), emit) if row.is_c_contig else None


# put(row, start, values) writes features into a row, and says where the next ones go. As a kernel it would be
# compiled again for each number of values.
put = cast(Callable[[Floats, int, tuple[float, ...]], int], intrinsic(_store_each))


@kernel
def copy_floats(source: Floats, start: int, row: Floats, at: int, count: int) -> int:
    """Like `put`, from an array. Unsigned indexes let the loop be vectorised."""
    for offset in range(count):
        row[np.uint64(at + offset)] = source[np.uint64(start + offset)]
    return at + count
