"""A club player: the eight pieces of classic advice, each of which can be left out."""

from ginrummy.kernel.bits import card_value, count_cards, in_every_suit, lowest_card, neighbours
from ginrummy.kernel.chance import branch, fraction
from ginrummy.kernel.deal import decline, must_knock, whim
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import least_deadwood
from ginrummy.kernel.shapes import (
    NO_MOVE,
    gin_move,
    kin_of,
    last_take_move,
    loose_cards,
    lowest_discards,
    melding_cards,
    ranks_of,
    run_outs,
    set_outs,
)
from ginrummy.kernel.state import DEAD_STOCK, DISCARD, DISCARDING, KNOCK, LAST_TAKE, MUST_DRAW, TAKE, State

(
    LEAVE_OPEN_CARD,
    HOLD_BACK,
    TRACK_DISCARDS,
    SHED_HIGH,
    KNOCK_EARLY,
    TRIANGLES,
    OPEN_ENDS,
    REMEMBER,
) = (1 << piece for piece in range(8))
ALL_ADVICE = 0xFF

_HALF_WAY_STOCK = 16
# Weights, in points of deadwood.
_OUT_WORTH = 0.3
_EARLY_WORTH_PER_POINT = 0.22
_FEEDING_COST = 3.5
_SAFE_WORTH = 0.6
_SWAP_GAIN = 4


@kernel
def _draws_worth(state: State, hand: int, advice: int) -> float:
    """What the hand's pairs and near-runs are worth, by the cards that would complete them."""
    loose = loose_cards(hand)
    theirs = state.shown[1 - state.turn]
    for_sets, for_runs = set_outs(loose) & ~hand, run_outs(loose) & ~hand
    if advice & TRACK_DISCARDS:
        for_sets &= ~state.pile
    if advice & REMEMBER:
        for_sets, for_runs = for_sets & ~theirs, for_runs & ~(theirs | state.pile)
    if not advice & TRIANGLES:
        # A card is kept for its pair or for its run, never for both.
        for_runs &= run_outs(loose & ~in_every_suit(ranks_of(for_sets)))
    earliness = max(0, state.stock - _HALF_WAY_STOCK) ** 0.5 / 4 if advice & SHED_HIGH else 1.0
    worth, outs = 0.0, for_sets | for_runs
    while outs:
        out = lowest_card(outs)
        outs &= outs - 1
        share = 1.0
        if not advice & OPEN_ENDS and for_runs >> out & 1:
            # Any near-run counts alike, whether it has two outs or one.
            share = 1.5 if count_cards(neighbours(1 << out) & loose) == 2 else 0.75
        if advice & REMEMBER and melding_cards(theirs) >> out & 1:
            share /= 2
        worth += share * (_OUT_WORTH + _EARLY_WORTH_PER_POINT * earliness * card_value(out))
    return worth


@kernel
def _throwing_cost(state: State, card: int, advice: int) -> float:
    other, kin = 1 - state.turn, kin_of(1 << card)
    cost = 0.0
    if advice & HOLD_BACK and kin & state.shown[other]:
        cost += _FEEDING_COST
    if advice & TRACK_DISCARDS:
        cost -= _SAFE_WORTH * count_cards(kin & state.thrown[other])
    return cost


@kernel
def _best_discard(state: State, seed: int, advice: int) -> int:
    hand = state.hands[state.turn]
    choices = loose_cards(hand) & ~state.taken | lowest_discards(hand, state.taken)[1]
    word = whim(state, seed)
    best, best_cost = 0, 1e9
    while choices:
        card = lowest_card(choices)
        choices &= choices - 1
        kept = hand ^ (1 << card)
        # Where only gin can end the deal, or the advice is ignored, a card's pips count for little.
        pips = 1.0 if advice & SHED_HIGH and state.limit else 0.2
        cost = pips * least_deadwood(kept) + (1 - pips) * 6 * count_cards(loose_cards(kept))
        cost += _throwing_cost(state, card, advice) - _draws_worth(state, kept, advice)
        cost += fraction(branch(word, card)) / 100
        if cost < best_cost:
            best, best_cost = card, cost
    return best


@kernel
def _wants_open_card(state: State, advice: int) -> bool:
    hand, offered = state.hands[state.turn], 1 << state.top
    loose, count = loose_cards(hand | offered), least_deadwood(hand)
    least = lowest_discards(hand | offered, offered)[0]
    if not loose & offered:
        return least < count
    return not advice & LEAVE_OPEN_CARD and least <= count - _SWAP_GAIN


@kernel
def club_move(state: State, seed: int, advice: int) -> int:
    if state.phase == LAST_TAKE:
        # So late in the deal, no count but gin is safe.
        return last_take_move(state, 0)
    if state.phase != DISCARDING:
        return TAKE if state.phase != MUST_DRAW and _wants_open_card(state, advice) else decline(state)
    hand = state.hands[state.turn]
    least, discards = lowest_discards(hand, state.taken)
    gin = gin_move(state, hand, least, discards)
    if gin != NO_MOVE:
        return gin
    # Past half-way the count that is safe falls, to nothing at the end of the stock.
    safe_count = 10 * (state.stock - DEAD_STOCK) // (_HALF_WAY_STOCK - DEAD_STOCK)
    if must_knock(state) or (advice & KNOCK_EARLY and least <= min(state.limit, safe_count)):
        return KNOCK | lowest_card(discards)
    return DISCARD | _best_discard(state, seed, advice)
