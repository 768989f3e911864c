"""The meld solver.

Once the cards that go into sets are chosen, the rest is four table look-ups: in each suit, every card in
a run is melded. So a layout is just its hand and its `sets`, and solving means trying each choice of sets.
"""

import numpy as np
from numpy.typing import NDArray

from ginrummy.kernel.bits import (
    ACES,
    SUIT_WIDTH,
    WHOLE_PACK,
    WHOLE_SUIT,
    count_cards,
    full_ranks,
    in_every_suit,
    in_runs,
    neighbours,
    set_ranks,
    suit_of,
)
from ginrummy.kernel.jit import inline_kernel, kernel, pasted_kernel

MAX_CARDS = 11


def _suit_deadwood_table() -> NDArray[np.uint8]:
    suits = np.arange(WHOLE_SUIT + 1)
    starts = suits & (suits >> 1) & (suits >> 2)
    loose = suits & ~(starts | (starts << 1) | (starts << 2))
    ranks = np.arange(13)
    table: NDArray[np.uint8] = (((loose[:, None] >> ranks) & 1) @ np.minimum(ranks + 1, 10)).astype(np.uint8)
    return table


_SUIT_DEADWOOD = _suit_deadwood_table()

# The ways to make a set of aces: none, all that are held, and (with four) all but one suit.
_SET_CHOICES = np.array([0, ACES, *(ACES & ~(1 << SUIT_WIDTH * suit) for suit in range(4))], np.int64)


@kernel
def deadwood_outside_runs(cards: int) -> int:
    """The deadwood when only runs count."""
    clubs, diamonds = _SUIT_DEADWOOD[suit_of(cards, 0)], _SUIT_DEADWOOD[suit_of(cards, 1)]
    hearts, spades = _SUIT_DEADWOOD[suit_of(cards, 2)], _SUIT_DEADWOOD[suit_of(cards, 3)]
    return int(np.int64(clubs) + np.int64(diamonds) + np.int64(hearts) + np.int64(spades))


@kernel
def _choice_count(hand: int, rank_bit: int) -> int:
    if rank_bit == 0:
        return 1
    return 6 if full_ranks(hand) & rank_bit else 2


@kernel
def _set_choice(hand: int, rank_bit: int, choice: int) -> int:
    return hand & int(_SET_CHOICES[choice] * rank_bit)


@kernel
def _split_ranks(ranks: int) -> tuple[int, int, int]:
    """Each rank's own bit, or 0. Eleven cards hold three sets at most."""
    first = ranks & -ranks
    rest = ranks ^ first
    second = rest & -rest
    return first, second, rest ^ second


@inline_kernel
def _deadwood_with_two_triples(hand: int, first: int, second: int) -> int:
    """The best of taking each of two ranks whole or not at all, without a branch."""
    without_first = hand & ~in_every_suit(first)
    keep = ~in_every_suit(second)
    return min(
        min(deadwood_outside_runs(hand), deadwood_outside_runs(hand & keep)),
        min(deadwood_outside_runs(without_first), deadwood_outside_runs(without_first & keep)),
    )


@kernel
def _deadwood_with_many_choices(hand: int) -> int:
    fours = full_ranks(hand)
    four = fours & -fours
    first, second, third = _split_ranks(set_ranks(hand) ^ four)
    best = 1 << 30
    if fours == four:
        # One rank is tried each way; the others are triples.
        varied = four | third
        for choice in range(_choice_count(hand, varied)):
            rest = hand & ~_set_choice(hand, varied, choice)
            best = min(best, _deadwood_with_two_triples(rest, first, second))
        return best
    other_four = fours ^ four
    triple = (first | second) ^ other_four
    for choice in range(6):
        for other_choice in range(6):
            rest = hand & ~(_set_choice(hand, four, choice) | _set_choice(hand, other_four, other_choice))
            best = min(best, _deadwood_with_two_triples(rest, triple, 0))
    return best


@inline_kernel
def least_deadwood_inline(hand: int) -> int:
    """`least_deadwood` without the call, for the few loops that do little else."""
    ranks = set_ranks(hand)
    if ranks == 0:
        return deadwood_outside_runs(hand)
    first, second, third = _split_ranks(ranks)
    if third | full_ranks(hand):
        return _deadwood_with_many_choices(hand)
    return _deadwood_with_two_triples(hand, first, second)


@kernel
def least_deadwood(hand: int) -> int:
    """The least deadwood of up to eleven cards."""
    return least_deadwood_inline(hand)


@kernel
def fill_deadwood(hands: NDArray[np.int64], counts: NDArray[np.int64]) -> int:
    """Solve each hand into `counts`. Returns the position of the first that is no hand, or -1."""
    for position in range(len(hands)):
        hand = hands[position]
        if (hand & ~WHOLE_PACK != 0) | (count_cards(hand) > MAX_CARDS):
            return position
        counts[position] = least_deadwood_inline(hand)
    return -1


@kernel
def runs_beside(hand: int, sets: int) -> int:
    """The cards that lie in runs once `sets` are taken out."""
    return in_runs(hand & ~sets)


@pasted_kernel
def attaching_cards(runs: int, sets: int) -> int:
    """The cards that would extend one of these melds directly."""
    return (neighbours(runs) | in_every_suit(set_ranks(sets))) & ~(runs | sets)


@kernel
def best_sets(hand: int) -> int:
    """The cards that go into sets in the automatic layout.

    It has the least deadwood, then the fewest absent cards attaching to it, then the most cards in sets.
    """
    first, second, third = _split_ranks(set_ranks(hand))
    best, best_cost = 0, 1 << 30
    for i in range(_choice_count(hand, first)):
        for j in range(_choice_count(hand, second)):
            for k in range(_choice_count(hand, third)):
                sets = (
                    _set_choice(hand, first, i) | _set_choice(hand, second, j) | _set_choice(hand, third, k)
                )
                exposed = count_cards(attaching_cards(runs_beside(hand, sets), sets) & ~hand)
                # A byte for each, which compiles far sooner than comparing tuples does.
                cost = (deadwood_outside_runs(hand & ~sets) << 16) + (exposed << 8) - count_cards(sets)
                if cost < best_cost:
                    best, best_cost = sets, cost
    return best


@pasted_kernel
def unmatched_cards(hand: int) -> int:
    """The deadwood cards of the automatic layout."""
    sets = best_sets(hand)
    return hand & ~(sets | runs_beside(hand, sets))


@kernel
def set_choices(hand: int, limit: int) -> list[int]:
    """Every way to choose the cards that go into sets, that leaves no more deadwood than this."""
    first, second, third = _split_ranks(set_ranks(hand))
    choices = [
        _set_choice(hand, first, i) | _set_choice(hand, second, j) | _set_choice(hand, third, k)
        for i in range(_choice_count(hand, first))
        for j in range(_choice_count(hand, second))
        for k in range(_choice_count(hand, third))
    ]
    return [sets for sets in choices if deadwood_outside_runs(hand & ~sets) <= limit]


@kernel
def deadwood_after_each(hand: int) -> list[int]:
    """The least deadwood left by discarding each card in turn, lowest bit first."""
    counts, rest = [], hand
    while rest:
        counts.append(least_deadwood(hand ^ (rest & -rest)))
        rest &= rest - 1
    return counts
