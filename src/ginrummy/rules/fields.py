"""Checks for values that arrive as JSON. Each error names the field."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

import numpy as np

from ginrummy.errors import MalformedError, quote
from ginrummy.rules.units import Json, Seat

Word = TypeVar("Word", bound=str)


def _refuse(name: str, wanted: str, value: object) -> MalformedError:
    if value is None:
        return MalformedError("bad-field", f"{name} is missing: it must be {wanted}.")
    found = f"the text {quote(value)}" if isinstance(value, str) else quote(value)
    return MalformedError("bad-field", f"{name} must be {wanted}, not {found}.")


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if (isinstance(value, float) and value.is_integer()) or isinstance(value, np.integer):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise _refuse(name, f"a whole number from {least:,} to {most:,}", value)
    return value


def seat_number(name: str, value: object) -> Seat:
    return whole_number(name, value, 0, 1)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _refuse(name, "true or false", value)
    return value


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _refuse(name, "text", value)
    return value


def one_of(name: str, value: object, words: Collection[Word]) -> Word:
    """One of the words, whatever its case, and with spaces or underscores for its hyphens."""
    if isinstance(value, str):
        typed = re.sub(r"[\s_]+", "-", value.strip().lower())
        for word in words:
            if word == typed:
                return word
    raise _refuse(name, "one of " + ", ".join(words), value)


def array(name: str, value: object) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _refuse(name, "a list", value)
    return list(value)


def mapping(name: str, value: object, only: Collection[str] | None = None) -> Json:
    """An object with its keys trimmed and in lower case. With `only`, any other key is refused."""
    if not isinstance(value, Mapping):
        raise _refuse(name, "a JSON object", value)
    tidy: Json = {}
    for typed, item in value.items():
        key = str(typed).strip().lower()
        if key in tidy:
            raise MalformedError("bad-field", f"{name} has the key {quote(key)} twice.")
        if only is not None and key not in only:
            message = f"{name} has an unknown key, {quote(typed)}. The keys are {', '.join(only)}."
            raise MalformedError("unknown-key", message)
        tidy[key] = item
    return tidy
