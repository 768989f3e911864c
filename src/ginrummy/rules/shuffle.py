"""The verifiable shuffle, as docs/fairness.md defines it. Records depend on it: it can never change."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from ginrummy.cards import PACK, Card
from ginrummy.rules.units import Json, Seat

Cut = tuple[tuple[Card, Card], ...]


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def deal_secret(day_secret: str, number: int) -> str:
    """The secret of one of a day's deals, counted from 1. It gives away neither the day's nor another's."""
    return sha256(f"{day_secret}:deal:{number}".encode()).hexdigest()


class Proof(NamedTuple):
    """Everything that one deal's deck follows from."""

    secret: str
    contributions: tuple[str, str]

    def deck(self) -> tuple[Card, ...]:
        return _shuffled(self._stream("deck"))

    def cut(self) -> Cut:
        """Each round of the cut for the first deal, by seat, until the ranks differ."""
        stream = self._stream("cut")
        rounds: list[tuple[Card, Card]] = []
        while not rounds or rounds[-1][0].rank == rounds[-1][1].rank:
            pack = _shuffled(stream)
            rounds.append((pack[0], pack[1]))
        return tuple(rounds)

    def as_json(self) -> Json:
        return {
            "commitment": commitment_to(self.secret),
            "secret": self.secret,
            "contributions": [*self.contributions],
        }

    def _stream(self, purpose: str) -> Iterator[int]:
        seed = ":".join((self.secret, *self.contributions, purpose))
        for block in count():
            yield from sha256(f"{seed}:{block}".encode()).digest()


def dealer_by(cut: Cut) -> Seat:
    """The lower card deals."""
    first, second = cut[-1]
    return int(second.rank < first.rank)


def _below(bound: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple of the bound would favour the low numbers.
    usable = 256 - 256 % bound
    return next(byte for byte in stream if byte < usable) % bound


def _shuffled(stream: Iterator[int]) -> tuple[Card, ...]:
    cards = list(PACK)
    for position in range(len(cards) - 1, 0, -1):
        swap = _below(position + 1, stream)
        cards[position], cards[swap] = cards[swap], cards[position]
    return tuple(cards)
