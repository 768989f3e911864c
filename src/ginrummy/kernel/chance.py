"""Seeded chance with no hidden state, so that any thread or process gets the same deals and moves.

It is SplitMix64: good for simulation, and never used to shuffle for a person.
"""

import numpy as np

from ginrummy.kernel.jit import kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@kernel
def branch(seed: int, number: int) -> int:
    """The seed's `number`th random word, which can be a seed in its turn."""
    word = np.uint64(seed) + np.uint64(number + 1) * _STEP
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return int(np.int64(word ^ (word >> np.uint64(31))))


@kernel
def below(word: int, bound: int) -> int:
    """A whole number from 0 up to, but without, `bound`."""
    return ((word & 0xFFFF_FFFF) * bound) >> 32


@kernel
def fraction(word: int) -> float:
    """A number from 0 up to, but without, 1."""
    return (word & 0xFFFF_FFFF) / 0x1_0000_0000
