"""Sharing out the entry fees. Every penny of the pot is paid."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ginrummy.rules.units import Pence


def place_prizes(pot_pence: Pence, shares: Sequence[int], field_size: int) -> list[Pence]:
    """What each place wins, from first down. Odd pence go to the highest places.

    With fewer entrants than shares, the places that exist divide the pot in the same proportions.
    """
    shares = shares[:field_size]
    prizes = [pot_pence * share // sum(shares) for share in shares]
    odd_pence = pot_pence - sum(prizes)
    return [prize + (index < odd_pence) for index, prize in enumerate(prizes)]


def payouts(pot_pence: Pence, shares: Sequence[int], places: Mapping[str, int]) -> dict[str, Pence]:
    """Each winner's prize. `places` is in order of entry, since a tie's odd pence go to earlier entrants."""
    prizes = place_prizes(pot_pence, shares, len(places))
    level = defaultdict(list)
    for entrant, place in places.items():
        level[place].append(entrant)
    paid: dict[str, Pence] = {}
    for place in sorted(level):
        tied = level[place]
        each, odd_pence = divmod(sum(prizes[: len(tied)]), len(tied))
        del prizes[: len(tied)]
        paid |= {entrant: each + (index < odd_pence) for index, entrant in enumerate(tied)}
    return {entrant: pence for entrant, pence in paid.items() if pence}
