"""Cards typed by someone whose pack has other court letters, turned into what the parser reads.

A German's `D♥` is a queen, but the D of `7D` is diamonds. So a court letter is read only beside suit symbols,
a suit's letter only in a whole code like `7D`, and whatever could be either is refused.
"""

import re

from ginrummy.cards.card import RANKS, SUITS
from ginrummy.cards.parsing import MAX_TEXT_LENGTH
from ginrummy.cards.tokens import SUIT_MARKS, bad_card, tidy
from ginrummy.errors import quote
from ginrummy.messages import Catalogue, Message

_MARKS = set("".join(SUIT_MARKS))
_WORD = re.compile(r"[^\W_]+")
_CODE = re.compile(rf"(?:10|[{RANKS}])[{SUITS}]")


def with_english_letters(text: str, catalogue: Catalogue) -> str:
    if not catalogue.own_letters or len(text) > MAX_TEXT_LENGTH:
        return text
    ranks = {catalogue.letter_of(rank).upper(): rank for rank in "AJQK"}
    own = {letter: rank for letter, rank in ranks.items() if letter != rank}
    own_letter = re.compile("|".join(map(re.escape, sorted(own, key=len, reverse=True))))
    plain = tidy(text)
    has_marks = not _MARKS.isdisjoint(plain)

    def read(found: re.Match[str]) -> str:
        word = found[0].upper()
        as_ranks = own_letter.sub(lambda letter: own[letter[0]], word)
        # Words like "diamonds" are left to the parser.
        if as_ranks == word or not set(as_ranks) <= set(f"10{RANKS}{SUITS}"):
            return found[0]
        beside = plain[max(found.start() - 1, 0) : found.end() + 1]
        could_be_a_card = _CODE.fullmatch(word) or _CODE.fullmatch(word[-1] + word[:-1]) or word[1:] == "10"
        is_ranks = has_marks and set(SUITS).isdisjoint(as_ranks)
        if is_ranks and not (could_be_a_card and _MARKS.isdisjoint(beside)):
            return as_ranks
        if not has_marks and _CODE.fullmatch(word) and word[0] not in own:
            return found[0]
        raise bad_card(Message("cards.own-letters", word=quote(found[0]), queen="QH", seven="7D"))

    return _WORD.sub(read, plain)
