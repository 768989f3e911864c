"""The critic: what a move is worth to an expert, against a given style, judged with both hands on show.

It teaches the policy in training. In play it is only ever shown hands that were sampled from a view.
"""

from ginrummy.kernel.bits import card_value, count_cards, lowest_card
from ginrummy.kernel.deal import knock_points
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.candidates import kept_by
from ginrummy.kernel.learned.hand_features import describe_hand
from ginrummy.kernel.learned.move_features import (
    describe_moves,
    is_knock,
    last_discard_risk,
    offered_by,
    payoff,
)
from ginrummy.kernel.learned.network import Floats, run_network
from ginrummy.kernel.learned.records import HAND_WIDTH, POLICY_INPUTS, Desk, Mind, copy_floats, put
from ginrummy.kernel.learned.truth import see_hand
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import highest_card, kin_of, loose_cards, lowest_discards
from ginrummy.kernel.state import DEAD_STOCK, HAND_SIZE, TRAITS, State


@kernel
def _best_ten(hand: int, barred: int) -> int:
    if count_cards(hand) == HAND_SIZE:
        return hand
    return hand ^ 1 << highest_card(lowest_discards(hand, barred)[1])


@pasted_kernel
def _describe_truth(state: State, desk: Desk, count: int, traits: Floats) -> None:
    """Finish each row with the opponent's hand, as it will be if the discard is taken to meld."""
    other, rows = 1 - state.turn, desk.critic_rows
    theirs, baited = state.hands[other], kin_of(state.thrown[other])
    plain_row = -1
    for index in range(count):
        candidate, row = desk.candidates[index], rows[index]
        kept, offered = kept_by(state, candidate), offered_by(state, candidate)
        taken = offered if offered and desk.truth.helps[lowest_card(offered)] else 0
        facing = _best_ten(theirs | taken, taken)
        if taken or plain_row < 0:
            flagged = kin_of(state.shown[other] | taken)
            describe_hand(facing, state.limit, flagged, baited, desk.their_truth, row, POLICY_INPUTS)
            plain_row = plain_row if taken else index
        else:
            copy_floats(rows[plain_row], POLICY_INPUTS, row, POLICY_INPUTS, HAND_WIDTH)
        if_knocking, if_knocked = knock_points(state, kept, facing), -knock_points(state, facing, kept)
        loose = loose_cards(facing)
        swap = card_value(highest_card(loose)) - card_value(lowest_card(offered)) if loose and offered else 0
        can_knock = least_deadwood(facing) <= state.limit
        truth = (
            1.0 * (taken != 0),
            payoff(state, if_knocking),
            payoff(state, if_knocked),
            (least_deadwood(kept) <= state.limit) * payoff(state, if_knocking),
            can_knock * payoff(state, if_knocked),
            (loose == 0) * payoff(state, if_knocked),
            payoff(state, state.gin_bonus + least_deadwood(facing)) - 1.5,
            max(0, swap) / 5,
            1.0 * (not can_knock and least_deadwood(facing) - swap <= state.limit),
            1.0 * (if_knocked > 0),
        )
        copy_floats(traits, 0, row, put(row, POLICY_INPUTS + HAND_WIDTH, truth), TRAITS)


@kernel
def value_candidates(state: State, mind: Mind, desk: Desk, count: int, traits: Floats) -> None:
    """Fill `desk.values` with payoffs for the seat on turn. Those that end the deal are exact.

    `traits` are the opponent's: the true ones in most of training, and otherwise the reading.
    """
    theirs = state.hands[1 - state.turn]
    see_hand(state, theirs, desk.truth)
    see_hand(state, _best_ten(state.hands[state.turn], state.taken), desk.their_truth)
    describe_moves(state, desk.candidates, count, desk.truth, desk.critic_rows)
    _describe_truth(state, desk, count, traits)
    run_network(mind.critic, desk.critic_rows, count, desk)
    for index in range(count):
        candidate = desk.candidates[index]
        if is_knock(candidate):
            desk.values[index] = payoff(state, knock_points(state, kept_by(state, candidate), theirs))
        elif state.stock == DEAD_STOCK:
            desk.values[index] = last_discard_risk(state, candidate, desk.truth)
        else:
            desk.values[index] = desk.outputs[index, 0]
