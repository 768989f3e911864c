"""Messages, and the catalogue that words them.

A template is for `str.format`, and a value named `count` chooses its plural form. Beside Python's own format
specs, a template may use those in `_SPECS`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from functools import cache
from string import Formatter
from typing import Any, Literal, Self, TypeAlias

from ginrummy.messages.translations import Translation, english_translation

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
    """One language's templates, and English ones for what it lacks.

    Cards have English letters, as on most packs, unless `own_letters` asks for the language's.
    """

    def __init__(self, translation: Translation, *, own_letters: bool = False) -> None:
        self.translation = translation
        self.own_letters = own_letters
        self.language = translation.language
        self.locale = translation.locale
        self.number_locale = translation.locale

    def source_of(self, key: str) -> Translation:
        """The translation that words this key."""
        is_own = key in self.translation.messages and (self.own_letters or not key.startswith("card.rank."))
        return self.translation if is_own else english_translation()

    def template_of(self, message: Message) -> str:
        key, count = message.key, message.values.get("count")
        source = self.source_of(key)
        if key not in source.messages:
            raise KeyError(f"The catalogue has no message {key!r}")
        form = source.form_for(count if isinstance(count, int) else 1) if key in source.plural_keys else 0
        return source.messages[key][form]

    def render(self, message: Message) -> str:
        return self.vformat(self.template_of(message), (), message.values)

    def paragraph(self, sentences: Iterable[Message]) -> str:
        return " ".join(map(self.render, sentences))

    def letter_of(self, rank: str) -> str:
        """What the pack shows for a rank: `10` for T, and on a German one `D` for Q."""
        return self.render(Message(f"card.rank.{rank}"))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in _SPECS:
            return _SPECS[format_spec](self, value)
        if isinstance(value, float | Decimal):
            return _with_local_symbols(self, format(value, format_spec))
        return format(self.render(value) if isinstance(value, Message) else value, format_spec)


def _card(catalogue: Catalogue, code: str) -> str:
    return catalogue.letter_of(code[0]) + "♣♦♥♠"["CDHS".index(code[1])]


def _listed(catalogue: Catalogue, items: Sequence[Value], spec: str = "") -> list[str]:
    return [catalogue.format_field(item, spec) for item in items]


def _joined(
    catalogue: Catalogue, items: Sequence[Value], style: Literal["standard", "or"], spec: str = ""
) -> str:
    from babel.lists import format_list

    return format_list(_listed(catalogue, items, spec), style, catalogue.locale)


def _number(catalogue: Catalogue, number: float, pattern: str | None = None) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, pattern, catalogue.number_locale)


def _percent(catalogue: Catalogue, share: float, digits: str) -> str:
    """Languages differ in where the sign goes, and in whether a space comes before it."""
    from babel import Locale

    pattern = Locale.parse(catalogue.number_locale).percent_formats[None].pattern
    return _number(catalogue, share, pattern.replace("0", digits))


def _time(catalogue: Catalogue, at_ms: int) -> str:
    from babel.dates import format_date, format_time

    at, locale = datetime.fromtimestamp(at_ms / 1000, UTC), catalogue.number_locale
    return f"{format_date(at, 'long', locale)}, {format_time(at, 'short', locale=locale)} UTC"


def _with_local_symbols(catalogue: Catalogue, number: str) -> str:
    from babel.numbers import get_decimal_symbol, get_group_symbol

    locale = catalogue.number_locale
    return number.translate({ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)})


_SPECS: dict[str, Callable[[Catalogue, Any], str]] = {
    "card": _card,  # "TH" is 10♥
    "cards": lambda catalogue, codes: " ".join(_listed(catalogue, codes, "card")),
    "list": lambda catalogue, items: ", ".join(_listed(catalogue, items)),
    "and": lambda catalogue, items: _joined(catalogue, items, "standard"),  # a, b and c
    "or": lambda catalogue, items: _joined(catalogue, items, "or"),
    "cards-and": lambda catalogue, codes: _joined(catalogue, codes, "standard", "card"),
    "cards-or": lambda catalogue, codes: _joined(catalogue, codes, "or", "card"),
    "time": _time,  # Milliseconds since 1970
    ",": _number,  # 1,000
    "percent": lambda catalogue, share: _percent(catalogue, share, "0"),  # 0.12 is 12%
    "fine-percent": lambda catalogue, share: _percent(catalogue, round(share, 3), "0.0"),
    "signed": lambda catalogue, points: _number(catalogue, points, "+0.0;−0.0"),
    "fine-signed": lambda catalogue, points: catalogue.format_field(float(points), "+z.2f").replace("-", "−"),
}


@cache
def english() -> Catalogue:
    return Catalogue(english_translation())
