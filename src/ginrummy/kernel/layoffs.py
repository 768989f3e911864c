"""The defender's best reply to a knock: own melds and lay-offs, chosen together."""

from ginrummy.kernel.bits import count_cards, in_every_suit, neighbours, set_ranks
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.melds import least_deadwood


@kernel
def chained_onto(runs: int, cards: int) -> int:
    """Those of the cards that extend the runs, directly or through each other."""
    chained, reached = 0, neighbours(runs) & cards
    while reached != chained:
        chained, reached = reached, neighbours(runs | reached) & cards
    return chained


@kernel
def best_layoffs(runs: int, sets: int, hand: int) -> int:
    """The cards of `hand` to lay off on the knocker's melds: the fewest that leave the least deadwood."""
    onto_sets = hand & in_every_suit(set_ranks(sets))
    candidates = onto_sets | chained_onto(runs, hand)
    best, best_cost = 0, least_deadwood(hand) << 8
    laid = candidates
    while laid:
        if laid & ~(onto_sets | chained_onto(runs, laid)) == 0:
            cost = (least_deadwood(hand & ~laid) << 8) + count_cards(laid)
            if cost < best_cost:
                best, best_cost = laid, cost
        laid = (laid - 1) & candidates
    return best
