"""The ladder in English. It is apart because it reads the catalogue, which most commands can do without."""

from typing import NamedTuple

from ginrummy.bots.ladder import NAMES, introduction


class BotProfile(NamedTuple):
    """How the room introduces a bot, in English. docs/bots.md has the measurements behind `strength`."""

    name: str
    character: str
    strength: str


LADDER = tuple(BotProfile(name, *map(str, introduction(name))) for name in NAMES)
