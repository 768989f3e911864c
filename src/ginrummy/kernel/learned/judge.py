"""Weighs a sampled hand by how well it fits the way the opponent has played.

The network learns to tell real hands from the picker's, so its odds are the importance weight.
"""

import math

from ginrummy.kernel.bits import WHOLE_PACK, card_value, count_cards, lowest_card
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.belief import guess_hand, lowest_throw, recent_throw, usual_win
from ginrummy.kernel.learned.hand_features import chance_sum, describe_hand
from ginrummy.kernel.learned.network import Floats, run_network
from ginrummy.kernel.learned.records import Desk, Mind, copy_floats, put
from ginrummy.kernel.learned.sampler import Sampler, Sketch, prepare_picker
from ginrummy.kernel.learned.truth import needs_of
from ginrummy.kernel.shapes import kin_of, melding_cards, total_value
from ginrummy.kernel.state import TRAITS, State

_MAX_LOG_WEIGHT = 3.0


@kernel
def prepare_sampling(state: State, mind: Mind, desk: Desk, sketch: Sketch) -> None:
    """Call once for a position, before its hands are picked and weighed."""
    guess_hand(state, mind, desk)
    prepare_picker(state, desk, sketch)
    other = 1 - state.turn
    live = WHOLE_PACK & ~(state.pile | state.shown[state.turn])
    # Cards thrown on the last turn, on the two before, and earlier; then the same for cards passed.
    for group in range(6):
        sketch.refusals[group] = 0
    for card in range(64):
        sketch.their_outlook.in_stock[card] = 0.7 * (live >> card & 1)
        age = state.turns[other] - state.refused_on[other, card]
        if state.thrown[other] >> card & 1:
            sketch.refusals[(age > 0) + (age > 2)] |= 1 << card
        elif state.passed[other] >> card & 1:
            sketch.refusals[3 + (age > 1) + (age > 3)] |= 1 << card


@kernel
def describe_sample(state: State, sketch: Sketch, hand: int, row: Floats) -> None:
    other, refusals = 1 - state.turn, sketch.refusals
    at = describe_hand(
        hand,
        state.limit,
        kin_of(state.shown[other]),
        kin_of(state.thrown[other]),
        sketch.their_outlook,
        row,
        0,
    )
    loose, helping, _, _ = needs_of(hand)
    for group in range(6):
        row[at + group] = count_cards(helping & refusals[group])
    live = melding_cards(loose) & ~(hand | state.pile)
    last, before = recent_throw(state, other, 0), recent_throw(state, other, 1)
    lowest, above_last, above_before, above_lowest = lowest_throw(state, other), 0.0, 0.0, 0.0
    rest = loose
    while rest:
        card = lowest_card(rest)
        rest &= rest - 1
        above_lowest += card_value(card) / 10 > lowest
        if live & ~melding_cards(loose ^ 1 << card) == 0:
            above_last += max(0.0, card_value(card) / 10 - last)
            above_before += max(0.0, card_value(card) / 10 - max(last, before))
    count = total_value(loose)
    fit = (
        2 * above_last,
        2 * above_before,
        1.0 * count_cards(kin_of(refusals[0]) & loose),
        1.0 * count_cards(kin_of(refusals[1]) & loose),
        1.0 * count_cards(melding_cards(loose | refusals[0]) & ~(hand | state.pile | live)),
        1.0 * count_cards(state.shown[other] & loose),
        chance_sum(sketch.guess.held, hand & ~state.shown[other]) - 3,
        chance_sum(sketch.guess.spare, loose),
        chance_sum(sketch.guess.spare, hand & ~loose),
        chance_sum(sketch.guess.spare, WHOLE_PACK) / 3 - 1,
        1.0 * (count <= state.limit),
        (count <= state.limit) * count / 5,
        last,
        before,
        recent_throw(state, other, 2),
        state.turns[other] / 6 - 1,
        1.0 * (state.turns[other] == 0),
        state.limit / 10,
        count_cards(state.shown[other]) / 2,
        max(-2.0, min(2.0, usual_win(state, other))),
        -1.0 * state.payoffs[state.turn, -3],
        -1.0 * state.payoffs[state.turn, -14],
        -1.0 - state.payoffs[state.turn, -state.gin_bonus - 12],
        1.0 - state.payoffs[state.turn, state.gin_bonus + 5],
        2 * lowest - 2,
        min(2.0, above_lowest),
        state.stock / 10 - 2,
        (count <= state.limit) * (state.stock / 10 - 1),
    )
    copy_floats(state.reading[other], 0, row, put(row, at + 6, fit), TRAITS)


@pasted_kernel
def weigh_hand(state: State, sampler: Sampler, desk: Desk, sketch: Sketch, hand: int) -> float:
    """About 1 on average."""
    describe_sample(state, sketch, hand, sketch.judge_rows[0])
    run_network(sampler.judge, sketch.judge_rows, len(sketch.judge_rows), desk)
    return math.exp(min(_MAX_LOG_WEIGHT, desk.outputs[0, 0]))
