"""Places: by wins, then margin, then the wins of the opponents really played."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ginrummy.tournaments.pairing.knockout import rounds_passed
from ginrummy.tournaments.results import Round


@dataclass(frozen=True, slots=True)
class Standing:
    id: str
    place: int
    wins: float
    margin: int
    opponents_wins: float


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    id: str
    place: int
    wins: float
    margin: int
    tournaments: int


def standings(entrants: Sequence[str], rounds: Sequence[Round]) -> list[Standing]:
    """Best first. Players who share a place keep the order that they were given in."""
    figures = _figures(entrants, rounds)
    return [Standing(entrant, place, *figures[entrant]) for entrant, place in _places(figures)]


def knockout_standings(seeded: Sequence[str], rounds: Sequence[Round]) -> list[Standing]:
    """Whoever went further is placed higher, even if they went on without a win."""
    figures, passed = _figures(seeded, rounds), rounds_passed(seeded, rounds)
    merits = {entrant: (passed[entrant], *figures[entrant]) for entrant in seeded}
    return [Standing(entrant, place, *figures[entrant]) for entrant, place in _places(merits)]


def season_standings(tournaments: Iterable[Iterable[Standing]]) -> list[SeasonStanding]:
    """Adds up wins and margins. A person must have the same `id` in each tournament."""
    halves, margins, entered = Counter[str](), Counter[str](), Counter[str]()
    for tournament in tournaments:
        for standing in tournament:
            halves[standing.id] += round(2 * standing.wins)
            margins[standing.id] += standing.margin
            entered[standing.id] += 1
    sums = {person: (_wins(halves[person]), margins[person]) for person in entered}
    return [SeasonStanding(person, place, *sums[person], entered[person]) for person, place in _places(sums)]


def _figures(entrants: Sequence[str], rounds: Sequence[Round]) -> dict[str, tuple[float, int, float]]:
    halves, margins = Counter[str](), Counter[str]()
    opponents: list[tuple[str, str]] = []
    for each in rounds:
        for entrant in each.byes:
            halves[entrant] += 2
        for pair in each.pairs:
            if (result := pair.result) is None:
                continue
            first, second = pair.entrants
            if result.winner is not None:
                halves[pair.entrants[result.winner]] += 2
            elif result.played:
                halves.update(pair.entrants)
            if result.played:
                margins[first] += result.margin
                margins[second] -= result.margin
                opponents += (first, second), (second, first)
    opponents_halves = Counter[str]()
    for entrant, opponent in opponents:
        opponents_halves[entrant] += halves[opponent]
    return {
        entrant: (_wins(halves[entrant]), margins[entrant], _wins(opponents_halves[entrant]))
        for entrant in entrants
    }


def _wins(halves: int) -> float:
    """A whole number stays an `int`, so that it is written as 3 and not 3.0."""
    return halves / 2 if halves % 2 else halves // 2


def _places(merits: Mapping[str, tuple[float, ...]]) -> Iterator[tuple[str, int]]:
    """Equals share a place, and the next is skipped: 1, 2, 2, 4."""
    places: dict[tuple[float, ...], int] = {}
    for position, entrant in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        yield entrant, places.setdefault(merits[entrant], position)
