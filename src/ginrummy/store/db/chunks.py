"""A statement takes only so many parameters."""

from collections.abc import Collection, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_MAX_PARAMETERS = 5000


def in_chunks(items: Collection[Item]) -> Iterator[list[Item]]:
    """Pieces small enough for an IN list."""
    listed = list(items)
    return (listed[start : start + _MAX_PARAMETERS] for start in range(0, len(listed), _MAX_PARAMETERS))
