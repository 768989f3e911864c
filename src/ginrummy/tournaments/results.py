"""What pairing and standings know of a tournament: its rounds, their pairs, and how each game ended."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Result:
    """With no winner, a game that was played is a tie, and one that was not had neither player."""

    winner: int | None
    # The first entrant's. The second's is its negative.
    margin: int = 0
    played: bool = True


@dataclass(frozen=True, slots=True)
class Pair:
    entrants: tuple[str, str]
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Round:
    pairs: tuple[Pair, ...]
    byes: tuple[str, ...] = ()


def round_of(groups: Iterable[Sequence[str]]) -> Round:
    """Two entrants are a pair, one alone has a bye, and an empty group is left out."""
    pairs, byes = [], []
    for group in groups:
        if len(group) == 2:
            pairs.append(Pair((group[0], group[1])))
        elif group:
            byes.append(group[0])
    return Round(tuple(pairs), tuple(byes))


def margin(points: Sequence[int], limit: int, given_up_by: int | None = None) -> int:
    """The first entrant's margin. Resigning or forfeiting counts the most, so that it never pays."""
    if given_up_by is not None:
        return limit if given_up_by == 1 else -limit
    return max(-limit, min(limit, points[0] - points[1]))
