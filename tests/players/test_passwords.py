"""What a password may be, how it is hashed, and how fast it may be guessed."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from ginrummy.accounts import passwords
from ginrummy.errors import GinError
from ginrummy.web.limits import rate
from ginrummy.web.middleware import password_checks as checks
from ginrummy.web.turns import MaxWaiting
from tests.conftest import REAL_HASHER
from tests.players.people import PASSWORD, member, nobody, refusal, sign_in
from tests.support.serving import running_room


def test_a_password_is_stored_as_salted_argon2id(monkeypatch):
    assert passwords.hash_password(PASSWORD) != passwords.hash_password(PASSWORD)
    monkeypatch.setattr(passwords, "_HASHER", REAL_HASHER)
    assert passwords.hash_password(PASSWORD).startswith("$argon2id$v=19$m=65536,t=3,p=1$")


def test_a_password_is_the_same_from_any_keyboard_but_not_in_another_case():
    stored = passwords.hash_password("Zoë's café")
    assert passwords.verify_password("Zoe\u0308’s cafe\u0301 ", stored)
    assert not passwords.verify_password("zoë's café", stored)


@pytest.mark.parametrize(
    ("password", "code"),
    [
        *((each, "bad-password") for each in ("", "seven77", "  short  ", "ab" * 129)),
        *((each, "weak-password") for each in ("Password", "12345678", "aaaaaaaa", "MARGARET")),
    ],
)
def test_a_password_that_protects_nothing_is_refused(password, code):
    with pytest.raises(GinError) as refused:
        passwords.validate_password(password, "Margaret")
    assert refused.value.code == code


@pytest.mark.parametrize("route", ["/register", "/sign-in"])
@pytest.mark.parametrize(
    "body", [{}, {"name": 7, "password": None}, {"name": "\ud800", "password": "\ud800"}, {"name": "x" * 999}]
)
def test_a_malformed_body_is_refused(shared_url, route, body):
    with nobody(shared_url) as visitor:
        assert visitor.post(route, content=json.dumps(body)).status_code == 422


def test_guessing_is_stopped_without_locking_out_the_club_or_the_owner(shared_url):
    member(shared_url, "Ann"), member(shared_url, "Bob")
    with ThreadPoolExecutor(8) as pool:
        guesses = pool.map(lambda name: sign_in(shared_url, name, "guess", "192.0.2.1"), ["Ann", "ANN "] * 8)
    assert sorted(reply.status_code for reply in guesses) == [401] * 10 + [429] * 6
    late = sign_in(shared_url, "Ann", address="192.0.2.1")
    assert (refusal(late), int(late.headers["Retry-After"]) > 0) == ((429, "rate-limit"), True)
    assert all(sign_in(shared_url, "Bob", address="192.0.2.1").is_success for _ in range(12))
    assert sign_in(shared_url, "Ann", address="192.0.2.2").is_success


def test_guesses_from_many_addresses_and_at_many_names_are_counted_too(shared_url, monkeypatch):
    monkeypatch.setattr(checks, "GUESSES_FROM_ANYWHERE", rate("rate-limit.guesses", "3 per 1 hour"))
    monkeypatch.setattr(checks, "HASHES", rate("rate-limit.password-hashes", "3 per 1 hour"))
    one_name = [sign_in(shared_url, "Cleo", "guess", f"198.51.100.{each}") for each in range(4)]
    one_address = [sign_in(shared_url, f"Cleo {each}", "guess", "203.0.113.1") for each in range(4)]
    assert [reply.status_code for reply in one_name + one_address] == [401, 401, 401, 429] * 2


def test_a_token_cannot_be_used_to_guess_the_password(shared_url):
    dev = member(shared_url, "Dev")
    statuses = [dev.post("/me/delete", json={"password": "guess"}).status_code for _ in range(11)]
    assert statuses == [403] * 10 + [429]


def test_the_room_plays_on_while_a_hash_is_slow_and_refuses_past_its_queue(sqlite_url, monkeypatch):
    started, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(checks, "_THREADS", 1)
    monkeypatch.setattr(checks, "MAX_WAITING", MaxWaiting(1, 1, 1))
    monkeypatch.setattr(checks, "verify_password", lambda *_: started.set() or finish.wait(60))
    with running_room(sqlite_url) as url, ThreadPoolExecutor() as pool:
        eve = member(url, "Eve")
        slow = pool.submit(sign_in, url, "Eve")
        assert started.wait(60)
        assert eve.open()["status"] == "waiting"
        later = as_completed([pool.submit(sign_in, url, "Eve") for _ in range(2)])
        assert refusal(next(later).result()) == (503, "try-again")
        assert not slow.done()
        finish.set()
        assert slow.result().is_success
        assert next(later).result().is_success
        assert sign_in(url, "Eve").is_success
