import pickle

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
    ("7S,23H", "no such rank"),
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
