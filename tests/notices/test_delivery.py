"""Whose subscription it is, where a push may go, and what follows each answer of a push service."""

from email.utils import formatdate

import httpx
import pytest
from sqlalchemy import func, select, update

from ginrummy.notices.subscription import Subscription
from ginrummy.store.backup.files import back_up, restore
from ginrummy.store.club.bans import ban
from ginrummy.store.notices.subscriptions import MAX_DEVICES
from ginrummy.store.schema import jobs, push_notices, push_subscriptions
from ginrummy.web.notices import web_push
from tests.notices.conftest import PASSWORD, PushRoom, until
from tests.notices.test_news import game_by_days, play, said, told
from tests.support.push import SAFARI, encoded

KNOWN = [
    "https://fcm.googleapis.com/fcm/send/a:b-c_d",
    "https://updates.push.services.mozilla.com:443/wpush/v2/abc",
    "https://web.push.apple.com/abc",
    "https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d",
]
# None of these is ever called: the room's only way out is the stand-in.
REFUSED = [
    "",
    "http://fcm.googleapis.com/x",
    "https://fcm.googleapis.com:8443/x",
    "https://fcm.googleapis.com.push.invalid/x",
    "https://fcm.googleapis.com@push.invalid/x",
    "https://user@fcm.googleapis.com/x",
    "https://fcm.googleapis.com\\@push.invalid/x",
    "https://push.invalid#.push.apple.com/x",
    "https://push.invalid/.push.apple.com/x",
    "https://fcm.googleapis.com/x\n",
    "https://fcm.googleapis.com/x\0",
    "https://fcm.googleapıs.com/x",
    "https://fcmxgoogleapis.invalid/x",
    "https://192.0.2.1/x",
]


@pytest.fixture
def bob(room):
    bob = room.member("Bob")
    bob.phone = room.service.subscribe(bob)
    return bob


def is_told(room, player, device):
    room.member().open(f"player:{player.id}")
    return bool(told(room, device))


def test_only_a_known_service_and_real_keys_are_accepted(room, bob):
    def refusal(**changes):
        reply = bob.put("/me/push/subscription", json=bob.phone.subscription | changes)
        return reply.status_code, reply.json()["error"]["code"]

    assert {refusal(endpoint=endpoint) for endpoint in REFUSED} == {(422, "bad-endpoint")}
    assert refusal(endpoint=KNOWN[0] + "x" * 2048) == (422, "bad-field")
    keys = bob.phone.subscription["keys"]
    for bad in (
        {"auth": "short"},
        {"auth": "é" * 22},
        {"p256dh": ""},
        {"p256dh": encoded(b"\4" + bytes(64))},
    ):
        assert refusal(keys=keys | bad) == (422, "bad-keys")
    assert bob.ok("GET", "/me/push")["endpoint"] == bob.phone.endpoint
    assert [Subscription.parse(endpoint, **keys).endpoint for endpoint in KNOWN] == KNOWN


def test_a_stored_address_is_checked_again_before_anything_is_sent(room, bob):
    its = push_subscriptions.c.endpoint == bob.phone.endpoint
    with room.engine.begin() as connection:
        connection.execute(update(push_subscriptions).where(its).values(endpoint="https://push.invalid/x"))
    room.settle()
    sent = len(room.service.requests)
    assert not is_told(room, bob, bob.phone)
    assert (len(room.service.requests), bob.ok("GET", "/me/push")["endpoint"]) == (sent, None)


def test_a_redirect_is_not_followed(room, bob):
    elsewhere = room.service.new_device(bob.phone.server_key)
    bob.phone.answers.append(httpx.Response(307, headers={"Location": elsewhere.endpoint}))
    assert not is_told(room, bob, bob.phone)
    room.settle(3600)
    assert (len(bob.phone.requests), elsewhere.requests) == (1, [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_dropped(room, bob, status):
    bob.phone.answers.append(httpx.Response(status))
    assert not is_told(room, bob, bob.phone)
    assert bob.ok("GET", "/me/push")["endpoint"] is None


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_back_every_notice_for_that_device(room, bob, as_date):
    wait = formatdate(room.clock() / 1000 + 600, usegmt=True) if as_date else "600"
    bob.phone.answers.append(httpx.Response(429, headers={"Retry-After": wait}))
    assert not is_told(room, bob, bob.phone)
    room.settle(590)
    assert not is_told(room, bob, bob.phone)
    assert (len(bob.phone.requests), len(told(room, bob.phone, 11))) == (1, 2)


def test_failures_are_tried_again_ever_more_slowly_until_the_news_is_stale(room, bob):
    bob.phone.answers += [httpx.Response(503, headers={"Retry-After": "soon"}) for _ in range(3)]
    ann = room.member()
    table = ann.open(f"player:{bob.id}")
    tries = []
    for seconds in (0, 9, 1, 39, 1):
        room.settle(seconds)
        tries.append(len(bob.phone.requests))
    assert tries == [1, 1, 2, 2, 3]
    ann.move(table, "leave")
    assert (told(room, bob.phone, 200), len(bob.phone.requests)) == ([], 3)


def test_a_silent_service_holds_up_no_move_and_nobody_else(room, bob, monkeypatch):
    monkeypatch.setattr(web_push, "TIMEOUT_SECONDS", 600)
    ann = room.member()
    iphone = room.service.subscribe(ann, SAFARI)
    release = iphone.keep_silent()
    table_id = game_by_days(ann, bob)
    until(lambda: iphone.requests)
    play(ann, table_id, "pass")
    until(lambda: bob.phone.next_push()["body"] == f"It is your turn against {ann.name}.")
    release()
    room.settle()


def test_silence_times_out_and_is_tried_again(room, bob, monkeypatch):
    monkeypatch.setattr(web_push, "TIMEOUT_SECONDS", 0.05)
    bob.phone.keep_silent()
    assert not is_told(room, bob, bob.phone)
    assert len(told(room, bob.phone, 10)) == 1


def test_signing_out_stops_that_device_alone(room, bob):
    elsewhere = room.another_sign_in(bob)
    tablet = room.service.subscribe(elsewhere)
    elsewhere.ok("POST", "/sign-out")
    assert is_told(room, bob, bob.phone)
    assert tablet.requests == []
    bob.ok("DELETE", "/me/push/subscription")
    assert not is_told(room, bob, bob.phone)


@pytest.mark.parametrize("act", ["password", "everywhere", "recovery", "deletion", "ban"])
def test_whatever_ends_every_sign_in_stops_even_a_push_that_is_waiting(room, bob, act):
    bob.phone.answers.append(httpx.Response(503))
    game_by_days(bob, room.member())
    room.settle()
    elsewhere, new = room.another_sign_in(bob), "another long password"
    match act:
        case "password":
            elsewhere.ok("POST", "/me/password", password=PASSWORD, new_password=new)
        case "everywhere":
            elsewhere.ok("POST", "/sign-out-everywhere")
        case "recovery":
            elsewhere.ok("POST", "/recover", name=bob.name, recovery_code=bob.recovery_code, new_password=new)
        case "deletion":
            elsewhere.ok("POST", "/me/delete", password=PASSWORD)
        case "ban":
            with room.engine.begin() as connection:
                ban(connection, bob.id, room.clock())
    assert (told(room, bob.phone, 60), len(bob.phone.requests)) == ([], 1)
    kept = room.scalar(select(func.count()).where(push_subscriptions.c.endpoint == bob.phone.endpoint))
    assert kept == (act == "ban")


def test_a_second_person_on_the_same_phone_gets_none_of_the_first_ones(room, bob):
    cat = room.member("Cat")
    cat.ok("PUT", "/me/push/subscription", **bob.phone.subscription)
    assert not is_told(room, bob, bob.phone)
    assert is_told(room, cat, bob.phone)

    # Here the second signs in over the first, who has not signed out, and never asks for notices.
    with httpx.Client(base_url=f"{room.url}/api/v1", trust_env=False) as browser:
        browser.post("/sign-in", json={"name": bob.name, "password": PASSWORD}).raise_for_status()
        browser.put("/me/push/subscription", json=bob.phone.subscription).raise_for_status()
        assert is_told(room, bob, bob.phone)
        browser.post("/sign-in", json={"name": cat.name, "password": PASSWORD}).raise_for_status()
    assert not is_told(room, bob, bob.phone)


def test_the_newest_devices_are_kept_and_exported_without_their_keys(room, bob):
    endpoints = []
    for _ in range(MAX_DEVICES):
        room.clock.ms += 1
        endpoints.append(room.service.subscribe(room.another_sign_in(bob)).endpoint)
    bob.ok("PUT", "/me/push/kinds", off=["round"])
    exported = bob.ok("GET", "/me/export")["notices"]
    assert exported["off"] == ["round"]
    assert [device.pop("endpoint") for device in exported["devices"]] == endpoints
    assert set(exported["devices"][0]) == {"created_at"}


def test_a_player_with_no_device_leaves_nothing_behind(room):
    ann, bob = room.member(), room.member()
    page = f"/table/{game_by_days(ann, bob)}"
    room.settle()
    assert room.scalar(select(func.count()).where(jobs.c.owner.in_((ann.id, bob.id)))) == 0
    assert room.scalar(select(func.count()).where(push_notices.c.page == page)) == 0


def test_the_key_a_subscription_and_an_unsent_push_survive_a_backup(sqlite_url, tmp_path):
    room = PushRoom(sqlite_url)
    with room.worker() as room.url:
        ann, bob = room.member(), room.member()
        phone = room.service.subscribe(bob)
        phone.answers.append(httpx.Response(503))
        ann.open(f"player:{bob.id}")
        room.settle()
    room.engine.dispose()
    back_up(sqlite_url, tmp_path / "backup.db")
    restored = PushRoom(f"sqlite:///{tmp_path / 'restored.db'}")
    restore(tmp_path / "backup.db", restored.database)
    restored.service, restored.clock = room.service, room.clock
    with restored.worker():
        assert said(restored, phone, 11) == [f"{ann.name} challenges you to a game."]
    restored.engine.dispose()
