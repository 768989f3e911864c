"""`python -m tools.translate de`: starts or updates a language's file, and lists what it still needs.

A `msgid` is only a key, so each entry gets its English as a comment. That comment also tells the next update
whether the English has changed since.
"""

import argparse
import io
import re
import sys
from collections.abc import Iterable, Sequence
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, escape, read_po

from ginrummy.messages.faults import faults_in
from ginrummy.messages.translations import (
    ENGLISH,
    LOCALES,
    Forms,
    forms_of,
    key_of,
    read_entries,
    read_translation,
)

_QUOTE = "English:"
_HEADER = re.compile(r'.*?^msgid ""\nmsgstr ""\n(?:".*?"\n)+', re.DOTALL | re.MULTILINE)
_NEW_HEADER = """\
# {name}. `python -m tools.translate {language}` brings this file up to date: see docs/languages.md.
msgid ""
msgstr ""
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"
"""


class Need(NamedTuple):
    key: str
    why: str


def english_entries() -> list[Entry]:
    """Those to translate. Only a terminal or a log shows the keys under `operator.`."""
    entries = read_entries(LOCALES / f"{ENGLISH}.po")
    return [entry for entry in entries if entry.id and not key_of(entry).startswith("operator.")]


def _plural_forms(language: str) -> str:
    """Without the form that French and Spanish have for whole millions, which no count here reaches."""
    rule = get_plural(language)
    forms = list(map(c2py(rule.plural_expr), range(1000)))
    if len(set(forms[2:])) == 1 and forms[1] != forms[2] and forms[0] in forms[1:]:
        return f"nplurals=2; plural=({'n > 1' if forms[0] == forms[1] else 'n != 1'});"
    return rule.plural_forms


def new_header(language: str) -> str:
    name = Locale.parse(language).english_name
    return _NEW_HEADER.format(name=name, language=language, plural_forms=_plural_forms(language))


def _quotes(english: Entry) -> list[str]:
    return list(dict.fromkeys(" ".join([_QUOTE, *form.split()]) for form in forms_of(english)))


def _is_outdated(entry: Entry, english: Entry) -> bool:
    quoted = [comment for comment in entry.auto_comments if comment.startswith(_QUOTE)]
    return entry.fuzzy or (bool(quoted) and quoted != _quotes(english))


def entry_text(english: Entry, forms: Forms, remarks: Sequence[str] = (), *, fuzzy: bool = False) -> str:
    key = escape(key_of(english))
    lines = [f"# {remark}" for remark in remarks]
    lines += [f"#. {comment}" for comment in (*english.auto_comments, *_quotes(english))]
    lines += ["#, fuzzy"] * fuzzy + [f"msgid {key}"]
    if english.pluralizable:
        lines += [f"msgid_plural {key}", *(f"msgstr[{n}] {escape(form)}" for n, form in enumerate(forms))]
    else:
        lines.append(f"msgstr {escape(forms[0])}")
    return "\n".join(lines) + "\n"


def _updated(entries: Catalog, wanted: Iterable[Entry]) -> Iterable[str]:
    for english in wanted:
        entry, size = entries.get(key_of(english)), entries.num_plurals if english.pluralizable else 1
        if entry is None or not any(forms_of(entry)):
            yield entry_text(english, ("",) * size)
        else:
            forms = (*forms_of(entry), *[""] * size)[:size]
            fuzzy = _is_outdated(entry, english) or entry.pluralizable != english.pluralizable
            yield entry_text(english, forms, entry.user_comments, fuzzy=fuzzy)


def update(file: Path, batches: Iterable[Path] = ()) -> None:
    """Lay the file out in the English one's order, with the batches' entries in place of its own."""
    if not file.exists():
        file.write_text(new_header(file.stem), "utf-8")
    header = _HEADER.match(file.read_text("utf-8-sig"))
    if header is None:
        raise ValueError(f"{file} has no header.")
    entries, wanted = read_entries(file), english_entries()
    keys = set(map(key_of, wanted))
    for batch in batches:
        text = io.StringIO(f"{header[0]}\n{batch.read_text('utf-8-sig')}")
        for entry in filter(lambda each: each.id, read_po(text, abort_invalid=True)):
            if key_of(entry) not in keys:
                print(f"{batch}: left out {key_of(entry)}, as English has no such message", file=sys.stderr)
            elif any(forms_of(entry)):
                entries.delete(entry.id)
                entries[entry.id] = entry
    file.write_text("\n".join([header[0], *_updated(entries, wanted)]), "utf-8", newline="\n")


def needs(file: Path) -> list[Need]:
    entries, found = read_entries(file), faults_in(read_translation(file))
    for english in english_entries():
        entry = entries.get(key_of(english))
        if entry is None or not any(forms_of(entry)):
            found[key_of(english)] = "is missing"
        elif _is_outdated(entry, english):
            found[key_of(english)] = "has new English"
    return [Need(*each) for each in found.items()]


def _todo(file: Path, found: Iterable[Need]) -> str:
    entries, why = read_entries(file), dict(found)
    wanted = [english for english in english_entries() if key_of(english) in why]
    return "\n".join(text.replace("#, fuzzy\n", "") for text in _updated(entries, wanted))


def main(arguments: Sequence[str] | None = None, folder: Path = LOCALES) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.translate", description=__doc__)
    parser.add_argument("language", help="such as de or pt_BR")
    parser.add_argument("--todo", action="store_true", help="print the entries that need work, as a batch")
    parser.add_argument("--merge", nargs="+", type=Path, default=(), metavar="BATCH", help="take these in")
    options = parser.parse_args(arguments)
    try:
        file = folder / f"{Locale.parse(options.language.replace('-', '_'))}.po"
        if file.stem == ENGLISH:
            parser.error("English is what the others are translated from.")
        update(file, options.merge)
    except (OSError, PoFileError, UnknownLocaleError, ValueError) as error:
        parser.error(str(error))
    found = needs(file)
    print(_todo(file, found) if options.todo else "".join(f"{key} {why}\n" for key, why in found), end="")
    print(f"{file.name}: {len(found)} to do", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
