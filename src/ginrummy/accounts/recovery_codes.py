"""A recovery code: twenty digits, which anyone can write down and type on any keyboard."""

import secrets
import unicodedata
from hashlib import sha256

from ginrummy.accounts.player import PlayerId
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

_GROUPS, _GROUP_LENGTH = 5, 4
CODE_LENGTH = _GROUPS * _GROUP_LENGTH

# Letters that handwritten digits are taken for.
_MISREAD = str.maketrans("oil|zsb", "0111258")


def new_code() -> str:
    return " ".join(f"{secrets.randbelow(10**_GROUP_LENGTH):0{_GROUP_LENGTH}}" for _ in range(_GROUPS))


def read_code(typed: str) -> str:
    """The digits, in whichever script they were typed, and whatever stood between them."""
    characters = [char for char in typed.lower().translate(_MISREAD) if char.isalnum()]
    if len(characters) != CODE_LENGTH or not all(map(str.isdecimal, characters)):
        raise MalformedError("bad-recovery-code", Message("recovery.malformed", digits=CODE_LENGTH))
    return "".join(str(unicodedata.decimal(char)) for char in characters)


def code_digest(player_id: PlayerId, code: str) -> str:
    """With the id in it, a guess at a stolen database tests one player's code only."""
    return sha256(f"{player_id} {read_code(code)}".encode()).hexdigest()
