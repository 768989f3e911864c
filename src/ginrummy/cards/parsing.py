"""Cards as people write them: `10h`, `H10`, `AsKs`, `♠KQT9`, `4-5-6♣`, `queen of hearts`, `🂽`.

The text is split into tokens, so that `4-5♣` becomes `r-rs`. `_GROUP` matches those letters to find which
ranks go with which suit. Text that could mean other cards is refused, never guessed at.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import TypeAlias

from ginrummy.cards.ambiguity import (
    WrittenCard,
    refuse_ambiguous_phrases,
    refuse_foreign_courts,
    refuse_ranges,
    refuse_ranks_between_suits,
)
from ginrummy.cards.card import CARD_BY_CODE, SUIT_WIDTH, Card, CardSet
from ginrummy.cards.fillers import find_fillers
from ginrummy.cards.tokens import (
    GAP,
    GLYPH,
    JOIN,
    OF,
    RANK,
    SUIT,
    SUIT_WORD,
    Token,
    bad_card,
    split_tokens,
    tidy,
    word_at,
)
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

CardsLike: TypeAlias = str | Iterable[Card | str]

MAX_TEXT_LENGTH = 2000
_MAX_LIST_DEPTH = 2

_GROUP = re.compile(
    r"""(?P<gap>[ -]+)
      | g
      | r(?:[ -]*r)*[ -]*(?:o[ -]*)?w                            # 7 8 9 of hearts
      | r(?:-?r)*[ -]*(?:o[ -]*)?s                               # 7H, 3 ♦, 4-5-6♣
      | [sw](?:[ -]*(?!(?<=[ ])r(?:-?r)*s(?!-?r)|r[ -]*o)r)+     # H5, ♠K Q 9, up to 7H or 7 of hearts
      | [sw][ ]*-                                                # H:- holds nothing
    """,
    re.VERBOSE,
)


def _groups(text: str, tokens: list[Token]) -> Iterator[list[Token]]:
    """Each suit with its ranks, without what stands between them."""
    kinds = "".join(token.kind for token in tokens)
    start = 0
    while start < len(tokens):
        first, group = tokens[start], _GROUP.match(kinds, start)
        if group is None:
            key = {RANK: "cards.rank-alone", OF: "cards.not-a-card"}.get(first.kind, "cards.suit-alone")
            raise bad_card(Message(key, word=word_at(text, first.start)))
        if not group["gap"]:
            yield [each for each in tokens[start : group.end()] if each.kind not in (GAP, JOIN, OF)]
        start = group.end()


def _written_cards(text: str, groups: list[list[Token]]) -> Iterator[WrittenCard]:
    end = 0
    for group in groups:
        suit = next((each.number for each in group if each.kind in (SUIT, SUIT_WORD)), 0)
        ranks = [each for each in group if each.kind in (RANK, GLYPH)]
        links = [text[end : group[0].start], *(text[one.end : next_.start] for one, next_ in pairwise(ranks))]
        for rank, link in zip(ranks, links, strict=False):
            yield WrittenCard(Card(SUIT_WIDTH * suit + rank.number), link)
        end = group[-1].end


def _read_text(text: str) -> list[Card]:
    fillers = find_fillers(text)
    refuse_ambiguous_phrases(text, fillers)
    tokens = split_tokens(text, fillers)
    refuse_foreign_courts(text, tokens)
    groups = list(_groups(text, tokens))
    refuse_ranks_between_suits(text, groups)
    cards = list(_written_cards(text, groups))
    refuse_ranges(cards)
    return [each.card for each in cards]


def _read(cards: CardsLike | Card, depth: int = 0) -> Iterable[Card]:
    if isinstance(cards, Card):
        return (cards,)
    if not isinstance(cards, str):
        # Another library's card may be a named tuple of its rank and suit, which is no list of cards.
        is_list = isinstance(cards, Iterable) and not isinstance(cards, Mapping | bytes)
        if not is_list or hasattr(cards, "suit") or depth > _MAX_LIST_DEPTH:
            raise bad_card(Message("cards.not-text", value=quote(cards), type=type(cards).__name__))
        return (card for item in cards for card in _read(item, depth + 1))
    if cards in CARD_BY_CODE:
        return (CARD_BY_CODE[cards],)
    if len(cards) > MAX_TEXT_LENGTH:
        raise MalformedError("too-long", Message("cards.too-long", limit=MAX_TEXT_LENGTH))
    if all(word in CARD_BY_CODE for word in cards.split(" ")):
        return [CARD_BY_CODE[word] for word in cards.split(" ")]
    return _read_text(tidy(cards))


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
        raise bad_card(Message("cards.more-than-one", text=quote(card), size=len(others) + 1))
    return first


def parse_hand(cards: CardsLike) -> CardSet:
    """Read cards whose order does not matter."""
    return cards if isinstance(cards, CardSet) and cards else CardSet(parse_cards(cards))
