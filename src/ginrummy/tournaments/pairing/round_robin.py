"""Everyone meets everyone once, by the circle method."""

from collections.abc import Collection, Sequence

from ginrummy.tournaments.results import Round, round_of


def round_count(field_size: int) -> int:
    return field_size if field_size % 2 else field_size - 1


def pair_round_robin(order: Sequence[str], number: int, present: Collection[str]) -> Round:
    """Round `number`, from 1. `order` is the same in every round. An absent player's partner has a bye."""
    # One seat stays still while the others turn round it. With an odd field it is empty, and gives the bye.
    turning, turned = round_count(len(order)), number - 1
    seats = [(turned, turning)]
    seats += [((turned + step) % turning, (turned - step) % turning) for step in range(1, turning // 2 + 1)]
    here = {seat: entrant for seat, entrant in enumerate(order) if entrant in present}
    return round_of([here[seat] for seat in pair if seat in here] for pair in seats)
