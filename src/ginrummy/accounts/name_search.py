"""Matching a name as people type it: in any case, with or without accents, and only in part."""

import unicodedata

from ginrummy.accounts.names import name_key

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"})
# How German and the Nordic languages write these on a keyboard that lacks them.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def spellings(text: str) -> list[str]:
    """The letters and digits alone: `Jo Müller` gives `jomuller` and `jomueller`. Empty if it has none."""
    key = name_key(text)
    forms = (form.translate(_PLAIN_LETTERS) for form in (key, key.translate(_SPELT_OUT)))
    bare = ("".join(filter(str.isalnum, unicodedata.normalize("NFD", form))) for form in forms)
    return list(dict.fromkeys(filter(None, bare)))


def search_key(name: str) -> str:
    """What is stored. A typed word matches if one of its `spellings` is somewhere in this."""
    return " ".join(spellings(name))
