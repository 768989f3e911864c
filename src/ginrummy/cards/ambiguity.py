"""Ways of writing cards that mean different things to different people. Each is refused, with the cause."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ginrummy.cards.card import RANKS, Card
from ginrummy.cards.fillers import RANK_NAME, RANK_SIGN
from ginrummy.cards.tokens import DASHES, GAP, RANK, SUIT, SUIT_MARKS, Token, bad_card, word_at
from ginrummy.messages import Message

_MARK = f"[{''.join(SUIT_MARKS)}]"
_LETTER = "[CDHScdhs]"
_HOLDING = rf"(?:{RANK_SIGN}*|[{DASHES}])"
_ONE_RANK_EACH = rf"(?!{RANK_SIGN}(?:\W+{RANK_SIGN}){{3}}\b)"

# A message's key, and the text that it refuses.
_PHRASES = {
    # Bridge writes spades first, and some programs clubs. The S of `S:T98.QJ7.65.A4` is South.
    "cards.unnamed-suits": rf"""
        (?<![\w.]) {_ONE_RANK_EACH} (?=\S{{,6}}{RANK_SIGN}) {_HOLDING} (?:\.{_HOLDING}){{3}} (?![\w.]|{_MARK})
      | ^(?i:[NESW]):?[ ]? {_ONE_RANK_EACH} {_HOLDING} (?:(?:,[ ]|[ ,/|]){_HOLDING}){{3}} $""",
    "cards.ellipsis": r"\.[ ]?\.",
    # 0 and 1 are ranks only on their own: 12 could be a queen, or an ace and a two.
    "cards.no-such-rank": rf"1[1-9] | (?<!1)0\d | [02-9]0 | (?<=\d)1(?!0) | 1[ ]0(?!{_LETTER}|{_MARK})",
    # "kings" is not the king of spades, nor "a spade" the ace, nor `K♠♥ 2` a king and a two.
    "cards.several-or-any": rf"""
        \b{RANK_NAME}(?:s|(?<=[A-Z])S)\b | \ba[ ](?:club|diamond|heart|spade)\b
      | (?<!\S){RANK_SIGN}{_MARK}{{2,}}(?!\w)""",
    # What is left once a whole numbered list has been allowed for: part of one, or "1 king of hearts".
    "cards.number-or-rank": rf"""
        (?<![\w.]) \d{{1,2}} (?:[.):][ ]?) (?:{RANK_NAME}|{RANK_SIGN})[ ](?i:of)\b
      | (?<!\S) \d{{1,2}} : {RANK_SIGN} (?:{_MARK}|{_LETTER})
      | (?<!\w) 1 [ .:{DASHES}]+ (?:{RANK_NAME}|[3-9JQKjqk][ ](?i:of)\b)""",
}
_PATTERNS = {key: re.compile(pattern, re.VERBOSE) for key, pattern in _PHRASES.items()}
# In tokens, with `l` for a suit's letter: one that is spaced like the ranks of a suit written another way.
_LETTER_AMONG_RANKS = re.compile(
    r"""(?:[sw]:?|l:) (?:[-, ]*r)+ (?P<after>[-, ]*) l (?P=after) r    # ♠ K D 10
      | (?<!r) [sw] (?::[ ]?|-) l [- ] r                                # ♠: D 10
      | r (?P<before>[-, ]*) l (?:(?P=before)r)+ (?:[ ]?s|[ ]o[ ]w)     # K D 10♠
    """,
    re.VERBOSE,
)
_DASH = re.compile(rf" ?[{DASHES}]+>? ?")


class WrittenCard(NamedTuple):
    card: Card
    # The text between this card and the one before it.
    link: str


def refuse_ambiguous_phrases(text: str, fillers: Mapping[int, int]) -> None:
    plain = text
    for start, end in fillers.items():
        plain = plain[:start] + ";" * (end - start) + plain[end:]
    for key, pattern in _PATTERNS.items():
        if found := pattern.search(plain):
            raise bad_card(Message(key, word=word_at(text, found.start())))


def refuse_foreign_courts(text: str, tokens: Sequence[Token]) -> None:
    """D is a queen in French and German, H a king in Dutch, and C and S are court cards in Spanish."""
    if found := _LETTER_AMONG_RANKS.search("".join(_shape(text, token) for token in tokens)):
        letter = tokens[found.start() + found[0].rindex("l")]
        raise bad_card(Message("cards.suit-or-court", word=word_at(text, letter.start)))


def _shape(text: str, token: Token) -> str:
    written = text[token.start : token.end]
    if token.kind == SUIT and written.isalpha():
        return "l"
    if written in (" ", ",", ":"):
        return written
    return ";" if token.kind == GAP else token.kind


def refuse_ranks_between_suits(text: str, groups: Sequence[Sequence[Token]]) -> None:
    """By their order, the 4 and 5 of `♠KQ, 4 5 6♣` are spades. By their spacing they are clubs."""
    for group, following in pairwise(groups):
        if group[0].kind == RANK or len(group) < 3:
            continue
        row = [*group[1:], *following[:2]]
        links = [text[one.end : next_.start] for one, next_ in pairwise(row)]
        inside, (between, *after) = links[: len(group) - 2], links[len(group) - 2 :]
        if following[0].kind == RANK:
            leans_forward = len(set(inside)) > 1 and between == inside[-1]
        else:
            leans_forward = after == inside[-1:] and len(between) < len(inside[-1])
        if leans_forward:
            raise bad_card(Message("cards.between-suits", word=word_at(text, group[-1].start)))


def refuse_ranges(cards: Sequence[WrittenCard]) -> None:
    """`2-6♣` is five cards to some people and two to others, while `Q-J-6` can only be three."""
    chains = _dashed_chains(cards)
    if any(_shows_that_dashes_list([cards[place].card for place in chain]) for chain in chains):
        return
    for chain in chains:
        first, last = cards[chain[0]].card, cards[chain[-1]].card
        has_gap = 1 < abs(first.rank - last.rank) < len(RANKS) - 1
        if len(chain) == 2 and first.suit == last.suit and has_gap and not _ends_a_meld(cards, chain[0]):
            raise bad_card(Message("cards.range-or-two", first=str(first), last=str(last)))


def _dashed_chains(cards: Sequence[WrittenCard]) -> list[range]:
    """The places of each row of cards that dashes join."""
    dashed = groupby(range(1, len(cards)), key=lambda place: bool(_DASH.fullmatch(cards[place].link)))
    rows = (list(places) for is_dashed, places in dashed if is_dashed)
    return [range(row[0] - 1, row[-1] + 1) for row in rows]


def _shows_that_dashes_list(chain: Sequence[Card]) -> bool:
    """Whoever writes `Q-J-6♥` writes no ranges. `4-5-6♣` shows less, as it could stand beside `9-K♦`."""
    of_one_suit = len({card.suit for card in chain}) == 1
    return len(chain) > 2 and of_one_suit and any(second - first != 1 for first, second in pairwise(chain))


def _ends_a_meld(cards: Sequence[WrittenCard], place: int) -> bool:
    """In `A♠ 2♠ 3♠ - 7♠`, a dash that is wider than the gaps before it parts a meld from the rest."""
    if place < 2 or len(cards[place + 1].link) <= len(cards[place].link):
        return False
    three = sorted(each.card for each in cards[place - 2 : place + 1])
    return three[0].rank == three[1].rank == three[2].rank or three[2] - three[0] == 2
