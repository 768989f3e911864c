"""Finding texts that look alike, by Unicode's table of confusable characters."""

import unicodedata
from functools import cache

_DIRECTION_MARK = "\u200e"
_SMALL_CAPITAL = "LATIN LETTER SMALL CAPITAL "


@cache
def _prototypes() -> dict[int, str]:
    """Maps each confusable character to the prototype of its group of look-alikes."""
    from confusable_homoglyphs.confusables import confusables_data

    table = {}
    for listed, others in confusables_data.items():
        char, other = listed.strip(_DIRECTION_MARK), others[0]["c"].strip(_DIRECTION_MARK)
        # Each pair is listed in both directions. The prototype is the entry that lists all the others.
        if len(char) == 1 and len(others) == 1:
            only_pair = len(confusables_data.get(others[0]["c"], ())) == 1
            if not only_pair or len(other) > 1 or other < char:
                table[ord(char)] = other
    return table


def skeleton(text: str) -> str:
    """Equal for texts that look alike, such as `Pay` and Cyrillic `Рау`, or `l0` and `IO`."""
    table = _prototypes()
    # Translated before normalising too, since normalising changes how some characters look.
    return unicodedata.normalize("NFKD", text.translate(table)).translate(table)


def plain_letter(char: str) -> str:
    """The ordinary letter for a small capital, or for a letter in a square or circle."""
    name = unicodedata.name(char, "")
    if name.startswith(_SMALL_CAPITAL) and len(name) == len(_SMALL_CAPITAL) + 1:
        return name[-1].lower()
    if name[:-1].endswith((" LATIN CAPITAL LETTER ", "REGIONAL INDICATOR SYMBOL LETTER ")):
        return name[-1]
    if name[:-1].endswith(" LATIN SMALL LETTER "):
        return name[-1].lower()
    return char
