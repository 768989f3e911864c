"""Players and their ids. A table's log holds only ids, so names can change or be erased."""

import re
from dataclasses import dataclass
from typing import Self, TypeAlias

from ginrummy.accounts.emblems import DELETED_EMBLEM, bot_emblem, default_emblem
from ginrummy.messages import Message, english
from ginrummy.rules.units import Json

PlayerId: TypeAlias = str

BOT_PREFIX = "bot:"
# Stored in place of an erased name. It is reserved, so nobody else has it.
DELETED_NAME = "Deleted player"
# Every guest's name starts so, and no member's can. Being first, it is never cut off a narrow label.
GUEST_MARK = "Guest "
# So does the name of every bot's account. It is the same in every language.
BOT_MARK = "BOT "


def is_person_id(text: str) -> bool:
    """Whether the text has the form of a guest's or registered player's id."""
    return re.fullmatch("[0-9a-f]{16}", text) is not None


def bot_name(player_id: PlayerId | None) -> str | None:
    """The built-in bot that an id stands for; None for an account or an empty seat."""
    return player_id.removeprefix(BOT_PREFIX) if player_id and player_id.startswith(BOT_PREFIX) else None


def _bot_label(player_id: PlayerId) -> Message:
    name = player_id.removeprefix(BOT_PREFIX)
    is_named = f"bot.{name}.name" in english().translation.messages
    return Message("player.bot", name=Message(f"bot.{name}.name") if is_named else name.capitalize())


def name_label(name: str) -> str | Message:
    """A stored name, with the room's own words in it made ready to translate."""
    if name.startswith(GUEST_MARK):
        return Message("player.guest", name=name.removeprefix(GUEST_MARK))
    return Message("player.deleted") if name == DELETED_NAME else name


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    name: str
    guest: bool = False
    rating: int | None = None
    currency: str | None = None
    chosen_emblem: str | None = None
    organiser: bool = False
    language: str | None = None
    last_language: str | None = None
    # Declared to be played by somebody's program. The room's own bots have no account.
    bot_account: bool = False

    @classmethod
    def of_bot(cls, player_id: PlayerId) -> Self:
        return cls(player_id, str(_bot_label(player_id)))

    @property
    def label(self) -> str | Message:
        """The name as a value for a message."""
        return _bot_label(self.id) if bot_name(self.id) else name_label(self.name)

    @property
    def emblem(self) -> str:
        if bot := bot_name(self.id):
            return bot_emblem(bot)
        return DELETED_EMBLEM if self.name == DELETED_NAME else self.chosen_emblem or default_emblem(self.id)

    def as_json(self) -> Json:
        """The public fields."""
        return {
            "id": self.id,
            "name": self.name,
            "bot": bot_name(self.id),
            "guest": self.guest,
            "rating": self.rating,
            "emblem": self.emblem,
            "bot_account": self.bot_account,
        }
