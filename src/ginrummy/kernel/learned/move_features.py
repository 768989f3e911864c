"""A candidate move as a row: the state of the game, the move itself, and the hand that it leaves."""

from typing import Any

from ginrummy.kernel.bits import SUIT_WIDTH, card_value, count_cards, in_every_suit, lowest_card, neighbours
from ginrummy.kernel.jit import kernel, pasted_kernel
from ginrummy.kernel.learned.belief import cards_within_reach, lowest_throw, recent_throw, usual_win
from ginrummy.kernel.learned.candidates import AFTER_TAKING, kept_by, thrown_bit
from ginrummy.kernel.learned.hand_features import chance_sum, describe_hand, two_card_melds
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.records import CONTEXT_WIDTH, Outlook, copy_floats, put
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import kin_of, lowest_discards, ranks_of
from ginrummy.kernel.state import (
    CARD_BITS,
    DEAD_STOCK,
    DISCARD,
    KNOCK,
    LAST_TAKE,
    OFFERING,
    PASS,
    TRAITS,
    VERB_BITS,
    State,
)


@kernel
def payoff(state: State, points: int) -> float:
    return 1.0 * float(state.payoffs[state.turn, points])


@kernel
def _describe_context(state: State, outlook: Outlook, row: Floats) -> None:
    seat, other = state.turn, 1 - state.turn
    draws_left = state.stock - DEAD_STOCK
    loose_count = count = 0.0
    for card in range(64):
        loose_count += outlook.spare[card]
        count += outlook.spare[card] * card_value(card)
    gin, undercut = state.gin_bonus, state.undercut_bonus
    context = (
        draws_left / 10 - 1.5,
        max(0, 10 - draws_left) / 5,
        1.0 * (draws_left == 1),
        1.0 * (draws_left == 2),
        1.0 * (draws_left == 3),
        1.0 * (draws_left < 10 and draws_left % 2 == 1),
        state.limit / 5 - 1,
        1.0 * (state.limit == 0),
        1.0 * state.big_gin,
        state.turns[other] / 6 - 1,
        count_cards(state.shown[other]) / 2,
        1.0 * (state.shown[other] == 0),
        recent_throw(state, other, 0),
        recent_throw(state, other, 1),
        recent_throw(state, other, 2),
        recent_throw(state, other, 3),
        recent_throw(state, seat, 0),
        recent_throw(state, seat, 1),
        loose_count / 3 - 1,
        count / 20 - 1,
        max(-2.0, min(2.0, usual_win(state, seat))),
        max(-2.0, min(2.0, usual_win(state, other))),
        min(4, state.deals_won[other]) / 2 - 1,
        min(4, state.deals_won[seat]) / 2 - 1,
    )
    stakes = (
        payoff(state, 2),
        payoff(state, 8),
        payoff(state, 16),
        payoff(state, 28) - 1,
        payoff(state, 50) - 1.5,
        payoff(state, gin + 4) - 1,
        payoff(state, gin + 14) - 1,
        payoff(state, gin + 32) - 1.5,
        payoff(state, undercut + 2) - 1,
        payoff(state, -3),
        payoff(state, -12),
        payoff(state, -gin - 4) + 1,
        payoff(state, -gin - 20) + 1.5,
        payoff(state, -undercut - 3) + 1,
    )
    at = put(row, put(row, 0, context), stakes)
    row[at] = 2 * lowest_throw(state, other) - 2
    copy_floats(state.reading[other], 0, row, at + 1, TRAITS)


@kernel
def is_knock(candidate: int) -> bool:
    return candidate & VERB_BITS == KNOCK


@kernel
def offered_by(state: State, candidate: int) -> int:
    """The card that the opponent can take next, or 0. A first pass offers the upcard."""
    if candidate < DISCARD:
        return 1 << int(state.top) if state.phase == OFFERING and state.turn != state.dealer else 0
    return 0 if is_knock(candidate) else thrown_bit(candidate)


@pasted_kernel
def _describe_move(state: State, candidate: int, outlook: Outlook, row: Floats) -> int:
    seat, kept, offered = state.turn, kept_by(state, candidate), offered_by(state, candidate)
    shown = (state.shown[seat] | (1 << state.top if candidate & AFTER_TAKING else 0)) & kept
    count = least_deadwood(kept)
    move = (
        1.0 * (candidate < DISCARD),
        1.0 * (candidate < DISCARD and state.phase == OFFERING),
        1.0 * is_knock(candidate),
        is_knock(candidate) * count / 5,
        1.0 * (not is_knock(candidate) and state.stock == DEAD_STOCK),
        count_cards(shown) / 2,
        payoff(state, -state.gin_bonus - count) + 1.5,
        payoff(state, min(0, 6 - count)),
    )
    # An index among the spare bits reads as no card at all.
    card = lowest_card(offered) if offered else 13
    rank, is_offered = card % SUIT_WIDTH, offered != 0
    offer = (
        is_offered * card_value(card) / 5,
        is_offered * min(rank, 12 - rank, 2) / 2,
        2.0 * outlook.helps[card],
        2.0 * outlook.attaches[card],
        3.0 * outlook.finishes[card],
        is_offered * two_card_melds(outlook.spare, card) * 3,
        chance_sum(outlook.spare, in_every_suit(ranks_of(offered))),
        chance_sum(outlook.spare, neighbours(offered)),
    )
    at = put(row, put(row, CONTEXT_WIDTH, move), offer)
    return describe_hand(
        kept, state.limit, kin_of(shown), kin_of(state.thrown[seat] | offered), outlook, row, at
    )


@pasted_kernel
def _as_trained(state: State, candidate: int) -> int:
    """The networks never met a last take. Passing it voids the deal, as throwing the knock's card would."""
    if state.phase != LAST_TAKE or candidate != PASS:
        return candidate
    return AFTER_TAKING | DISCARD | lowest_card(lowest_discards(cards_within_reach(state), 1 << state.top)[1])


@kernel
def last_discard_risk(state: State, candidate: int, outlook: Outlook) -> float:
    """The networks take the last discard to void the deal. Under `last_take` it may hand over gin instead."""
    if not state.last_take or state.stock != DEAD_STOCK or candidate & VERB_BITS != DISCARD:
        return 0.0
    loss = payoff(state, -state.gin_bonus - least_deadwood(kept_by(state, candidate)))
    return float(outlook.finishes[candidate & CARD_BITS]) * loss


@pasted_kernel
def describe_moves(state: State, candidates: Any, count: int, outlook: Outlook, rows: Floats) -> None:
    """Fill the start of a row for each candidate: all that the policy sees."""
    _describe_context(state, outlook, rows[0])
    for index in range(count):
        copy_floats(rows[0], 0, rows[index], 0, CONTEXT_WIDTH)
        _describe_move(state, _as_trained(state, candidates[index]), outlook, rows[index])
