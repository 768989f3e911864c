"""The club's name, colour, welcome, notice and presets, and whether strangers may come in."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.rules.units import Json

MAX_NAME_LENGTH = 40
MAX_WELCOME_LENGTH = 400
MAX_NOTICE_LENGTH = 300


class Notice(NamedTuple):
    text: str
    posted_at: int
    # None for one that stays until it is taken down.
    ends_at: int | None


@dataclass(frozen=True, slots=True)
class Club:
    name: str | None
    # Like `#14573f`.
    colour: str | None
    welcome: str | None
    members_only: bool
    notice: Notice | None
    presets: list[Json]

    @property
    def title(self) -> str:
        return self.name or "Gin Rummy"

    def notice_at(self, now_ms: int) -> Notice | None:
        ends_ms = self.notice and self.notice.ends_at
        return None if ends_ms and ends_ms <= now_ms else self.notice

    def as_json(self, now_ms: int) -> Json:
        notice = self.notice_at(now_ms)
        return {
            "name": self.name,
            "colour": self.colour,
            "welcome": self.welcome,
            "members_only": self.members_only,
            "notice": notice and notice._asdict(),
            "presets": self.presets,
        }
