"""Words that look like ranks or suits and are not: a list's numbers, the article "a", a label."""

import re
from collections.abc import Iterator

from ginrummy.cards.card import RANK_NAMES
from ginrummy.cards.tokens import DASHES, bad_card, word_at
from ginrummy.messages import Message

RANK_NAME = rf"(?i:{'|'.join(RANK_NAMES)}|deuce)"
RANK_SIGN = r"(?:10|[0-9AJQKTajqkt])"

_LABEL = re.compile(r"(?i)hands? ?:(?=\s)")
_LIST_NUMBER = re.compile(rf"(?<![^\s,;])\(?(\d{{1,2}})(?:[.):]| [{DASHES}](?= ))")
_SURE_ARTICLE = re.compile(rf"(?<![^\s,;(\"'])(?:(?i:an)(?= )|[Aa](?= {RANK_NAME}\b))")
# "a 9 of clubs" and "a 7, 8 and 9 of clubs", but not "a 2 3 of clubs", which can only be a list.
_MORE_RANKS = rf"(?:(?:,|,? and|,? &) (?:an? )?{RANK_SIGN}){{,12}}"
_POSSIBLE_ARTICLE = re.compile(rf"(?i)\ba(?= {RANK_SIGN}{_MORE_RANKS} of\b)")
_A_BEFORE_A_RANK = re.compile(rf"\ba(?= {RANK_SIGN})")
_AFTER_A_RANK = re.compile(rf"\b{RANK_SIGN} $")


def find_fillers(text: str) -> dict[int, int]:
    """The start and end of each. Refuses an "a" that could be either an ace or the article."""
    found = (*filter(None, [_LABEL.match(text)]), *_list_numbers(text), *_articles(text))
    return {word.start(): word.end() for word in found}


def _list_numbers(text: str) -> list[re.Match[str]]:
    """Numbers are a list's only if they open the text and count up from 1."""
    numbers = list(_LIST_NUMBER.finditer(text))
    counts_up = all(int(number[1]) == place for place, number in enumerate(numbers, 1))
    is_list = len(numbers) > 1 and numbers[0].start() == 0 and counts_up
    # In "1 - 2 - 3 of clubs" the numbers have nothing between them.
    return numbers if is_list and numbers[1].start() > numbers[0].end() + 1 else []


def _articles(text: str) -> Iterator[re.Match[str]]:
    sure = list(_SURE_ARTICLE.finditer(text))
    yield from sure
    if sure:
        yield from _A_BEFORE_A_RANK.finditer(text)
    for word in _POSSIBLE_ARTICLE.finditer(text):
        before = text[: word.start()]
        is_capital_in_mid_sentence = word[0] == "A" and before[-2:] not in ("", ". ") and before[-1] != "\n"
        if _AFTER_A_RANK.search(before) or (is_capital_in_mid_sentence and not text.isupper()):
            continue
        if not (sure or re.search(rf"\band a {RANK_SIGN} of\b", text)):
            raise bad_card(Message("cards.ace-or-article", word=word_at(text, word.start())))
        yield word
