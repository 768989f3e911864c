import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.accounts.names import name_key, name_look, validate_name
from ginrummy.accounts.player import Player
from ginrummy.bots import LADDER
from ginrummy.errors import GinError

WELCOME = [
    *(
        "Ann",
        "J",
        "O'Brien",
        "Mary-Jo 2",
        "Zoë",
        "Nguyễn Thị Ái",
        "Işık",
        "Μαρία",
        "Борис",
        "李",
        "山田 太郎",
    ),
    *("김민수", "שָׂרָה", "مُحَمَّد", "प्रिया", "น้ำฝน", "தமிழ்ச்செல்வி", "ကျော့်", "Ꮳꮃꭹ", "x" * 32),
    # Joiners and selectors, where a script or an emoji needs them.
    *("علی\u200cرضا", "ශ්\u200dරී", "र\u200d्या", "葛\U000e0100城", "Gran 👩\u200d🦳", "Ace ♥\ufe0f"),
    # These hold a reserved word's letters, and pass for nothing.
    *("Abbot", "Talbot", "Botham", "Christopher Guest", "Guesthouse", "Badminton Bob", "Quiz Master", "007"),
    *("<img src=x onerror=alert(1)>", "Robert'); DROP TABLE players;--", "{{ 7*7 }}"),
]
IMPOSTORS = [
    *("bot", "Club bot", "CLUB BOT", "clubbot", "ClubBot", "bot:master", "master", "Ann (bot)", "GinBot 2"),
    *("Club b0t", "Club b.o.t", "Club bоt", "Сlub bοt", "MASTER ВОТ", "Club ʙᴏᴛ", "Club bøt", "Club böt"),
    *("Ｃｌｕｂ ｂｏｔ", "𝐂𝐥𝐮𝐛 𝐛𝐨𝐭", "Club ⓑⓞⓣ", "Club 🅱🅾🆃", "Club b\u200bot", "Club b\u200dot", "Ann 🤖"),
    *(
        "Club\u3164bot",
        "Club\u2800bot",
        "Club b\u00adot",
        "Club bo\ufe0ft",
        "MASTERBOT",
        "EXPERT",
        "ExpertBot1",
    ),
    *("Guest", "Guest 12345", "guest12345", "Guеst 12345", "Guest l2345", "guestl2345", "Guest ١٢٣٤٥"),
    *(
        "Operator",
        "The 0perator",
        "ADMIN",
        "admin",
        "Аdmin",
        "adrnin",
        "Adm1n",
        "Room moderator",
        "Gin Rummy",
    ),
    *("Deleted player", "0123456789abcdef"),
]


def code_of(name):
    with pytest.raises(GinError) as refusal:
        validate_name(name)
    return refusal.value.code


@pytest.mark.parametrize("name", WELCOME, ids=ascii)
def test_a_name_in_any_script_is_kept_as_written(name):
    assert validate_name(name) == unicodedata.normalize("NFC", name)


@pytest.mark.parametrize("name", IMPOSTORS, ids=ascii)
def test_nobody_can_pass_as_a_bot_a_guest_or_the_operator(name):
    assert code_of(name) == "reserved-name"


def test_every_bots_own_name_is_reserved():
    assert {code_of(Player.of_bot(f"bot:{bot.name}").name) for bot in LADDER} == {"reserved-name"}


@pytest.mark.parametrize(
    "typed",
    ["  Ann   Lee ", "\ufeffAnn\u00a0Lee\r\n", "A\u200bnn\tLee", "\u202eAnn Lee\u202c", "An\u200dn Lee"],
)
def test_stray_spaces_and_invisible_characters_are_dropped(typed):
    assert validate_name(typed) == "Ann Lee"


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u3164", "\u2800", "...", "A\0", "A\x1b[31m", "A\ud800", "A" + "\u0301" * 9],
    ids=ascii,
)
def test_a_name_that_cannot_be_read_is_refused(name):
    assert code_of(name) == "bad-name"


def test_length_counts_what_a_reader_sees():
    assert validate_name("कि" * 32)
    assert code_of("x" * 33) == code_of("x" * 10_000) == "long-name"


@pytest.mark.parametrize(
    ("one", "another"),
    [
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("ışık", "IŞIK"),
        ("İpek", "ipek"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("ガク", "ｶﾞｸ"),
        ("ﬁona", "Fiona"),
        ("O'Brien", "O’Brien "),
        ("김", "\u1100\u1175\u11b7"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_names_that_differ_only_in_case_or_form_are_one(one, another):
    assert name_key(one) == name_key(another)


@pytest.mark.parametrize(
    ("one", "another"), [("Alice", "Аliсе"), ("Clara", "CIara"), ("Tom", "T0rn"), ("Pay", "Рау")]
)
def test_look_alike_letters_make_one_look(one, another):
    assert name_look(one) == name_look(another)


@pytest.mark.parametrize(
    ("one", "another"),
    [("Clara", "Ciara"), ("José", "Jose"), ("कमल", "कमाल"), ("カク", "ガク"), ("Ann 1", "Ann 2")],
)
def test_names_that_a_reader_can_tell_apart_are_two(one, another):
    assert name_key(one) != name_key(another)
    assert name_look(one) != name_look(another)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(st.characters(codec=None) | st.sampled_from("aİı \u200d\u0301\u0307्"), max_size=12))
def test_whatever_was_typed_to_register_also_signs_in(typed):
    try:
        name = validate_name(typed)
    except GinError:
        return
    assert name_key(typed) == name_key(name) != ""
