"""Whole hands that the opponent may hold.

Drawing each card by its own chance would give hands far too weak, since real hands are mostly melds. So
the picker network chooses one card at a time, given those chosen so far, and `judge.py` weighs the result.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from ginrummy.kernel.bits import card_value, count_cards, in_every_suit, lowest_card, neighbours
from ginrummy.kernel.chance import branch, fraction
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import sigmoid, unseen_cards
from ginrummy.kernel.learned.hand_features import chance_sum, two_card_melds
from ginrummy.kernel.learned.network import network_type, run_network
from ginrummy.kernel.learned.records import OUTLOOK, Desk, copy_floats, put
from ginrummy.kernel.learned.truth import extending_cards
from ginrummy.kernel.shapes import loose_cards, melding_cards, run_outs, set_outs, total_value
from ginrummy.kernel.state import HAND_SIZE, PACK_SIZE, STATE, TRAITS, State

_FIXED_INPUTS = 10 + TRAITS
PICKER_INPUTS, JUDGE_INPUTS = _FIXED_INPUTS + 16, 100 + TRAITS
SAMPLER_SHAPES = {"picker": (PICKER_INPUTS, 32, 32), "judge": (JUDGE_INPUTS, 64, 32)}
SAMPLER = np.dtype([(name, network_type(*shape)) for name, shape in SAMPLER_SHAPES.items()], align=True)

# One thread's room for imagining deals.
SKETCH = np.dtype(
    [
        ("fixed", "f4", (64, _FIXED_INPUTS)),
        ("picker_rows", "f4", (PACK_SIZE, PICKER_INPUTS)),
        ("judge_rows", "f4", (2, JUDGE_INPUTS)),
        ("odds", "f4", 64),
        ("guess", OUTLOOK),
        ("their_outlook", OUTLOOK),
        ("refusals", "i8", 6),
        ("world", STATE),
        ("future", STATE),
    ],
    align=True,
)

Sampler: TypeAlias = Any
Sketch: TypeAlias = Any


@kernel
def prepare_picker(state: State, desk: Desk, sketch: Sketch) -> None:
    """Keep what stays the same from sample to sample. `desk.guess` must be filled."""
    guess, expected_loose = desk.guess, 0.0
    for card in range(64):
        sketch.guess.held[card], sketch.guess.spare[card] = guess.held[card], guess.spare[card]
        expected_loose += guess.spare[card]
    cards = unseen_cards(state)
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        held = 1e-4 + 0.9998 * guess.held[card]
        fixed = (
            math.log(held / (1 - held)) / 2 + 0.5,
            2 * held - 0.5,
            2 * guess.spare[card] / held - 1,
            3.0 * guess.helps[card],
            card_value(card) / 5 - 1,
            1.0 * two_card_melds(guess.held, card),
            expected_loose / 3 - 1,
            state.turns[1 - state.turn] / 6 - 1,
            count_cards(state.shown[1 - state.turn]) / 2,
            state.limit / 10,
        )
        row = sketch.fixed[card]
        copy_floats(state.reading[1 - state.turn], 0, row, put(row, 0, fixed), TRAITS)


@kernel
def describe_picks(state: State, sketch: Sketch, hand: int) -> int:
    """Fill a row for each card that could join this part of a hand, and count them."""
    free, held = unseen_cards(state) & ~hand, sketch.guess.held
    loose = loose_cards(hand)
    for_sets, for_runs, extending = set_outs(loose), run_outs(loose), extending_cards(hand & ~loose)
    missing = HAND_SIZE - count_cards(hand)
    general = (
        missing / 5 - 1,
        math.log(missing / (0.01 + chance_sum(held, free))),
        2 / missing - 0.5,
        count_cards(loose) / 3 - 1,
        total_value(loose) / 20 - 1,
        count_cards(hand & ~loose) / 4,
        chance_sum(held, (for_sets | for_runs) & free),
        chance_sum(sketch.guess.spare, hand) / 2 - count_cards(loose) / 2,
    )
    cards, count = free, 0
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        bit, rank, row = 1 << card, in_every_suit(1 << card % 16), sketch.picker_rows[count]
        own = (
            1.0 * (for_sets >> card & 1),
            1.0 * (for_runs >> card & 1),
            1.0 * (extending >> card & 1),
            1.0 * count_cards(rank & loose),
            1.0 * count_cards(rank & hand & ~loose),
            1.0 * count_cards(neighbours(bit) & loose),
            1.0 * count_cards(neighbours(neighbours(bit)) & loose),
            2 * chance_sum(held, melding_cards(loose | bit) & ~(for_sets | for_runs) & free),
        )
        put(row, put(row, copy_floats(sketch.fixed[card], 0, row, 0, _FIXED_INPUTS), own), general)
        count += 1
    return count


@kernel
def pick_hand(state: State, sampler: Sampler, desk: Desk, sketch: Sketch, seed: int) -> int:
    """Ten cards for the opponent: those seen taken, and the rest from among the unseen."""
    hand: int = state.shown[1 - state.turn]
    for pick in range(HAND_SIZE - count_cards(hand)):
        count = describe_picks(state, sketch, hand)
        run_network(sampler.picker, sketch.picker_rows, count, desk)
        total = 0.0
        for row in range(count):
            total += sigmoid(desk.outputs[row, 0])
            sketch.odds[row] = total
        cards, mark = unseen_cards(state) & ~hand, total * fraction(branch(seed, pick))
        for row in range(count - 1):
            if sketch.odds[row] < mark:
                cards &= cards - 1
        hand |= cards & -cards
    return hand
