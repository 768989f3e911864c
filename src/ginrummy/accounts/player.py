"""Who sits at tables. A table's log holds only ids, so names can change or be erased."""

import re
from dataclasses import dataclass
from typing import Self, TypeAlias

from ginrummy.rules.units import Json

PlayerId: TypeAlias = str

BOT_PREFIX = "bot:"
DELETED_NAME = "Deleted player"


def is_person_id(text: str) -> bool:
    """Whether the text has the form of a guest's or registered player's id."""
    return re.fullmatch("[0-9a-f]{16}", text) is not None


def bot_name(player_id: PlayerId | None) -> str | None:
    """The bot that an id stands for; None for a person or an empty seat."""
    return player_id.removeprefix(BOT_PREFIX) if player_id and player_id.startswith(BOT_PREFIX) else None


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    guest: bool = False
    rating: int | None = None
    currency: str | None = None

    @classmethod
    def of_bot(cls, player_id: PlayerId) -> Self:
        return cls(player_id, f"{player_id.removeprefix(BOT_PREFIX).capitalize()} bot")

    def as_json(self) -> Json:
        """What anybody may know."""
        return {
            "id": self.id,
            "name": self.name,
            "bot": bot_name(self.id),
            "guest": self.guest,
            "rating": self.rating,
        }
