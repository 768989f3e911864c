"""What is written on one sheet. Only what people entered is kept: `scoring.py` works out the rest."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ginrummy.accounts.names import MAX_NAME_LENGTH, name_key
from ginrummy.accounts.text import one_line
from ginrummy.errors import IllegalError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.pad.stake import Stake
from ginrummy.rules.counts import Counts
from ginrummy.rules.terms import Terms, chosen_terms
from ginrummy.rules.units import Seat


class PadDeal(NamedTuple):
    # The key of the change that added it. It stays the same when earlier deals are removed.
    id: str
    counts: Counts


@dataclass(frozen=True)
class Sheet:
    """It is stored as JSON under these names, so a new field needs a default."""

    names: tuple[str, str]
    terms: Terms
    stake: Stake | None = None
    first_dealer: Seat = 0
    # The players have ended a game that no score ends, or whose time is up.
    stopped: bool = False
    deals: tuple[PadDeal, ...] = ()
    # For a tournament's game, whose names these are: each seat's account, or None for a walk-in.
    player_ids: tuple[str | None, ...] = ()
    # The same for a game that follows one, so that deleting an account takes its name off this sheet too.
    names_from: tuple[str | None, ...] = ()

    @property
    def for_tournament(self) -> bool:
        """Then its names and terms are fixed, and its round's time limit may stop it."""
        return bool(self.player_ids)

    @property
    def name_owners(self) -> tuple[str | None, ...]:
        return self.player_ids or self.names_from

    def renamed(self, names: tuple[str, str]) -> Self:
        """A name that is typed over is nobody's account."""
        owners = dict(zip(self.names, self.names_from, strict=False))
        return replace(self, names=names, names_from=tuple(map(owners.get, names)) if owners else ())

    @property
    def can_stop(self) -> bool:
        return self.for_tournament or self.terms.game_type.open_ended


def read_names(typed: Sequence[str]) -> tuple[str, str]:
    """Two names as they will be shown. They are nobody's account, so no name is reserved."""
    names = [unicodedata.normalize("NFC", one_line(name)) for name in typed]
    if len(names) != 2 or not all(names):
        raise MalformedError("bad-name", Message("pad.two-names"))
    if max(map(len, names)) > MAX_NAME_LENGTH:
        raise MalformedError("long-name", Message("name.too-long", limit=MAX_NAME_LENGTH))
    if name_key(names[0]) == name_key(names[1]):
        raise IllegalError("same-names", Message("pad.same-names", name=quote(names[0])))
    return names[0], names[1]


def read_terms(data: object) -> Terms:
    terms = chosen_terms(data)
    if terms.stake:
        raise IllegalError("bad-stake", Message("pad.stake-in-terms"))
    return terms
