"""Cards as people write them: `10h`, `H10`, `AsKs`, `♠KQT9`, `4-5-6♣`, `queen of hearts`, `🂽`.

The text is split into tokens: ranks, suits, joins and gaps. Each kind of token has a letter, so that `4-5♣`
becomes `r-rs`, and `_GROUP` matches those letters to find which ranks go with which suit.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from ginrummy.cards.card import (
    CARD_BY_CODE,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_WIDTH,
    SUITS,
    Card,
    CardSet,
)
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

CardsLike: TypeAlias = str | Iterable[Card | str]

MAX_TEXT_LENGTH = 2000
_MAX_LIST_DEPTH = 2

_RANK, _SUIT, _SUIT_WORD, _GLYPH, _JOIN, _GAP = "r", "s", "w", "g", "-", " "
_SUIT_MARKS = ("♣♧", "♦♢◆◇", "♥♡❤", "♠♤")
_GLYPH_ROWS = {0x1F0A0: 3, 0x1F0B0: 2, 0x1F0C0: 1, 0x1F0D0: 0}
_GLYPH_KNIGHT = 12

_TOKENS: dict[str, tuple[str, int]] = {
    **{letter: (_RANK, rank) for rank, letter in enumerate(RANKS)},
    **{name.upper(): (_RANK, rank) for rank, name in enumerate(RANK_NAMES)},
    **{"10": (_RANK, 9), "0": (_RANK, 9), "1": (_RANK, 0), "DEUCE": (_RANK, 1)},
    **{mark: (_SUIT, suit) for suit, marks in enumerate(_SUIT_MARKS) for mark in marks + SUITS[suit]},
    **{name.upper()[:end]: (_SUIT_WORD, suit) for suit, name in enumerate(SUIT_NAMES) for end in (-1, None)},
    **{
        chr(row + rank + 1 + (rank + 1 >= _GLYPH_KNIGHT)): (_GLYPH, SUIT_WIDTH * suit + rank)
        for row, suit in _GLYPH_ROWS.items()
        for rank in range(13)
    },
    **dict.fromkeys("-‐‑‒–—−:_", (_JOIN, 0)),
    **dict.fromkeys([*" ,;./|+&·•、[](){}<>\"'`‘’“”«»", "OF", "AND", "THE"], (_GAP, 0)),
}
_TOKEN = re.compile("|".join(map(re.escape, sorted(_TOKENS, key=len, reverse=True))))
# 0 and 1 are ranks only on their own. Two digits before a suit are a mistyped number, not two cards.
_NO_SUCH_RANK = re.compile(r"1[1-9]|(?<!1)0\d|[02-9]0|(?<=\d)1(?!0)|(?<![^\s,;(\[])[2-9]{2}(?=[CDHS♣♦♥♠])")
_GROUP = re.compile(
    r"""(?P<gap>[ -]+)
      | g
      | r(?:[ -]*r)*[ -]*w                                       # 7 8 9 of hearts
      | r(?:-?r)*[ -]*s                                          # 7H, 3 ♦, 4-5-6♣
      | [sw](?:[ -]*(?!(?<=[ ])r(?:-?r)*s(?!-?r))r)+             # H5, ♠K Q 9, up to a card written as 7H
      | [sw][ ]*-                                                # H:- holds nothing
    """,
    re.VERBOSE,
)


class _Token(NamedTuple):
    kind: str
    number: int
    position: int


def _tidy(text: str) -> str:
    """Upper case, plain spaces, and none of the invisible marks that come with emoji and pasting."""
    visible = (
        char
        for char in unicodedata.normalize("NFKC", text)
        if unicodedata.category(char) != "Cf" and char not in "\ufe0e\ufe0f"
    )
    return " ".join("".join(visible).upper().split())


def _bad_card(message: Message) -> MalformedError:
    return MalformedError("bad-card", message)


def _word_at(text: str, position: int) -> Message:
    """The word that holds this position, quoted, and numbered if there are others."""
    start = text.rfind(" ", 0, position + 1) + 1
    word = quote(text[start:].split(" ", 1)[0])
    if " " not in text:
        return word
    return Message("cards.numbered-word", word=word, number=text.count(" ", 0, start) + 1)


def _tokens(text: str) -> list[_Token]:
    if number := _NO_SUCH_RANK.search(text):
        raise _bad_card(Message("cards.no-such-rank", word=_word_at(text, number.start())))
    tokens: list[_Token] = []
    position = 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if found is None:
            raise _bad_card(_why_unreadable(_word_at(text, position), text[position], tokens))
        tokens.append(_Token(*_TOKENS[found[0]], position))
        position = found.end()
    return tokens


def _why_unreadable(word: Message, char: str, before: list[_Token]) -> Message:
    if (name := unicodedata.name(char, "")).startswith("PLAYING CARD "):
        return Message("cards.not-in-pack", word=word, name=name.removeprefix("PLAYING CARD ").lower())
    if before and before[-1].kind == _RANK:
        return Message("cards.no-such-suit", word=word)
    return Message("cards.not-a-card", word=word)


def _cards(text: str) -> Iterator[Card]:
    tokens = _tokens(text)
    kinds = "".join(token.kind for token in tokens)
    start = 0
    while start < len(tokens):
        first, group = tokens[start], _GROUP.match(kinds, start)
        if group is None:
            key = "cards.rank-alone" if first.kind == _RANK else "cards.suit-alone"
            raise _bad_card(Message(key, word=_word_at(text, first.position)))
        members = tokens[start : group.end()]
        if first.kind == _GLYPH:
            yield Card(first.number)
        elif not group["gap"]:
            suit = next(token.number for token in members if token.kind in (_SUIT, _SUIT_WORD))
            yield from (Card(SUIT_WIDTH * suit + token.number) for token in members if token.kind == _RANK)
        start = group.end()


def _read(cards: CardsLike | Card, depth: int = 0) -> Iterable[Card]:
    if isinstance(cards, Card):
        return (cards,)
    if not isinstance(cards, str):
        if not isinstance(cards, Iterable) or isinstance(cards, Mapping | bytes) or depth > _MAX_LIST_DEPTH:
            raise _bad_card(Message("cards.not-text", value=quote(cards)))
        return (card for item in cards for card in _read(item, depth + 1))
    if cards in CARD_BY_CODE:
        return (CARD_BY_CODE[cards],)
    if len(cards) > MAX_TEXT_LENGTH:
        raise MalformedError("too-long", Message("cards.too-long", limit=MAX_TEXT_LENGTH))
    if all(word in CARD_BY_CODE for word in cards.split(" ")):
        return [CARD_BY_CODE[word] for word in cards.split(" ")]
    return _cards(_tidy(cards))


def parse_cards(cards: CardsLike) -> tuple[Card, ...]:
    """Read one or more cards, in the order written. No card may come twice."""
    places: dict[Card, int] = {}
    for place, card in enumerate(_read(cards), 1):
        if card in places:
            message = Message("cards.twice", code=str(card), first=places[card], second=place)
            raise MalformedError("duplicate-card", message)
        places[card] = place
    if not places:
        raise MalformedError("no-cards", Message("cards.none"))
    return tuple(places)


def parse_card(card: str | Card) -> Card:
    """Read exactly one card."""
    first, *others = parse_cards([card])
    if others:
        raise _bad_card(Message("cards.more-than-one", text=quote(card), size=len(others) + 1))
    return first


def parse_hand(cards: CardsLike) -> CardSet:
    """Read cards whose order does not matter."""
    return cards if isinstance(cards, CardSet) and cards else CardSet(parse_cards(cards))
