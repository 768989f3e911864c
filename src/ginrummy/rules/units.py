"""Names for the plain values that the rules pass around."""

from typing import Any, TypeAlias, TypeVar

Seat: TypeAlias = int
Pence: TypeAlias = int
Json: TypeAlias = dict[str, Any]
# A number for each seat.
Pair: TypeAlias = tuple[int, int]

SEATS = (0, 1)

T = TypeVar("T")


def other(seat: Seat) -> Seat:
    return 1 - seat


def by_seat(seat: Seat, own: T, opponents: T) -> tuple[T, T]:
    """Two values, put in seat order."""
    return (opponents, own) if seat else (own, opponents)
