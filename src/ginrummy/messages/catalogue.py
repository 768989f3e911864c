"""Messages, and the gettext catalogue that holds their words.

In `locales/en.po` each `msgid` is a key, and its `msgstr` is a template for `str.format`. A value named
`count` chooses the plural form. Beside Python's own format specs, a template may use those in `_SPECS`.
"""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import Any, Literal, Self, TypeAlias

LOCALES = Path(__file__).with_name("locales")

Value: TypeAlias = "str | int | float | Message | Sequence[Value]"


class Message:
    """Something to say, in no language yet. Values are plain data or other messages, and cards are codes."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def as_json(self) -> dict[str, Any]:
        return {"key": self.key, "values": {name: _to_json(value) for name, value in self.values.items()}}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["key"], **{name: _from_json(value) for name, value in data["values"].items()})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.as_json() == other.as_json()

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __str__(self) -> str:
        """In English, for commands, logs and the library."""
        return english().render(self)


def _to_json(value: Value) -> object:
    if isinstance(value, Message):
        return value.as_json()
    return value if isinstance(value, str | int | float) else [_to_json(item) for item in value]


def _from_json(value: Any) -> Value:
    if isinstance(value, dict):
        return Message.from_json(value)
    return [_from_json(item) for item in value] if isinstance(value, list) else value


class Catalogue(Formatter):
    """One language's templates."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._translations = _load(language)
        self.locale = self._translations.info()["language"]

    def template_of(self, message: Message) -> str:
        key, count = message.key, message.values.get("count")
        template = self._translations.ngettext(key, key, count) if isinstance(count, int) else key
        if template == key:
            template = self._translations.gettext(key)
        if template == key:
            raise KeyError(f"The {self.language} catalogue has no message {key!r}")
        return template

    def render(self, message: Message) -> str:
        return self.vformat(self.template_of(message), (), message.values)

    def paragraph(self, sentences: Iterable[Message]) -> str:
        return " ".join(map(self.render, sentences))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in _SPECS:
            return _SPECS[format_spec](self, value)
        return format(self.render(value) if isinstance(value, Message) else value, format_spec)


@cache
def _load(language: str) -> GNUTranslations:
    # Babel takes a while to import, and most commands end without needing a message.
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, read_entries(language))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def read_entries(language: str) -> Any:
    """The language's file, amended by any `LANGUAGE.*.po` beside it."""
    from babel.messages.pofile import read_po

    entries = read_po(io.BytesIO((LOCALES / f"{language}.po").read_bytes()), abort_invalid=True)
    for path in sorted(LOCALES.glob(f"{language}.*.po")):
        for entry in filter(lambda each: each.id, read_po(io.StringIO(path.read_text("utf-8")))):
            entries.delete(entry.id)
            if entry.string != "DELETE":
                entries[entry.id] = entry
    return entries


def _card(catalogue: Catalogue, code: str) -> str:
    rank, suit = code[0], code[1]
    return catalogue.render(Message(f"card.rank.{rank}")) + "♣♦♥♠"["CDHS".index(suit)]


def _listed(catalogue: Catalogue, items: Sequence[Value], spec: str = "") -> list[str]:
    return [catalogue.format_field(item, spec) for item in items]


def _joined(
    catalogue: Catalogue, items: Sequence[Value], style: Literal["standard", "or"], spec: str = ""
) -> str:
    from babel.lists import format_list

    return format_list(_listed(catalogue, items, spec), style, catalogue.locale)


def _number(catalogue: Catalogue, number: float, pattern: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, pattern, catalogue.locale)


_SPECS: dict[str, Callable[[Catalogue, Any], str]] = {
    "card": _card,  # "TH" is 10♥
    "cards": lambda catalogue, codes: " ".join(_listed(catalogue, codes, "card")),
    "list": lambda catalogue, items: ", ".join(_listed(catalogue, items)),
    "and": lambda catalogue, items: _joined(catalogue, items, "standard"),  # a, b and c
    "or": lambda catalogue, items: _joined(catalogue, items, "or"),
    "cards-and": lambda catalogue, codes: _joined(catalogue, codes, "standard", "card"),
    "cards-or": lambda catalogue, codes: _joined(catalogue, codes, "or", "card"),
    "percent": lambda catalogue, share: _number(catalogue, share, "0%"),  # 0.12 is 12%
    "signed": lambda catalogue, points: _number(catalogue, points, "+0.0;−0.0"),
}


@cache
def english() -> Catalogue:
    return Catalogue("en")
