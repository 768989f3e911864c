"""Reading a record's file, and any JSON that a person may have edited or pasted."""

import json
import re
from os import PathLike
from pathlib import Path
from typing import Any

from ginrummy.decoding import decode
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.units import Json

MAX_RECORD_BYTES = 4 * 2**20
MAX_NESTING = 32
A_RECORD = Message("field.record")

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[\[\]{}]")
_STRING_OR_ODD_SPACE = re.compile(f"({_STRING})" + r"|[^\S \t\n]|[\ufeff\u200b\x1a]")


def _too_large() -> MalformedError:
    return MalformedError("too-long", Message("record.too-large", mebibytes=MAX_RECORD_BYTES // 2**20))


def _refuse_repeated_keys(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise MalformedError("bad-json", Message("json.key-twice", key=quote(key)))
        found[key] = value
    return found


def _parse_int(digits: str) -> int:
    if len(digits) > 100:
        raise MalformedError("bad-json", Message("json.number-too-long", number=quote(digits)))
    return int(digits)


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise MalformedError("bad-json", Message("json.too-deep", limit=MAX_NESTING))


def _syntax_error(error: json.JSONDecodeError) -> Message:
    """Python's own account of the problem, with where it is and the text that is there."""
    problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
    if "\n" in error.doc:
        place = Message("place.line-and-column", line=error.lineno, column=error.colno)
    else:
        place = Message("place.column", column=error.colno)
    rest = error.doc[error.pos :]
    if not rest.strip():
        return Message("json.invalid-at-end", place=place, problem=problem)
    return Message("json.invalid", place=place, problem=problem, found=quote(rest.partition("\n")[0]))


def parse_json(text: str, name: fields.Name = A_RECORD) -> Json:
    """One JSON object. Bad JSON is refused with its line and column, and so is a repeated key by name."""
    if len(text) > MAX_RECORD_BYTES:
        raise _too_large()
    if text.count("[") + text.count("{") > MAX_NESTING:
        _check_nesting(text)
    if not (text.isascii() and text.isprintable()):
        # Pasting from a web page brings no-break spaces, which JSON does not count as spaces.
        text = _STRING_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    if not text.strip():
        raise MalformedError("bad-json", Message("json.empty", name=name))
    try:
        value = json.loads(text, object_pairs_hook=_refuse_repeated_keys, parse_int=_parse_int, strict=False)
    except json.JSONDecodeError as error:
        raise MalformedError("bad-json", _syntax_error(error)) from None
    return fields.mapping(name, value)


def load_record(path: str | PathLike[str]) -> Json:
    """Read a game record's file, however an editor saved it. `replay` then plays it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except (OSError, ValueError) as error:
        name, reason = quote(path, 200), getattr(error, "strerror", None)
        if not reason:
            raise MalformedError("bad-file", Message("file.bad-name", path=name)) from None
        raise MalformedError(
            "bad-file", Message("file.unreadable", path=name, reason=reason.lower())
        ) from None
    if len(data) > MAX_RECORD_BYTES:
        raise _too_large()
    return parse_json(decode(data))
