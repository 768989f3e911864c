"""Registering, signing in and out, passwords and tokens."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.errors import UnknownCallerError
from ginrummy.store.accounts import api_tokens, sign_ins
from tests.players.people import (
    PASSWORD,
    assert_signed_out,
    connected,
    dealt,
    member,
    nobody,
    receive,
    refusal,
    registered,
    resigned,
    sign_in,
)
from tests.support.serving import Client


def test_registering_keeps_the_guests_games_seat_and_money(url):
    guest, opponent = Client(url), Client(url)
    finished, playing = resigned(guest, opponent, terms={"stake": 500}), dealt(guest, opponent)
    before = guest.ok("GET", "/me")
    with opponent.socket(f"/tables/{playing['id']}/live") as theirs:
        ann = registered(guest, " Ann  Lee ")
        while receive(theirs)["seats"][0]["name"] != "Ann Lee":
            pass
    assert ann.ok("GET", "/me") == before | {"name": "Ann Lee", "guest": False}
    assert [game["id"] for game in ann.ok("GET", "/me/games")["games"]] == [finished["id"]]
    assert ann.table(playing["id"])["view"]["seat"] == 0
    assert refusal(guest.get("/me")) == (401, "bad-token"), "a guest's token must not become the account's"
    assert sign_in(url, "ann lee").json()["id"] == before["id"]
    again = ann.post("/register", json={"name": "Another", "password": PASSWORD})
    assert refusal(again) == (409, "already-registered")


def test_of_players_racing_for_one_name_in_its_many_forms_one_gets_it(url):
    def register(name):
        with nobody(url) as visitor:
            return visitor.post("/register", json={"name": name, "password": PASSWORD})

    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(register, ["Zoë", "ZOË", "Zoe\u0308", "Ｚｏë", "Z\u043eë"]))
    (winner,) = (reply.json() for reply in replies if reply.is_success)
    assert {refusal(reply) for reply in replies if not reply.is_success} == {(409, "name-taken")}
    assert Client(url, winner["token"]).ok("GET", "/me")["balance"] == 100_000


def test_a_wrong_password_and_an_unknown_name_get_one_answer(url):
    member(url, "Ann")
    tries = [("Ann", "wrong horse"), ("Ann", ""), ("Nobody", PASSWORD), ("", ""), ("A\0'--", "\0")]
    replies = [sign_in(url, *each) for each in tries]
    assert {(reply.status_code, reply.text) for reply in replies} == {(401, replies[0].text)}
    assert not any(reply.cookies for reply in replies)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/sign-out-everywhere", {}),
        ("/me/password", {"password": PASSWORD, "new_password": "battery staple"}),
    ],
)
def test_every_device_program_and_open_socket_is_signed_out(url, route, body):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    phone = Client(url, sign_in(url, "Ann").json()["token"])
    program = Client(url, ann.ok("POST", "/me/tokens", label="Bot", password=PASSWORD)["token"])
    path = f"/tables/{dealt(ann, bob)['id']}/live"
    with phone.socket(path) as table, program.socket("/lobby/live") as lobby, bob.socket(path) as bobs:
        receive(table), receive(lobby)
        ann.ok("POST", route, **body)
        assert_signed_out(table)
        assert_signed_out(lobby)
        bobs.send('{"seq": 3, "move": "pass"}')
        while "error" not in (answer := receive(bobs)):
            pass
        assert answer["error"]["code"] != "bad-token"
    assert [each.get("/me").status_code for each in (ann, phone, program, bob)] == [401, 401, 401, 200]


def test_changing_a_password_needs_the_old_one_and_keeps_this_device(shared_url):
    with nobody(shared_url) as browser:
        browser.post("/register", json={"name": "Cleo", "password": PASSWORD})
        change = {"password": "wrong horse", "new_password": "battery staple"}
        assert refusal(browser.post("/me/password", json=change)) == (403, "wrong-password")
        assert browser.post("/me/password", json=change | {"password": PASSWORD}).is_success
        assert browser.get("/me").json()["name"] == "Cleo"
    assert [sign_in(shared_url, "Cleo", each).status_code for each in (PASSWORD, "battery staple")] == [
        401,
        200,
    ]


def test_a_password_changed_while_it_was_being_checked_opens_nothing(url, database_url):
    ann = member(url, "Ann")
    with connected(database_url) as connection:
        checked = sign_ins.credentials_of(connection, "Ann")
        sign_ins.set_password(connection, ann.id, "another hash")
        for late, *rest in (
            (sign_ins.sign_in,),
            (sign_ins.change_password, "h"),
            (api_tokens.make_api_token, ""),
        ):
            with pytest.raises(UnknownCallerError):
                late(connection, checked, *rest, 0)


def test_signing_out_ends_this_device_only(shared_url):
    laptop = member(shared_url, "Dev")
    with nobody(shared_url) as browser:
        token = browser.post("/sign-in", json={"name": "Dev", "password": PASSWORD}).json()["token"]
        assert browser.post("/sign-out").is_success
        assert not browser.cookies
    assert [each.get("/me").status_code for each in (Client(shared_url, token), laptop)] == [401, 200]
    assert refusal(Client(shared_url).post("/sign-out")) == (403, "guest")


def test_the_oldest_sign_in_makes_way_and_api_tokens_do_not(url, monkeypatch):
    monkeypatch.setattr(sign_ins, "MAX_SIGN_INS", 2)
    oldest = member(url, "Ann")
    program = Client(url, oldest.ok("POST", "/me/tokens", label="Bot", password=PASSWORD)["token"])
    newer = [Client(url, sign_in(url, "Ann").json()["token"]) for _ in range(2)]
    assert [each.get("/me").status_code for each in (oldest, program, *newer)] == [401, 200, 200, 200]


def test_an_api_token_is_shown_once_plays_as_its_owner_and_is_revoked_only_by_them(url, monkeypatch):
    monkeypatch.setattr(api_tokens, "MAX_API_TOKENS", 1)
    ann, bob = member(url, "Ann"), member(url, "Bob")
    for label, password, code in (("Bot", "wrong", "wrong-password"), (" \0", PASSWORD, "bad-label")):
        assert refusal(ann.post("/me/tokens", json={"label": label, "password": password}))[1] == code
    made = ann.ok("POST", "/me/tokens", label=" My\nbot ", password=PASSWORD)
    program = Client(url, made.pop("token"))
    assert (program.ok("GET", "/me")["name"], made["label"]) == ("Ann", "My bot")
    assert ann.ok("GET", "/me/tokens") == {"tokens": [made]}
    one_more = ann.post("/me/tokens", json={"label": "Two", "password": PASSWORD})
    assert refusal(one_more) == (409, "too-many-tokens")
    for stranger, token_id in ((bob, made["id"]), (ann, "%00")):
        assert refusal(stranger.delete(f"/me/tokens/{token_id}")) == (404, "no-such-token")
    with program.socket("/lobby/live") as socket:
        receive(socket)
        assert ann.ok("DELETE", f"/me/tokens/{made['id']}") == {"tokens": []}
        assert_signed_out(socket)
    assert [each.get("/me").status_code for each in (program, ann)] == [401, 200]
