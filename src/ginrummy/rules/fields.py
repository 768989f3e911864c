"""Checks for values that arrive as JSON. Each error names the field."""

import re
from collections.abc import Callable, Collection, Mapping
from numbers import Integral
from typing import Any, TypeAlias, TypeVar

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Json, Seat

Word = TypeVar("Word", bound=str)
# A JSON key or an option, as it is typed; or a label from the catalogue.
Name: TypeAlias = str | Message


def _refuse(kind: str, name: Name, value: object, **limits: int | list[str]) -> MalformedError:
    if value is None:
        return MalformedError("bad-field", Message(f"field.missing.{kind}", name=name, **limits))
    found = Message("field.found-text", text=quote(value)) if isinstance(value, str) else quote(value)
    return MalformedError("bad-field", Message(f"field.wrong.{kind}", name=name, found=found, **limits))


def whole_number(name: Name, value: object, minimum: int, maximum: int) -> int:
    # NumPy's integers are Integral, but not int.
    if not isinstance(value, int) and (
        isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    ):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not minimum <= value <= maximum:
        raise _refuse("number", name, value, minimum=minimum, maximum=maximum)
    return value


def seat_number(name: Name, value: object) -> Seat:
    return whole_number(name, value, 0, 1)


def flag(name: Name, value: object) -> bool:
    if not isinstance(value, bool):
        raise _refuse("flag", name, value)
    return value


def text(name: Name, value: object) -> str:
    if not isinstance(value, str):
        raise _refuse("text", name, value)
    return value


def one_of(name: Name, value: object, words: Collection[Word]) -> Word:
    """One of the words, whatever its case, and with spaces or underscores for its hyphens."""
    if isinstance(value, str):
        typed = re.sub(r"[\s_]+", "-", value.strip().lower())
        for word in words:
            if word == typed:
                return word
    raise _refuse("choice", name, value, choices=list(words))


def array(name: Name, value: object) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _refuse("list", name, value)
    return list(value)


def mapping(name: Name, value: object, only: Collection[str] | None = None) -> Json:
    """An object with its keys trimmed and in lower case. With `only`, any other key is refused."""
    if not isinstance(value, Mapping):
        raise _refuse("object", name, value)
    tidy: Json = {}
    for typed, item in value.items():
        key = str(typed).strip().lower()
        if key in tidy:
            raise MalformedError("bad-field", Message("field.key-twice", name=name, key=quote(key)))
        if only is not None and key not in only:
            message = Message("field.unknown-key", name=name, key=quote(typed), keys=list(only))
            raise MalformedError("unknown-key", message)
        tidy[key] = item
    return tidy


def read_keys(given: Json, readers: Mapping[str, Callable[[Any], Any]], missing: str, place: str) -> Json:
    """Each required key, through its reader. `missing` and `place` are the messages that name a bad one."""
    values = {}
    for key, read in readers.items():
        if key not in given:
            raise MalformedError("bad-field", Message(missing, key=key))
        try:
            values[key] = read(given[key])
        except GinError as error:
            raise error.at(Message(place, key=key)) from None
    return values
