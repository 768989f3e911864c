"""Text that people type for others to read: a chat line, a label, a note."""

import unicodedata

import regex

# These reorder the text around them, which would let a line pass for someone else's.
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# U+2800 and U+1D159 are symbols that print as blanks. A mark needs something to sit on.
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\U0001D159\ufffc]")


def one_line(text: str) -> str:
    """The text without line breaks or control characters. Empty if nothing in it could be seen."""
    line = "".join(
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_OVERRIDES
    ).strip()
    return line if _VISIBLE.search(line) else ""
