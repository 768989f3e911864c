from random import Random

from ginrummy import score
from tests.kernel import brute_force


def knocks(seed, count):
    """Any legal layout that leaves 1 to 10, against a defender who holds cards close to it."""
    rng = Random(seed)
    while count:
        near = brute_force.neighbourhood(rng, rng.choice((5, 6, 7)))
        knocker, defender = near[:10], near[10:20]
        legal = [melds for melds, rest in brute_force.layouts(knocker) if 0 < brute_force.value(rest) <= 10]
        if legal:
            count -= 1
            yield knocker, rng.choice(sorted(sorted(map(sorted, melds)) for melds in legal)), defender


def test_the_defender_gets_the_brute_forces_least_deadwood_by_lay_offs_that_fit():
    chains = 0
    for knocker, melds, defender in knocks(4, 800):
        shown = score(knocker, defender, melds=melds)
        least = brute_force.least_after_layoffs(frozenset(map(frozenset, melds)), frozenset(defender))
        assert shown.defender.deadwood == least, (melds, defender)

        grown = [set(meld.codes()) for meld in shown.knocker.melds]
        for card, onto in shown.layoffs:
            grown[onto].add(str(card))
            assert grown[onto] in brute_force.MELDS
        kept = [card for cards in (*shown.defender.melds, shown.defender.unmatched) for card in cards]
        assert sorted(map(str, [*kept, *(card for card, _ in shown.layoffs)])) == sorted(defender)
        chains += len({onto for _, onto in shown.layoffs}) < len(shown.layoffs)
    assert chains > 30, "the sample must include several cards laid on one meld"
