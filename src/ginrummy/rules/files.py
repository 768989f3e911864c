"""Text and JSON as editors save them."""

import codecs
import json
import re
from os import PathLike
from pathlib import Path
from typing import Any

from ginrummy.errors import MalformedError, quote
from ginrummy.rules import fields
from ginrummy.rules.units import Json

MOST_RECORD_BYTES = 4 * 2**20
DEEPEST_NESTING = 32

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[\[\]{}]")
_STRING_OR_ODD_SPACE = re.compile(f"({_STRING})" + r"|[^\S \t\n]|[\ufeff\u200b\x1a]")


def encoding_of(start: bytes) -> str:
    """The encoding of a text that begins with these bytes. Without a mark, zero bytes give UTF-16 away."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    if start[:1] == b"\0":
        return "utf-32-be" if start[1:2] == b"\0" else "utf-16-be"
    if start[1:2] == b"\0":
        return "utf-32-le" if start[2:4] == b"\0\0" else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes) -> str:
    """A file's text, from UTF-8, UTF-16, UTF-32 or Windows' Western encoding, with plain line ends."""
    encoding = encoding_of(data)
    for attempt in [encoding, "cp1252"] if encoding == "utf-8-sig" else [encoding]:
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n?", "\n", text)
    raise MalformedError("bad-encoding", "The file is not text. Save it as UTF-8.")


def _too_large() -> MalformedError:
    return MalformedError("too-long", f"A record may take up to {MOST_RECORD_BYTES // 2**20} MiB.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise MalformedError("bad-json", f"The key {quote(key)} is there twice in one object.")
        found[key] = value
    return found


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise MalformedError("bad-json", f"The number {quote(digits)} is too long.")
    return int(digits)


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > DEEPEST_NESTING:
            raise MalformedError("bad-json", f"The JSON is nested more than {DEEPEST_NESTING} deep.")


def parse_json(text: str, name: str = "A record") -> Json:
    """One JSON object. Bad JSON is refused with its line and column, and so is a repeated key by name."""
    if len(text) > MOST_RECORD_BYTES:
        raise _too_large()
    if text.count("[") + text.count("{") > DEEPEST_NESTING:
        _check_nesting(text)
    if not (text.isascii() and text.isprintable()):
        # Pasting from a web page brings no-break spaces, which JSON does not count as spaces.
        text = _STRING_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    if not text.strip():
        raise MalformedError("bad-json", f"{name} must be a JSON object, and this is empty.")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number, strict=False)
    except json.JSONDecodeError as error:
        found = quote(text[error.pos :].partition("\n")[0]) if text[error.pos :].strip() else "the end"
        problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        line = f"line {error.lineno}, " if "\n" in text else ""
        message = f"Not valid JSON at {line}column {error.colno}: {problem}, at {found}."
        raise MalformedError("bad-json", message) from None
    return fields.mapping(name, value)


def load_record(path: str | PathLike[str]) -> Json:
    """Read a game record's file, however an editor saved it. `replay` then plays it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_RECORD_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "no file can have that name"
        raise MalformedError("bad-file", f"Cannot read {quote(path, 200)}: {reason.lower()}.") from None
    if len(data) > MOST_RECORD_BYTES:
        raise _too_large()
    return parse_json(decode(data))
