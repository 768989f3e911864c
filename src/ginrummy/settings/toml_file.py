"""The settings file, however an editor saved it."""

import re
import tomllib
from pathlib import Path

from ginrummy.errors import MalformedError
from ginrummy.rules.files import decode
from ginrummy.rules.units import Json

LARGEST_FILE_BYTES = 64 * 1024

# Word processors curl quotes, and web pages bring odd spaces and code fences. Strings and comments are kept.
_PIECES = re.compile(
    r"""(?P<kept>"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#[^\n\x1a]*)"""
    r"""|[“„”](?P<double>[^“”"\n]*)[“”"]|[‘’](?P<single>[^‘’'\n]*)[’']"""
    r"|[^\S \t\n]|[\ufeff\u200b\x1a]|(?m:^```\w*$)"
)


def read_toml(path: Path) -> Json:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or "no file can have that name"
        raise MalformedError("bad-file", f"The settings file cannot be read: {reason.lower()}.") from None
    if len(data) > LARGEST_FILE_BYTES:
        raise MalformedError("too-long", f"A settings file may take up to {LARGEST_FILE_BYTES // 1024} KiB.")
    try:
        return tomllib.loads(_PIECES.sub(_straightened, decode(data)))
    except tomllib.TOMLDecodeError as error:
        # The line itself is not quoted, since it may hold a password.
        raise MalformedError("bad-toml", f"Not valid TOML: {error}.{_advice(str(error))}") from None
    except MalformedError:
        raise
    except (ValueError, RecursionError):
        raise MalformedError("bad-toml", "Not valid TOML: a value is too long or nested too deep.") from None


def _straightened(piece: re.Match[str]) -> str:
    if piece["double"] is not None:
        return f'"{piece["double"]}"'
    return (piece["kept"] or " ") if piece["single"] is None else f"'{piece['single']}'"


def _advice(problem: str) -> str:
    if "Unescaped" in problem or "hex value" in problem:
        return " Put a Windows path in 'single quotes'."
    if "overwrite" in problem:
        return " That setting is there twice."
    return ' Write each setting like port = 8000 or host = "0.0.0.0", with quotes around text.'
