"""Reading each player's style from the game's earlier deals.

The reader network is a filter: given its reading so far and one more finished deal, it gives the next
reading. It sees only what both players saw, which is the moves and any showdown.
"""

from ginrummy.kernel.bits import card_value, count_cards, lowest_card
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import lowest_throw, recent_throw, sigmoid
from ginrummy.kernel.learned.network import Floats, run_network
from ginrummy.kernel.learned.records import REMEMBERED_DEALS, Desk, Mind, put
from ginrummy.kernel.shapes import kin_of, loose_cards, melding_cards, total_value
from ginrummy.kernel.state import (
    DEAD_STOCK,
    EARLY_COUNT,
    LATE_COUNT,
    TRAITS,
    VOIDED,
    WEIGHS_KNOCKS,
    WENT_BIG_GIN,
    State,
)

_HALF_WAY_STOCK = 16
_RECALLED_THROWS = 8


@kernel
def _share_already_able(state: State, hand: int) -> float:
    """Of the cards that the knocker may have just picked up, the share without which they could knock too."""
    before = hand if state.outcome == WENT_BIG_GIN else hand | 1 << state.top
    picked = state.taken if state.taken else before & ~state.shown[state.turn]
    able, choices = 0, max(1, count_cards(picked))
    while picked:
        able += total_value(loose_cards(before & ~(picked & -picked))) <= state.limit
        picked &= picked - 1
    return able / choices


@kernel
def _describe_deal(state: State, seat: int, row: Floats) -> None:
    """How one seat played a finished deal. After a void, no hand is on show."""
    is_shown, turns = state.outcome != VOIDED, state.turns[seat]
    hand = state.hands[seat] if is_shown else 0
    loose, thrown, shown = loose_cards(hand), state.thrown[seat], state.shown[seat]
    count, lowest, last = total_value(loose), lowest_throw(state, seat), recent_throw(state, seat, 0)
    ended = is_shown and state.turn == seat
    knocked = ended and count > 0
    waited = is_shown and not ended and turns > 0 and count <= state.limit
    # A knock's own card, which is thrown face down, is public too.
    final = card_value(state.top) / 10 if ended and state.outcome != WENT_BIG_GIN else 1.0
    completing, fitting = melding_cards(loose), melding_cards(hand)
    above_lowest = excess = paired_above = idle_above = highest = 0.0
    rest = loose
    while rest:
        card = lowest_card(rest)
        rest &= rest - 1
        value, is_paired = card_value(card) / 10, completing & ~melding_cards(loose ^ 1 << card) != 0
        above_lowest += value > lowest
        excess += max(0.0, value - lowest)
        paired_above += is_paired and value > last > 0
        idle_above += not is_paired and value > last > 0
        highest = max(highest, value)
    # Going back from the latest: the throws that were lower than one made since.
    early_lows = since = first = 0.0
    for age in range(min(turns, _RECALLED_THROWS)):
        first = recent_throw(state, seat, age)
        early_lows += max(0.0, since - first)
        since = max(since, first)
    lateness = 2 - state.stock / 12
    ending = (
        1.0 * (not is_shown),
        1.0 * knocked,
        1.0 * (ended and not knocked),
        1.0 * waited,
        knocked * count / 5,
        knocked * lateness,
        waited * count / 5,
        waited * lateness,
        2 * _share_already_able(state, hand) if ended and turns else 0.0,
        1.0 * (ended and state.taken != 0),
        2 - 2 * final,
        1.0 * (ended and highest > final),
        lateness,
        turns / 6 - 1,
        state.limit / 5 - 2,
    )
    cards = (
        count / 20 - 1,
        min(count, 14) / 7 - 1,
        count_cards(loose) / 3 - 1,
        2 * highest - 1,
        2 * lowest - 1,
        last,
        recent_throw(state, seat, 1),
        recent_throw(state, seat, 2),
        first,
        total_value(thrown) / max(1, count_cards(thrown)) / 3 - 2.5,
        min(3.0, early_lows),
        1.0 * (above_lowest > 0),
        min(3.0, above_lowest) / 2,
        min(2.0, 2 * excess),
        min(3.0, paired_above) / 2,
        min(2.0, idle_above),
        count_cards(completing & ~hand) / 4,
        count_cards(shown) / 2,
        1.0 * count_cards(shown & loose),
        total_value(shown & loose) / 8,
        min(3.0, 1.0 * count_cards(thrown & state.thrown[1 - seat])),
        min(2.0, 1.0 * count_cards(fitting & state.passed[seat])),
        min(2.0, 1.0 * count_cards(fitting & thrown)),
        count_cards(kin_of(loose) & thrown) / 2,
        count_cards(kin_of(state.shown[1 - seat]) & thrown) / 2,
    )
    put(row, put(row, TRAITS + 2, ending), cards)


@kernel
def note_deal(state: State, desk: Desk, number: int) -> None:
    """Remember the deal that has just ended, which is the game's `number`th from 0."""
    for seat in range(2):
        _describe_deal(state, seat, desk.deal_rows[number % REMEMBERED_DEALS, seat])


@kernel
def read_styles(state: State, mind: Mind, desk: Desk, deals: int) -> None:
    """Fill `state.reading`, given how many deals have been noted."""
    for seat in range(2):
        for trait in range(TRAITS):
            state.reading[seat, trait] = 0
    first = max(0, deals - REMEMBERED_DEALS)
    for number in range(first, deals):
        rows = desk.deal_rows[number % REMEMBERED_DEALS]
        for seat in range(2):
            for trait in range(TRAITS):
                rows[seat, trait] = 2 * state.reading[seat, trait]
            rows[seat, TRAITS], rows[seat, TRAITS + 1] = number == first, 3 / (2 + number - first) - 0.7
        run_network(mind.reader, rows, 2, desk)
        for seat in range(2):
            for trait in range(TRAITS):
                state.reading[seat, trait] = sigmoid(desk.outputs[seat, trait])


@kernel
def knocking_chance(state: State, count: int) -> float:
    """The chance, by the reading, that the seat on turn knocks with this count as a matter of habit."""
    traits = state.reading[state.turn]
    earliness = min(1.0, (state.stock - DEAD_STOCK) / (_HALF_WAY_STOCK - DEAD_STOCK))
    usual = 10 * (traits[LATE_COUNT] + earliness * (traits[EARLY_COUNT] - traits[LATE_COUNT]))
    # The reading is a mean, so the edge of the habit is soft.
    return float((1 - traits[WEIGHS_KNOCKS]) * max(0.0, min(1.0, 0.7 + (usual - count) / 4)) * (usual > 0))
