"""The picture and colour that a player is known by, written as `owl-teal`."""

from functools import lru_cache
from hashlib import sha256
from typing import Literal, TypeAlias, get_args

from ginrummy.bots.ladder import NAMES

Picture: TypeAlias = Literal[
    "owl", "fox", "cat", "fish", "butterfly", "tulip", "acorn", "moon", "boat", "anchor", "teapot", "key"
]
Colour: TypeAlias = Literal["claret", "rust", "ochre", "moss", "teal", "blue", "violet", "rose"]

# Each is drawn in web/static/img/emblems.svg.
PICTURES: tuple[Picture, ...] = get_args(Picture)
COLOURS: tuple[Colour, ...] = get_args(Colour)
# No person can choose slate, so nobody can pass for a bot or a deleted player.
DELETED_EMBLEM = "nobody-slate"

# Defaults come from the first so many. Pictures or colours added after them change nobody's default.
_DEFAULT_PICTURES, _DEFAULT_COLOURS = 12, 8


def emblem_of(picture: Picture, colour: Colour) -> str:
    return f"{picture}-{colour}"


def bot_emblem(name: str) -> str:
    """A bot's own face. One that this version does not have gets a plain one."""
    return f"{name if name in NAMES else 'bot'}-slate"


# Each table message has its seats' emblems.
@lru_cache(maxsize=8192)
def default_emblem(player_id: str) -> str:
    number = int.from_bytes(sha256(player_id.encode()).digest()[:4])
    return emblem_of(
        PICTURES[number // _DEFAULT_COLOURS % _DEFAULT_PICTURES], COLOURS[number % _DEFAULT_COLOURS]
    )
