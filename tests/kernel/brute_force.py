"""The rules of melds, searched slowly and plainly. It shares no code with the kernel: cards are text."""

from functools import cache
from itertools import combinations

RANKS = "A23456789TJQK"
CARDS = [rank + suit for suit in "CDHS" for rank in RANKS]
SETS = {
    frozenset(rank + s for s in suits) for rank in RANKS for n in (3, 4) for suits in combinations("CDHS", n)
}
RUNS = {
    frozenset(r + suit for r in RANKS[a:b]) for suit in "CDHS" for a in range(13) for b in range(a + 3, 14)
}
MELDS = SETS | RUNS


def value(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


def layouts(hand):
    """Every way to take melds out of the hand, as (melds, the rest)."""

    def search(rest, candidates):
        yield (), rest
        for position, meld in enumerate(candidates):
            if meld <= rest:
                for melds, left in search(rest - meld, candidates[position + 1 :]):
                    yield (meld, *melds), left

    hand = frozenset(hand)
    return search(hand, [meld for meld in MELDS if meld <= hand])


@cache
def least_deadwood(hand):
    return min(value(rest) for _, rest in layouts(hand))


def exposure(melds, hand):
    """How many absent cards would attach directly."""
    return sum(any(meld | {card} in MELDS for meld in melds) for card in CARDS if card not in hand)


@cache
def least_after_layoffs(melds, hand):
    """Lay off any card that fits, in any order, and stop whenever that is best."""
    return min(
        [
            least_deadwood(hand),
            *(
                least_after_layoffs(melds - {meld} | {meld | {card}}, hand - {card})
                for card in hand
                for meld in melds
                if meld | {card} in MELDS
            ),
        ]
    )


def neighbourhood(rng, ranks):
    """The cards of some neighbouring ranks, shuffled. The fewer the ranks, the more melds overlap."""
    low = rng.randrange(14 - ranks)
    cards = [card for card in CARDS if card[0] in RANKS[low : low + ranks]]
    rng.shuffle(cards)
    return cards
