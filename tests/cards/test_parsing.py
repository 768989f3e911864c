import pickle
import random
from collections import namedtuple
from itertools import groupby

import pytest

from ginrummy import PACK, Card, CardSet, MalformedError, parse_card, parse_cards

SPELLINGS = {
    "10h jh qh": "TH JH QH",
    "0H,JH,QH": "TH JH QH",
    "AsKsQs": "AS KS QS",
    "1h 2h 3h": "AH 2H 3H",
    "  6H, QH ;QC\t": "6H QH QC",
    "J♠Q♠K♠ 10♦": "JS QS KS TD",
    "H5 ST H10": "5H TS TH",
    "♥10 ♧2": "TH 2C",
    "♠KQT9 ♥Q-J-6": "KS QS TS 9S QH JH 6H",
    "S:AKQ H:- D:109": "AS KS QS TD 9D",
    "Queen of Hearts, 10 of diamonds": "QH TD",
    "3 ♦️ 4 ♦️": "3D 4D",
    "🂽 🂾 🃑": "QH KH AC",
    "['7H', \"8h\"]": "7H 8H",
    "(7♡ 8♢) {9♤}": "7H 8D 9S",
    "7H-8H-9H": "7H 8H 9H",
    "4-5-6♣": "4C 5C 6C",
    "10H10S1D": "TH TS AD",
    "h1 h10 s0": "AH TH TS",
    "♠ A K 10 ♥ — ♦ 9 8 ♣ 2": "AS KS TS 9D 8D 2C",
    "♠1098♥32": "TS 9S 8S 3H 2H",
    "Spades: A, K  Hearts: 7": "AS KS 7H",
    "the ace of spades and the seven of clubs": "AS 7C",
    "7, 8 and 9 of hearts": "7H 8H 9H",
    "ace_of_spades": "AS",
    "H5 6S": "5H 6S",
    "\ufeff7H\u00a08H\r\n9H\u200b": "7H 8H 9H",
    "１０Ｈ，ＪＨ": "TH JH",
    "A❤️ 2♠︎": "AH 2S",
    "45♦": "4D 5D",
    "7S,23H": "7S 2H 3H",
    "Hand: 7H 8H": "7H 8H",
    "♠K Q 9 7H": "KS QS 9S 7H",
    "♠AK 7 of hearts - 8♣": "AS KS 7H 8C",
    "♠ A23 789": "AS 2S 3S 7S 8S 9S",
    "S K Q 9 H 8 7 D 4 3": "KS QS 9S 8H 7H 4D 3D",
    "♥10 D5": "TH 5D",
    "C:2H:3": "2C 3H",
    "D:A three of spades": "AD 3S",
    "S:A.K.Q.9": "AS KS QS 9S",
    "AceS KingH": "AS KH",
    "7H.8H.9H.10H.": "7H 8H 9H TH",
    "(♠ 7 8 9) 10♥": "7S 8S 9S TH",
    # Dashes that cannot be ranges.
    "4-5♣ A-K♠": "4C 5C AS KS",
    "7H-9H-KS": "7H 9H KS",
    "♠K-Q-9 ♥J-6": "KS QS 9S JH 6H",
    "A♠ 2♠ 3♠ - 7♠ 8♠ 9♠": "AS 2S 3S 7S 8S 9S",
    "4H 4D 4C - 9C 7D": "4H 4D 4C 9C 7D",
    "- 7H\n- 9H": "7H 9H",
    # Numbered lists.
    "1. King of Hearts 2. Queen of Hearts 3. Nine of Clubs": "KH QH 9C",
    "1) KH\n2) 9 of clubs": "KH 9C",
    "(1) ♠7, (2) ♥8": "7S 8H",
    "1:7H 2:3H": "7H 3H",
    "1 - 2 - 3 of clubs": "AC 2C 3C",
    # The article, and the ace.
    "a king of hearts, a queen of spades and a 9 of clubs": "KH QS 9C",
    "A King of Hearts and an 8 of Clubs": "KH 8C",
    "an ace of hearts, a 7 and a 9 of clubs": "AH 7C 9C",
    "a 7 of hearts and a 9 of clubs": "7H 9C",
    "A 2 3 of clubs": "AC 2C 3C",
    "A, 9 of clubs": "AC 9C",
    "7 of hearts, A K of spades": "7H AS KS",
    "a of clubs and a 2 3 of hearts": "AC AH 2H 3H",
}

REFUSALS = [
    ("10", "a rank with no suit"),
    ("7H 8", r"“8” \(word 2\) has a rank with no suit"),
    ("♠", "a suit with no rank"),
    ("7H 7h", "7H is there twice, as card 1 and card 2"),
    ("11H", "no such rank"),
    ("H14", "no such rank"),
    ("20H", "no such rank"),
    ("100H", "no such rank"),
    ("12H", "no such rank"),
    ("7X", "no such suit"),
    ("🂼", "knight of hearts"),
    ("🃏", "joker"),
    ("", "no cards"),
    (" , ", "no cards"),
    ("banana", "is not a card"),
    ("7H \x1b[2J", r"\\x1b"),
    ("7H " * 1000, "2,000 characters"),
    (7, "not a card"),
    (b"7H", "not a card"),
    ({"7H": 1}, "not a card"),
    ([[[[["7H"]]]]], "not a card"),
    *(
        (text, "could be two cards, or the range")
        for text in (
            "2-6♣ 9-J♦ KS KH",
            "♣2–6",
            "2C-6C",
            "2♣ - 6♣",
            "K-10♠",
            "4-5-6♣ 9-K♦",
            "2-6 of clubs",
        )
    ),
    ("6H 6D 6C-9C", "6♣-9♣ could be two cards"),
    ("2C -> 6C", "could be two cards"),
    ("2C … 6C", "leave cards out"),
    ("♣2..6", "leave cards out"),
    *(
        (text, "different programs put the suits in different orders")
        for text in (
            "345.9TJ.27.QK",
            "S:T98.QJ7.65.A4",
            "N:AKQ..76.543",
            "♠T98.QJ7.65.A4",
            "S T98 QJ7 65 A4",
        )
    ),
    *(
        (text, "another country's court card")
        for text in ("♠ K D 10 9 ♥ 8 7 6 ♣ 4 3 2", "♠KD109", "S: K D 9", "♠: D 10 9", "♠ A H 10", "K D 10♠")
    ),
    ("K D 10 of spades", "court card"),
    ("kings 7H", "which cards are meant"),
    ("7 of clubs and a spade", "which cards are meant"),
    ("K♠♥ 2 3 4♣", "which cards are meant"),
    ("4. King of Hearts 5. Queen of Clubs", "a number in a list"),
    ("1. King of Hearts", "a number in a list"),
    ("1 king of hearts, 1 queen of clubs", "a count"),
    ("A 9 of clubs", "an ace, or the word"),
    ("a 7, 8 and 9 of hearts", "an ace, or the word"),
    ("♠KQ, 4 5 6♣", "the suit before it or the one after"),
    ("♠6-QD-AH-♥2", "the suit before it or the one after"),
    ("♥ 1 0 9", "no such rank"),
    ("♠K²", "no such suit"),
    ("7H of 8H", "is not a card"),
]


@pytest.mark.parametrize(("text", "cards"), SPELLINGS.items())
def test_cards_are_read_however_people_write_them(text, cards):
    assert " ".join(map(str, parse_cards(text))) == cards


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=lambda value: repr(value)[:24])
def test_what_cannot_be_cards_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize("separator", ["", " ", ", ", "-", "\n", " / "])
@pytest.mark.parametrize(
    "write",
    [str, lambda card: card.symbol, lambda card: str(card)[::-1].lower(), lambda card: card.name],
    ids=["code", "symbol", "suit first", "name"],
)
def test_the_whole_pack_reads_back_in_every_style(write, separator):
    assert parse_cards(separator.join(map(write, PACK))) == PACK


SUIT_SIGNS = ("CDHS", "♣♦♥♠")
CLEAR_STYLES = [
    "{suit}{glued}",
    "{suit} {spaced}",
    "{suit}: {spaced}",
    "{suit}:{glued}",
    "{glued}{suit}",
    "{spaced_names} of {name}",
    "{commas} of {name}",
    "{name}: {commas}",
]
RISKY_STYLES = ["{suit}{dashed}", "{dashed}{suit}", "{spaced} of {name}"]


def written_by_suit(hand, style, signs):
    for suit, group in groupby(hand, key=lambda card: card.suit):
        cards = list(group)
        ranks = [card.symbol[:-1] for card in cards]
        joined = {"glued": "", "spaced": " ", "commas": ", ", "dashed": "-"}
        yield style.format(
            suit=signs[suit],
            name=cards[0].name.split()[-1],
            spaced_names=" ".join(card.name.split()[0] for card in cards),
            **{key: link.join(ranks) for key, link in joined.items()},
        )


@pytest.mark.parametrize("style", CLEAR_STYLES + RISKY_STYLES)
def test_a_hand_written_suit_by_suit_is_never_read_as_other_cards(style):
    chance = random.Random(style)
    refused = []
    for _ in range(150):
        hand = tuple(sorted(chance.sample(PACK, 10), reverse=chance.random() < 0.5))
        text = chance.choice([" ", ", ", "\n"]).join(written_by_suit(hand, style, chance.choice(SUIT_SIGNS)))
        try:
            assert parse_cards(text) == hand, text
        except MalformedError:
            refused.append(text)
    assert refused == [] if style in CLEAR_STYLES else len(refused) < 50


def test_another_librarys_cards_get_an_error_that_says_what_is_accepted():
    Foreign = namedtuple("Foreign", "rank suit")
    for cards in ([Foreign("7", "H")], Foreign(7, 2), [268442665], [object()]):
        with pytest.raises(MalformedError, match="Give text such as “10H”, ginrummy's own Card"):
            parse_cards(cards)
        with pytest.raises(MalformedError, match="takes ginrummy's own Card"):
            CardSet([cards])


def test_every_card_glyph_but_the_knights_is_its_card():
    rows = (0x1F0D0, 0x1F0C0, 0x1F0B0, 0x1F0A0)
    assert parse_cards("".join(chr(row + n) for row in rows for n in (*range(1, 12), 13, 14))) == PACK


def test_one_card_means_one():
    with pytest.raises(MalformedError, match="2 cards, where one is needed"):
        parse_card("7H 8H")


def test_a_card_is_its_bit_and_prints_as_its_code():
    ten = parse_card("10♥")
    assert (int(ten), ten.value, ten.symbol, ten.name) == (16 * 2 + 9, 10, "10♥", "ten of hearts")
    assert f"{ten} {ten:>4}" == "TH   TH"
    assert parse_card("AC"), "the card numbered 0 is still true"
    assert sum(card.value for card in PACK) == 340


@pytest.mark.parametrize("number", [-1, 13, 61, "TH"])
def test_a_number_between_suits_is_no_card(number):
    with pytest.raises(MalformedError):
        Card(number)


def test_a_card_set_behaves_as_a_frozen_set():
    cards = CardSet(parse_cards("KS AC 7H"))
    assert str(cards) == "AC 7H KS"
    assert cards == frozenset(cards) == pickle.loads(pickle.dumps(cards)) == CardSet.from_mask(cards.mask)
    assert hash(cards) == hash(frozenset(cards))
    assert str(cards - {parse_card("7H")}) == "AC KS"
