"""Splitting written cards into ranks, suits and what stands between them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from ginrummy.cards.card import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_WIDTH, SUITS
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

# Each kind of token is one character, so that a regular expression can match a row of them.
RANK, SUIT, SUIT_WORD, GLYPH, JOIN, OF, GAP = "rswg-o "
DASHES = "-‐‑‒–—−"
SUIT_MARKS = ("♣♧", "♦♢◆◇", "♥♡❤", "♠♤")

_GLYPH_ROWS = {0x1F0A0: 3, 0x1F0B0: 2, 0x1F0C0: 1, 0x1F0D0: 0}
_GLYPH_KNIGHT = 12

_TOKENS: dict[str, tuple[str, int]] = {
    **{letter: (RANK, rank) for rank, letter in enumerate(RANKS)},
    **{name.upper(): (RANK, rank) for rank, name in enumerate(RANK_NAMES)},
    **{"10": (RANK, 9), "0": (RANK, 9), "1": (RANK, 0), "DEUCE": (RANK, 1)},
    **{mark: (SUIT, suit) for suit, marks in enumerate(SUIT_MARKS) for mark in marks + SUITS[suit]},
    **{name.upper()[:end]: (SUIT_WORD, suit) for suit, name in enumerate(SUIT_NAMES) for end in (-1, None)},
    **{
        chr(row + rank + 1 + (rank + 1 >= _GLYPH_KNIGHT)): (GLYPH, SUIT_WIDTH * suit + rank)
        for row, suit in _GLYPH_ROWS.items()
        for rank in range(13)
    },
    **dict.fromkeys(DASHES + ":_", (JOIN, 0)),
    "OF": (OF, 0),
    **dict.fromkeys([*" \n,;./|+&·•、[](){}<>\"'`‘’“”«»", "AND", "THE"], (GAP, 0)),
}
_TOKEN = re.compile("|".join(map(re.escape, sorted(_TOKENS, key=len, reverse=True))), re.I | re.ASCII)
_WORD = re.compile(r"\S+")


class Token(NamedTuple):
    kind: str
    number: int
    start: int
    end: int


def bad_card(message: Message) -> MalformedError:
    return MalformedError("bad-card", message)


def word_at(text: str, position: int) -> Message:
    """The word that holds this position, quoted, and numbered if there are others."""
    words = list(_WORD.finditer(text))
    number, word = next((number, word) for number, word in enumerate(words, 1) if word.end() > position)
    return Message("cards.numbered-word", word=quote(word[0]), number=number) if words[1:] else quote(word[0])


def tidy(text: str) -> str:
    """Plain characters and single spaces, without the invisible marks that come with emoji and pasting."""
    # ², ½ and ① are left as they are, to be refused: folding would turn them into ranks.
    visible = (
        char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKC", char)
        for char in text
        if unicodedata.category(char) != "Cf" and char not in "\ufe0e\ufe0f"
    )
    lines = (" ".join(line.split()) for line in "".join(visible).splitlines())
    return "\n".join(filter(None, lines))


def split_tokens(text: str, fillers: Mapping[int, int]) -> list[Token]:
    """`fillers` has the start and end of each word that is known to name no card."""
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        if position in fillers:
            token = Token(GAP, 0, position, fillers[position])
        elif found := _TOKEN.match(text, position):
            token = Token(*_TOKENS[found[0].upper()], *found.span())
        else:
            raise bad_card(_why_unreadable(word_at(text, position), text[position], tokens))
        tokens.append(token)
        position = token.end
    return tokens


def _why_unreadable(word: Message, char: str, before: list[Token]) -> Message:
    if (name := unicodedata.name(char, "")).startswith("PLAYING CARD "):
        return Message("cards.not-in-pack", word=word, name=name.removeprefix("PLAYING CARD ").lower())
    if before and before[-1].kind == RANK:
        return Message("cards.no-such-suit", word=word)
    return Message("cards.not-a-card", word=word)
