"""The settings file, however an editor saved it."""

import re
import tomllib
from pathlib import Path

from ginrummy.decoding import decode
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.rules.units import Json

MAX_FILE_BYTES = 64 * 1024
# No setting's key has more than two. The parser's time and memory grow with the square of this.
MAX_KEY_PARTS = 32

_LONG_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+)""" + f"{{{MAX_KEY_PARTS}}}"
)

# What `_repair` undoes: a word processor's curly quotes, and a web page's odd spaces and code fences.
# Strings and comments are matched first, so that they are left as they are.
_PASTED_TEXT = re.compile(
    r"""(?P<kept>"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*'|\#[^\n\x1a]*)"""
    r"""|[“„”](?P<double>[^“„”"\n]*)[“”"]|[‘’](?P<single>[^‘’'\n]*)[’']"""
    r"|[^\S \t\n]|[\ufeff\u200b\x1a]|(?m:^```\w*$)"
)


def read_toml(path: Path) -> Json:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        message = Message("operator.toml.unreadable", cause=str(error.strerror).lower())
        raise MalformedError("bad-file", message) from None
    except (ValueError, RuntimeError):
        raise MalformedError("bad-file", Message("operator.toml.bad-name")) from None
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError("too-long", Message("operator.toml.too-large", kib=MAX_FILE_BYTES // 1024))
    return parse_toml(_PASTED_TEXT.sub(_repair, decode(data)))


def parse_toml(text: str) -> Json:
    if key := _LONG_KEY.search(text):
        line = text.count("\n", 0, key.start()) + 1
        raise MalformedError(
            "bad-toml", Message("operator.toml.long-key", line=str(line), limit=MAX_KEY_PARTS)
        )
    try:
        parsed = tomllib.loads(text)
        # A huge number or a deep table may parse and yet fail here, as it would in any message about it.
        repr(parsed)
    except tomllib.TOMLDecodeError as error:
        # The line itself is not quoted, since it may hold a password.
        raise MalformedError("bad-toml", _explain(str(error))) from None
    except (ValueError, RecursionError):
        raise MalformedError("bad-toml", Message("operator.toml.too-deep")) from None
    return parsed


def _repair(piece: re.Match[str]) -> str:
    if piece["double"] is not None:
        return f'"{piece["double"]}"'
    return (piece["kept"] or " ") if piece["single"] is None else f"'{piece['single']}'"


def _explain(cause: str) -> Message:
    if "Unescaped" in cause or "hex value" in cause:
        return Message("operator.toml.backslash", cause=cause)
    if "overwrite" in cause:
        return Message("operator.toml.repeated", cause=cause)
    return Message("operator.toml.invalid", cause=cause)
