"""What a player may be called, and when two names are one."""

import unicodedata
from functools import cache

import regex

from ginrummy.accounts.lookalikes import plain_letter, skeleton
from ginrummy.accounts.player import DELETED_NAME, is_person_id
from ginrummy.bots import LADDER
from ginrummy.errors import IllegalError, MalformedError, quote

LONGEST_NAME = 32
_MOST_CODE_POINTS = 4 * LONGEST_NAME

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# The two at the end are symbols that print nothing.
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
_TOWER_OF_MARKS = regex.compile(r"\p{M}{6}")
# A phone curls an apostrophe as it is typed, and in Turkish the small form of I has no dot.
_SAME_LETTERS = str.maketrans("’‘ı", "''i")

_ROBOT_FACE = "🤖"
_RESERVED_WORDS = ("bot", "robot", "admin", "administrator", "moderator", "operator")
_RESERVED_NAMES = (DELETED_NAME, "Gin Rummy", "house", "the house", "system", "you")


def tidy_name(text: str) -> str:
    """The name as it will be shown. Raises if nobody may have it."""
    if len(text) > 2 * _MOST_CODE_POINTS:
        raise _too_long()
    name = unicodedata.normalize("NFC", _BLANKS.sub(" ", _NEEDLESS_INVISIBLE.sub("", text)).strip())
    if odd := next((char for char in name if unicodedata.category(char) in _UNPRINTABLE), None):
        raise MalformedError("bad-name", f"A name cannot hold the character {quote(odd)}.")
    if not any(char.isalnum() for char in name):
        raise MalformedError("bad-name", "A name needs at least one letter or digit.")
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST_NAME:
        raise _too_long()
    if _TOWER_OF_MARKS.search(_INVISIBLE.sub("", name)):
        raise MalformedError("bad-name", "That name piles too many marks on one letter.")
    if _is_reserved(name):
        raise IllegalError(
            "reserved-name",
            f"{quote(name)} could be taken for a bot, a guest or the room itself. Choose another name.",
        )
    return name


def name_key(text: str) -> str:
    """The same for names that differ only in case, Unicode form, spacing or invisible characters."""
    visible = "".join(
        char for char in _BLANKS.sub(" ", text) if unicodedata.category(char) not in ("Cc", "Cs")
    )
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", visible).casefold()).casefold()
    folded = _INVISIBLE.sub("", folded).translate(_SAME_LETTERS).replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFC", folded).split())


def name_look(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    return name_key(skeleton(_INVISIBLE.sub("", name)))


def _too_long() -> MalformedError:
    return MalformedError("long-name", f"A name may have up to {LONGEST_NAME} characters.")


def _words(name: str) -> list[str]:
    """As a hasty reader sees them: `club_B0t 2` and `ClubBot` are both the words `club` and `bot`."""
    unnumbered = regex.sub(r"\d++(?!\p{L})", " ", _INVISIBLE.sub("", name))
    # Accents go first, since Unicode's table takes ö for an Arabic letter rather than for o.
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
    bots = tuple(form.format(bot.name) for bot in LADDER for form in ("{}bot", "bot{}"))
    whole_names = _spellings((*_RESERVED_NAMES, *(bot.name for bot in LADDER)))
    # The letters l and O may stand for a guest's digits.
    as_guest = words[:1] == ["guest"] or regex.fullmatch(r"guest[lo\d]*", "".join(words))
    return bool(as_guest or "".join(words) in whole_names or runs & _spellings((*_RESERVED_WORDS, *bots)))
