"""Which language a reader gets, in a room with a little German and French."""

import json
import re

import httpx
import pytest
from websockets.sync.client import connect

from ginrummy.accounts.player import Player
from ginrummy.web.language import language_of_absent
from tests.messages.languages import offering, write_language
from tests.support.serving import running_room

GERMAN = {
    "request.not-found": "Nicht gefunden.",
    "socket.takes-pings": "Nur Pings.",
    "page.error.status": "Fehler {falsch}",
    "page.learn.game-types.target": "Ziel {usual} bis {most:,}.",
    "ui.language.label": "Sprache",
    "card.rank.J": "B",
    "card.rank.Q": "D",
}
FRENCH = {"request.not-found": "Introuvable.", "card.rank.J": "V", "card.rank.Q": "D", "card.rank.K": "R"}
SPANISH = {"card.rank.J": "S", "card.rank.Q": "C", "card.rank.K": "R"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    languages = {"de": GERMAN, "fr": FRENCH, "es": SPANISH, "pt_BR": {}, "ru": {"card.rank.Q": "Д"}}
    for language, messages in languages.items():
        write_language(folder, language, messages)
    (folder / "it.po").write_text("not a catalogue")
    with offering(folder), running_room(f"sqlite:///{folder / 'room.db'}") as url:
        yield url


@pytest.fixture
def browser(url):
    """`browser("de")` is a new device that asks for German."""
    made = []

    def make(accept_language="", **headers):
        headers["Accept-Language"] = accept_language
        made.append(httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=120, verify=False))
        return made[-1]

    yield make
    for client in made:
        client.close()


def choose(client, language, **more):
    return client.put("/api/v1/language", json={"language": language, **more})


def language_shown(client):
    page = client.get("/fair")
    assert f'<html lang="{page.headers["content-language"]}"' in page.text
    return page.headers["content-language"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT", "de"),
        ("FR_ca", "fr"),
        ("ja, en;q=0.5, fr; q=0.8", "fr"),
        ("de;q=0, fr;q=0.1", "fr"),
        ("de;q=high, ;;, fr", "fr"),
        ("pt-PT", "pt-BR"),
        ("en-US,de;q=0.9", "en"),
        ("it, *", "en"),
        ("x" * 5000, "en"),
        ("", "en"),
    ],
    ids=lambda text: text[:30],
)
def test_the_browser_chooses(browser, header, language):
    assert language_shown(browser(header)) == language


def test_an_error_keeps_its_code_and_says_what_chose_its_words(browser):
    english, german = (browser(header).get("/api/v1/none") for header in ("en", "de"))
    assert german.json()["error"] == english.json()["error"] | {"message": "Nicht gefunden."}
    assert "Accept-Language" in german.headers["vary"]


def test_a_socket_is_answered_in_the_language_of_its_handshake(url):
    address = f"{url.replace('http', 'ws')}/api/v1/lobby/live"
    with connect(address, additional_headers={"Accept-Language": "de"}, proxy=None) as socket:
        socket.send("{}")
        reply = next(each for each in map(json.loads, socket) if "error" in each)
    assert reply["error"]["message"] == "Nur Pings."


def test_a_message_that_is_missing_or_faulty_is_shown_in_english(browser):
    page = browser("de").get("/none").text
    assert all(words in page for words in ("Nicht gefunden.", "Nothing here", "Error 404"))


def account_of(client):
    return client.get("/api/v1/me/export").json()["account"]


def test_a_visitors_choice_joins_their_account_and_follows_them_until_they_undo_it(browser):
    phone = browser("en")
    assert choose(phone, "de-DE").json() == {"language": "de"}
    assert language_shown(phone) == "de"
    token = phone.post("/api/v1/guests").json()["token"]
    assert language_shown(phone) == "de"
    # Any write waits behind the one that noted the page's language.
    phone.put("/api/v1/me/currency", json={"currency": None})
    desktop = browser("fr", Authorization=f"Bearer {token}")
    assert language_shown(desktop) == "de"
    choose(desktop, None)
    assert (language_shown(desktop), language_shown(phone)) == ("fr", "en")


def test_the_room_knows_the_language_of_a_player_who_is_away(browser):
    phone = browser("fr")
    phone.post("/api/v1/guests")
    phone.get("/fair")
    phone.put("/api/v1/me/currency", json={"currency": None})
    assert account_of(phone)["last_language"] == "fr"
    for chosen, last, language in [(None, "fr", "fr"), ("de", "fr", "de"), ("auto", "gone", "en")]:
        assert language_of_absent(Player("", "", language=chosen, last_language=last)).language == language


@pytest.mark.parametrize("language", ["it", "", "de\r\nSet-Cookie: x"])
def test_a_language_that_the_room_lacks_is_refused_with_those_that_it_has(browser, language):
    error = choose(browser(), language).json()["error"]
    assert error["code"] == "bad-language"
    assert "de, en, es, fr, pt-BR and ru" in error["message"]


@pytest.mark.parametrize(
    ("header", "locale", "number", "money"),
    [("de-CH", "de-CH", "1&#39;000", "£\xa00.05"), ("en-US", "de", "1.000", "0,05\xa0£")],
)
def test_numbers_follow_the_language_and_keep_a_region_that_agrees(browser, header, locale, number, money):
    client = browser(header)
    choose(client, "de")
    page = client.get("/learn/game-types").text
    assert f'data-locale="{locale}"' in page
    assert f"bis {number}." in page
    assert money in client.get("/rake").text


def test_the_words_for_scripts_are_a_static_file(browser):
    client = browser("de", Authorization="Bearer unknown")
    assert '/catalogue/de.js"' in browser("de").get("/fair").text
    script = client.get("/static/catalogue/de.js")
    assert script.headers["content-encoding"] == "gzip"
    assert '"ui.language.label":"Sprache"' in script.text
    assert "page.fair" not in script.text
    again = client.get("/static/catalogue/de.js", headers={"If-None-Match": script.headers["etag"]})
    assert again.status_code == 304


def test_sentences_name_cards_as_the_pack_shows_them(browser):
    client = browser("de")
    for own_letters, pack, queen in [(False, "img/pack", "Q"), (True, "catalogue/de-pack", "D")]:
        choose(client, None, own_letters=own_letters)
        page = client.get("/lessons/3").text
        assert re.search(rf'"/static/build-\w+/{pack}\.svg#card-QC"', page)
        assert f">{queen}♣" in page
        assert f'<use id="rank-Q" href="#letter-{queen}"/>' in client.get(f"/static/{pack}.svg").text
        hint = client.post("/api/v1/analysis", json={"hand": "7S 7H 7D 8C 9C TC AD 2D 3D 4D QH"}).json()[
            "hint"
        ]
        assert f"{queen}♥" in json.dumps(hint, ensure_ascii=False)
    assert ">Д</text>" in client.get("/static/catalogue/ru-pack.svg").text


@pytest.mark.parametrize(
    ("language", "typed", "cards"),
    [
        ("fr", "R♥ d♦ V♣ 10♦", "KH QD JC TD"),
        ("fr", "♠RDV9", "KS QS JS 9S"),
        ("de", "♠K D 10", "KS QS TS"),
        ("de", "KD♥", "KH QH"),
        ("de", "KD 10D QH", "KD TD QH"),
        ("de", "queen of diamonds", "QD"),
        ("es", "S♠ C♣ R♦", "JS QC KD"),
        ("es", "7S 7C 7D", "7S 7C 7D"),
        ("ru", "д♥", "QH"),
        ("de", "K D 10 H", None),
        ("de", "H K D10", None),
        ("de", "KD B♥", None),
        ("de", "♠K D7", None),
        ("fr", "VC", None),
        ("fr", "RD", None),
        ("es", "CD", None),
        ("es", "7C 8♥", None),
    ],
)
def test_cards_typed_beside_another_pack_are_read_or_refused_but_never_misread(
    browser, language, typed, cards
):
    client = browser(language)
    choose(client, None, own_letters=True)
    reply = client.post("/api/v1/analysis", json={"hand": typed}).json()
    if cards:
        assert sorted(reply["hand"]) == sorted(cards.split())
    else:
        assert "could be misread" in reply["error"]["message"]
