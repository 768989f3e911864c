"""Swiss pairing, as the cheapest perfect matching of the players and the bye."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

import rustworkx

from ginrummy.tournaments.pairing.lot import by_lot
from ginrummy.tournaments.results import Round, round_of
from ginrummy.tournaments.standings import Standing, standings

# The matching's time grows with the cube of the field.
MAX_ENTRANTS = 500


def pair_swiss(
    entrants: Sequence[str], rounds: Sequence[Round], present: Collection[str], seed: str
) -> Round:
    """The next round for those present, with the leaders' table first.

    `entrants` includes those who have left, since their results still count towards places.
    """
    playing = set(present)
    field = [row for row in standings(by_lot(entrants, seed), rounds) if row.id in playing]
    if rounds:
        groups = _cheapest_matching(len(field) + len(field) % 2, _costs(field, rounds))
    else:
        groups = [(rank, rank + 1) for rank in range(0, len(field), 2)]
    return round_of([field[rank].id for rank in group if rank < len(field)] for group in groups)


def _costs(field: Sequence[Standing], rounds: Sequence[Round]) -> list[tuple[int, int, int]]:
    """What it costs to pair each two ranks. With an odd field, the rank after the last is the bye.

    Each aim's unit is more than all the lesser aims can add up to, so none is ever traded for another.
    The least of them, pairing neighbours in the standings, only chooses among rounds that are equally good.
    """
    size = len(field)
    halves = [round(2 * row.wins) for row in field]
    last_place = max((row.place for row in field), default=0)
    wins_unit = size**3 + 1
    bye_unit = wins_unit * (size * max(halves, default=0) ** 2 + 1)
    repeat_unit = bye_unit * (last_place + 1)

    met = Counter(frozenset(pair.entrants) for each in rounds for pair in each.pairs)
    costs = [
        (
            high,
            low,
            met[frozenset((field[high].id, field[low].id))] * repeat_unit
            + (halves[high] - halves[low]) ** 2 * wins_unit
            + (high - low) ** 2,
        )
        for high, low in combinations(range(size), 2)
    ]
    if size % 2:
        byes = Counter(entrant for each in rounds for entrant in each.byes)
        costs += [
            (rank, size, byes[row.id] * repeat_unit + (last_place - row.place) * bye_unit + size - rank)
            for rank, row in enumerate(field)
        ]
    return costs


def _cheapest_matching(size: int, costs: Sequence[tuple[int, int, int]]) -> list[tuple[int, int]]:
    dearest = max((cost for _, _, cost in costs), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(high, low, dearest + 1 - cost) for high, low, cost in costs])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)
