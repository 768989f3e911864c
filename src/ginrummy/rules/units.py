"""Names for the plain values that the rules pass around."""

from typing import Any, TypeAlias, TypeVar

Seat: TypeAlias = int
Pence: TypeAlias = int
Json: TypeAlias = dict[str, Any]
# A number for each seat.
Pair: TypeAlias = tuple[int, int]

SEATS = (0, 1)

T = TypeVar("T")


def changed(instance: T, changes: Json) -> T:
    """`dataclasses.replace` for a class that checks and caches nothing, at a fifth of the cost."""
    copy = object.__new__(type(instance))
    object.__setattr__(copy, "__dict__", instance.__dict__ | changes)
    return copy


def other(seat: Seat) -> Seat:
    return 1 - seat


def by_seat(seat: Seat, own: T, opponents: T) -> tuple[T, T]:
    """Two values, put in seat order."""
    return (opponents, own) if seat else (own, opponents)
