"""How a name looks, whatever letters it is made of, from Unicode's table of confusable characters."""

import unicodedata
from functools import cache

_DIRECTION_MARK = "\u200e"
_SMALL_CAPITAL = "LATIN LETTER SMALL CAPITAL "


@cache
def _prototypes() -> dict[int, str]:
    """Each character that can be taken for another, with the one that stands for their whole group."""
    from confusable_homoglyphs.confusables import confusables_data

    table = {}
    for listed, others in confusables_data.items():
        char, other = listed.strip(_DIRECTION_MARK), others[0]["c"].strip(_DIRECTION_MARK)
        # The table lists each pair both ways round. A group's prototype is the entry that lists the rest.
        if len(char) == 1 and len(others) == 1:
            only_pair = len(confusables_data.get(others[0]["c"], ())) == 1
            if not only_pair or len(other) > 1 or other < char:
                table[ord(char)] = other
    return table


def skeleton(text: str) -> str:
    """The same for texts that look the same, such as `Pay` and Cyrillic `Рау`, or `l0` and `IO`."""
    table = _prototypes()
    # The first pass catches characters that normalising would turn into something that looks different.
    return unicodedata.normalize("NFKD", text.translate(table)).translate(table)


def plain_letter(char: str) -> str:
    """A letter out of its costume: small capitals, and letters in squares and circles."""
    name = unicodedata.name(char, "")
    if name.startswith(_SMALL_CAPITAL) and len(name) == len(_SMALL_CAPITAL) + 1:
        return name[-1].lower()
    if name[:-1].endswith((" LATIN CAPITAL LETTER ", "REGIONAL INDICATOR SYMBOL LETTER ")):
        return name[-1]
    if name[:-1].endswith(" LATIN SMALL LETTER "):
        return name[-1].lower()
    return char
