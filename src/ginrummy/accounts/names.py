"""Which names a player may take, and which names count as the same."""

import unicodedata
from functools import cache

import regex

from ginrummy.accounts.confusables import plain_letter, skeleton
from ginrummy.accounts.player import BOT_MARK, DELETED_NAME, GUEST_MARK, is_person_id
from ginrummy.bots import ladder
from ginrummy.errors import IllegalError, MalformedError, quote
from ginrummy.messages import Message

MAX_NAME_LENGTH = 32
MAX_GUEST_NAME_LENGTH = MAX_NAME_LENGTH - len(GUEST_MARK)
_MAX_CODE_POINTS = 4 * MAX_NAME_LENGTH

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# U+2800 and U+1D159 are symbols that print as blanks.
_BLANKS = regex.compile(r"[\s\u2800\U0001D159]+")
_NEEDLESS_INVISIBLE = regex.compile(
    r"""(?!
        (?<=\p{ccc=Virama}) [\u200c\u200d] | [\u200c\u200d] \p{ccc=Virama}       # Indic half forms
      | (?<=\p{jt=D}\p{M}*) [\u200c\u200d] \p{Arabic}                            # Persian, Urdu
      | (?<=[\p{ExtPict}\p{EMod}]\ufe0f?) \u200d \p{ExtPict} | (?<=\p{ExtPict}) \ufe0f   # emoji
      | (?<=\p{Han}) \p{Variation_Selector} | (?<=\p{Mongolian}) [\u180b-\u180f] # variant letters
    ) \p{Default_Ignorable_Code_Point}""",
    regex.VERBOSE,
)
_UNPRINTABLE = ("Cc", "Cs", "Co", "Cn")
_MARKS = regex.compile(r"\p{M}")
_STACKED_MARKS = regex.compile(r"\p{M}{6}")
# A phone curls an apostrophe as it is typed, and in Turkish the small form of I has no dot.
_SAME_LETTERS = str.maketrans("’‘ı", "''i")

_ROBOT_FACE = "🤖"
_RESERVED_WORDS = ("bot", "robot", "admin", "administrator", "moderator", "operator")
_RESERVED_NAMES = (DELETED_NAME, "Gin Rummy", "house", "the house", "system", "you")


def validate_name(text: str, max_length: int = MAX_NAME_LENGTH) -> str:
    """Returns the name as it will be shown, or raises if it is not allowed."""
    if len(text) > 2 * _MAX_CODE_POINTS:
        raise _too_long(max_length)
    name = unicodedata.normalize("NFC", _BLANKS.sub(" ", _NEEDLESS_INVISIBLE.sub("", text)).strip())
    if odd := next((char for char in name if unicodedata.category(char) in _UNPRINTABLE), None):
        raise MalformedError("bad-name", Message("name.bad-character", character=quote(odd)))
    if not any(char.isalnum() for char in name):
        raise MalformedError("bad-name", Message("name.no-letter"))
    if len(name) > _MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > max_length:
        raise _too_long(max_length)
    if _STACKED_MARKS.search(_INVISIBLE.sub("", name)):
        raise MalformedError("bad-name", Message("name.too-many-marks"))
    if _is_reserved(name):
        raise IllegalError("reserved-name", Message("name.reserved", name=quote(name)))
    return name


def validate_guest_name(text: str) -> str:
    """What a guest chooses to follow the mark. They may have typed the mark too."""
    name = validate_name(regex.sub(rf"(?i)^\s*{GUEST_MARK}", "", text), MAX_GUEST_NAME_LENGTH)
    # Otherwise it could be another guest's number.
    if not any(map(str.isalpha, name)):
        raise MalformedError("bad-name", Message("name.guest-needs-letter"))
    return name


def without_bot_mark(text: str) -> str:
    return regex.sub(rf"(?i)^\s*{BOT_MARK}", "", text)


def account_key(text: str) -> str:
    """The key of the account that a typed name means. A bot's is found with its mark or without."""
    return name_key(without_bot_mark(text))


def name_key(text: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or invisible characters."""
    visible = "".join(
        char for char in _BLANKS.sub(" ", text) if unicodedata.category(char) not in ("Cc", "Cs")
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", visible).casefold()).casefold()
    folded = _INVISIBLE.sub("", folded).translate(_SAME_LETTERS).replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFC", folded).split())


def name_look(name: str) -> str:
    """Equal for names that a reader could not tell apart."""
    return name_key(skeleton(_INVISIBLE.sub("", name)))


def _too_long(limit: int) -> MalformedError:
    return MalformedError("long-name", Message("name.too-long", limit=limit))


def _words(name: str) -> list[str]:
    """The name's words with look-alikes folded, so that `club_B0t 2` and `ClubBot` give the same words."""
    unnumbered = regex.sub(r"\d++(?!\p{L})", " ", _INVISIBLE.sub("", name))
    # Accents are removed first, since Unicode's table takes ö for an Arabic letter rather than for o.
    bare = _MARKS.sub("", unicodedata.normalize("NFD", unnumbered))
    letters = _MARKS.sub("", "".join(map(plain_letter, skeleton(bare))))
    words = regex.split(r"[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})", letters)
    return [word.casefold().replace("m", "rn").replace("i", "l") for word in words if word]


@cache
def _spellings(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset("".join(_words(name)) for name in names)


def _is_reserved(name: str) -> bool:
    if _ROBOT_FACE in name or is_person_id(name_key(name)):
        return True
    words = _words(name)
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    bots = tuple(form.format(bot) for bot in ladder.NAMES for form in ("{}bot", "bot{}"))
    whole_names = _spellings((*_RESERVED_NAMES, *ladder.NAMES))
    # `_words` has turned the digits 1 and 0 of a guest's number into l and o.
    as_guest = words[:1] == ["guest"] or regex.fullmatch(r"guest[lo\d]*", "".join(words))
    return bool(as_guest or "".join(words) in whole_names or runs & _spellings((*_RESERVED_WORDS, *bots)))
