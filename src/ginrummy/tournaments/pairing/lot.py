"""Drawing lots from a seed, in a way that anyone can repeat."""

from collections.abc import Iterable
from hashlib import sha256


def by_lot(entrants: Iterable[str], seed: str) -> list[str]:
    """In order of the SHA-256 of `SEED:ID`. Python's `shuffle` may change between versions."""
    return sorted(entrants, key=lambda entrant: sha256(f"{seed}:{entrant}".encode()).digest())
