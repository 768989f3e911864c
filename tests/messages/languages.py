"""Languages that exist only in tests."""

import re
from contextlib import contextmanager

import pytest

from ginrummy.messages.translations import forms_of, key_of
from ginrummy.web.language import offered
from tools.translate import english_entries, entry_text, new_header

# Greek, so that the dates and lists which the browser words have no Latin letters either.
PSEUDO = "el"

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ACCENTED = str.maketrans(_PLAIN, "áƀçďéƒğĥíĵķĺṁñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_PLACEHOLDER_OR_MARKUP = re.compile(r"(\{.*?\}|<.*?>)")


def _longer(word):
    """By a third, as German is."""
    return word[0] + word[0][-1] * (len(word[0]) // 3)


def pseudo(key, template):
    """Bracketed and accented, so that any plain letter on a page did not come from the catalogue."""
    if key.startswith("card.rank."):
        return template
    pieces = _PLACEHOLDER_OR_MARKUP.split(template)
    pieces[::2] = [re.sub("[A-Za-z]+", _longer, words).translate(_ACCENTED) for words in pieces[::2]]
    return (
        "".join(pieces)
        if pieces[::2] == _PLACEHOLDER_OR_MARKUP.split(template)[::2]
        else f"[{''.join(pieces)}]"
    )


def write_pseudo_language(folder):
    entries = [
        entry_text(english, tuple(pseudo(key_of(english), form) for form in forms_of(english)))
        for english in english_entries()
    ]
    file = folder / f"{PSEUDO}.po"
    file.write_text("\n".join([new_header(PSEUDO), *entries]), "utf-8")
    return file


def write_language(folder, language, messages):
    """A message is a template, or a list of plural forms."""
    lines = [new_header(language)]
    for key, words in messages.items():
        if isinstance(words, str):
            lines += [f'msgid "{key}"', f'msgstr "{words}"', ""]
        else:
            forms = (f'msgstr[{number}] "{form}"' for number, form in enumerate(words))
            lines += [f'msgid "{key}"', f'msgid_plural "{key}"', *forms, ""]
    file = folder / f"{language}.po"
    file.write_text("\n".join(lines), "utf-8")
    return file


@contextmanager
def offering(folder):
    """Rooms that start inside this offer English, and the languages in the folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(offered, "LOCALES", folder)
        yield
