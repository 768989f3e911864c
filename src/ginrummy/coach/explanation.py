"""The parts from which a hint or a verdict is put together."""

from typing import NamedTuple

from ginrummy.coach.advice import CitedAdvice
from ginrummy.messages import Message


class Explanation(NamedTuple):
    """Why the best move is better than a rival. Each message is a whole sentence."""

    # What speaks for the best move.
    case: Message
    # What speaks against the rival, and the kind of mistake that it would be.
    against: Message | None
    kind: str
    advice: CitedAdvice | None = None
    # What a hint says in place of `against` if the rival is nearly as good: usually, how it falls short.
    nearly: Message | None = None

    @property
    def sentences(self) -> list[Message]:
        return [self.case, self.against] if self.against else [self.case]
