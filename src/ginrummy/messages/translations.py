"""Reading a language's gettext file. In each, a `msgid` is a key and its `msgstr` is a template."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from babel.messages import Catalog
    from babel.messages import Message as Entry

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"

# A message's templates: one, or one for each plural form.
Forms: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Translation:
    # The file's name, like `de` or `pt_BR`.
    language: str
    locale: str
    # In C, as the file's header has it.
    plural_rule: str
    form_for: Callable[[int], int]
    messages: Mapping[str, Forms]
    plural_keys: frozenset[str]


def language_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.po"))


def read_entries(file: Path) -> "Catalog":
    # Babel takes a while to import, and most commands end without needing a message.
    from babel.messages.pofile import read_po

    text = file.read_text("utf-8-sig")
    return read_po(io.StringIO(text), file.stem, ignore_obsolete=True, abort_invalid=True)


def key_of(entry: "Entry") -> str:
    return entry.id if isinstance(entry.id, str) else entry.id[0]


def forms_of(entry: "Entry") -> Forms:
    return tuple(entry.string) if isinstance(entry.string, tuple | list) else (entry.string or "",)


def read_translation(file: Path) -> Translation:
    """Without the entries that are empty, or that gettext's tools have marked as fuzzy."""
    entries = read_entries(file)
    if entries.locale is None:
        raise ValueError(f"Babel knows no language called {entries.locale_identifier}")
    done = [entry for entry in entries if entry.id and not entry.fuzzy and any(forms_of(entry))]
    return Translation(
        file.stem,
        str(entries.locale),
        entries.plural_expr,
        c2py(entries.plural_expr),
        {key_of(entry): forms_of(entry) for entry in done},
        frozenset(key_of(entry) for entry in done if entry.pluralizable),
    )


@cache
def english_translation() -> Translation:
    return read_translation(LOCALES / f"{ENGLISH}.po")
