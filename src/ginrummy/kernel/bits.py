"""Cards as bits of a 64-bit word: 16 bits a suit, the ace lowest.

The three spare bits above each king stay clear, so a shift never carries a run into the next suit.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import boolean, int64
from numba.extending import intrinsic

from ginrummy.kernel.jit import kernel

SUIT_WIDTH = 16
WHOLE_SUIT = 0x1FFF
ACES = 0x0001_0001_0001_0001
WHOLE_PACK = ACES * WHOLE_SUIT


def _population_count(_context: Any, _word: Any) -> Any:
    return int64(int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def _trailing_zeros(_context: Any, _word: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        zero_is_undefined = context.get_constant(boolean, False)
        return builder.cttz(args[0], zero_is_undefined)

    return int64(int64), emit


# Only kernels can call these two. `lowest_card` is the number of the lowest bit set, and 64 where none is.
count_cards = cast(Callable[[int], int], intrinsic(_population_count))
lowest_card = cast(Callable[[int], int], intrinsic(_trailing_zeros))


@kernel
def card_value(card: int) -> int:
    return min((card & (SUIT_WIDTH - 1)) + 1, 10)


@kernel
def suit_of(cards: int, suit: int) -> int:
    """One suit's cards, as 13 bits of ranks."""
    return (cards >> (SUIT_WIDTH * suit)) & WHOLE_SUIT


@kernel
def in_every_suit(ranks: int) -> int:
    """All four cards of each of these ranks."""
    return ranks * ACES


@kernel
def neighbours(cards: int) -> int:
    """The cards one rank above or below these, in the same suit."""
    return ((cards << 1) | (cards >> 1)) & WHOLE_PACK


@kernel
def in_runs(cards: int) -> int:
    """Those of the cards that lie in a run of three or more."""
    starts = cards & (cards >> 1) & (cards >> 2)
    return starts | (starts << 1) | (starts << 2)


@kernel
def set_ranks(cards: int) -> int:
    """The ranks held three or four times."""
    # Clubs meet hearts in the low 16 bits, and diamonds meet spades in the next.
    both, either = cards & (cards >> 32), cards | (cards >> 32)
    return ((both & (either >> SUIT_WIDTH)) | ((both >> SUIT_WIDTH) & either)) & WHOLE_SUIT


@kernel
def full_ranks(cards: int) -> int:
    """The ranks held four times."""
    both = cards & (cards >> 32)
    return both & (both >> SUIT_WIDTH) & WHOLE_SUIT


@kernel
def in_any_meld(cards: int) -> int:
    """Those of the cards that some set or run among them could use."""
    return in_runs(cards) | (cards & in_every_suit(set_ranks(cards)))
