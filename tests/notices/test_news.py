"""What a player is told, when they are not, and when a notice is taken back."""

import json
import re
from contextlib import contextmanager

import pytest
from sqlalchemy import func, select

from ginrummy.store.schema import push_notices
from tests.notices.conftest import PushRoom, until
from tests.support.push import SAFARI
from tests.support.rooms import FakeClock
from tests.support.serving import Client

DAY = 24 * 3600


class TickingClock(FakeClock):
    """Workers tell each other's heartbeats apart by their times."""

    def __call__(self):
        self.ms += 1
        return self.ms


def told(room, device, seconds=0):
    room.settle(seconds)
    return [device.next_push() for _ in range(device.pushes.qsize())]


def said(room, device, seconds=0):
    return [push["body"] for push in told(room, device, seconds)]


def game_by_days(ann, bob):
    """It is Ann's turn."""
    table = ann.open(f"player:{bob.id}", clock="days")
    bob.ok("POST", f"/tables/{table['id']}/join")
    return table["id"]


def play(client, table_id, move):
    return client.move(client.table(table_id), move)


@contextmanager
def page_open(client, page):
    with client.socket("/me/inbox/live") as socket:

        def look_at(page):
            socket.send(json.dumps({"ping": True, "looking_at": page}))
            # A refusal is the one answer that cannot be mistaken for a change to the inbox.
            socket.send("{}")
            until(lambda: "error" in json.loads(socket.recv(60)))

        look_at(page)
        yield look_at


def test_a_challenge_is_pushed_with_the_count_and_goes_when_it_is_withdrawn(room):
    ann, bob = room.member("Ann"), room.member("Bob")
    phone = room.service.subscribe(bob, SAFARI)
    table = ann.open(f"player:{bob.id}", clock="days")
    push = {"title": "Gin Rummy", "lang": "en", "page": f"/table/{table['id']}"}
    assert told(room, phone) == [
        push
        | {"body": f"{ann.name} challenges you to a game.", "count": 1, "waits": True, "withdraws": False}
    ]
    ann.move(table, "leave")
    closed = f"The challenge from {ann.name} is no longer open."
    assert told(room, phone) == [push | {"body": closed, "count": 0, "waits": False, "withdraws": True}]
    assert len({request.headers["topic"] for request in phone.requests}) == 1


def test_a_turn_is_pushed_and_a_move_on_one_device_clears_the_others(room):
    ann, bob = room.member(), room.member()
    desktop, tablet = room.service.subscribe(ann), room.service.subscribe(room.another_sign_in(ann))
    iphone = room.service.subscribe(room.another_sign_in(ann), SAFARI)
    table_id = game_by_days(ann, bob)
    for device in (desktop, tablet, iphone):
        assert said(room, device) == [f"It is your turn against {bob.name}."]
    ann.ok("POST", "/me/push/closed", page=f"/table/{table_id}")
    play(ann, table_id, "pass")
    assert [(push["withdraws"], push["count"]) for push in told(room, tablet)] == [(True, 0)]
    assert told(room, desktop) == told(room, iphone) == []


def test_a_game_by_days_tells_of_a_pause_the_reminder_and_its_end_and_never_of_a_card(room):
    ann, bob = room.member(), room.member()
    phone = room.service.subscribe(ann)
    table_id = game_by_days(ann, bob)
    pushes = told(room, phone)
    play(bob, table_id, "pause")
    pushes += told(room, phone)
    for days in (2.5, 1):
        room.clock.ms += round(days * DAY * 1000)
        pushes.append(phone.next_push())
    assert [push["body"].replace(bob.name, "Bob") for push in pushes] == [
        "It is your turn against Bob.",
        "Bob asks to pause your game.",
        "Your time against Bob is running out. Play soon, or you will forfeit the game.",
        "Your game with Bob is over. See how it ended.",
    ]
    assert {push.pop("page") for push in pushes} == {f"/table/{table_id}"}
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b|[♣♦♥♠]", json.dumps(pushes, ensure_ascii=False))


def test_a_guest_hears_of_a_friend_sitting_down_whose_name_cannot_reorder_the_words(room):
    host, friend = Client(room.url), room.member("דוד")
    phone = room.service.subscribe(host)
    friend.ok("POST", f"/tables/{host.open('invite')['id']}/join")
    assert said(room, phone) == [f"\u2068{friend.name}\u2069 has sat down to play with you."]


@pytest.mark.parametrize("cards", ["screen", "real"])
def test_a_round_calls_each_player_to_their_table(room, cards):
    ann, bob = room.member(), room.member()
    phone = room.service.subscribe(bob)
    made = ann.ok("POST", "/tournaments", name="Tuesday", format="swiss", rounds=1, cards=cards)
    path = f"/tournaments/{made['id']}"
    for player in (ann, bob):
        player.post(f"{path}/entrants", json={}).raise_for_status()
    (pair,) = ann.ok("POST", f"{path}/rounds", round=1)["rounds"][0]["pairs"]
    where, page = ("", f"/table/{pair['table']}") if cards == "screen" else (" at table 1", path)
    assert [(push["body"], push["page"], push["count"]) for push in told(room, phone)] == [
        (f"Tuesday: round 1 has started. You play {ann.name}{where}.", page, 1)
    ]


def test_nothing_is_sent_for_a_page_in_sight_but_a_hidden_or_another_page_does_not_count(room):
    ann, bob = room.member(), room.member()
    phone = room.service.subscribe(bob)
    with page_open(bob, "/lobby") as look_at:
        ann.open(f"player:{bob.id}")
        assert told(room, phone) == told(room, phone, 10) == []
        table_id = game_by_days(ann, bob)
        play(ann, table_id, "pass")
        assert [push["withdraws"] for push in told(room, phone)] == [False]
        bob.ok("POST", "/me/push/closed", page=f"/table/{table_id}")

        look_at(f"/table/{table_id}")
        play(bob, table_id, "pass")
        hand = play(ann, table_id, "draw")["view"]["hand"]
        play(ann, table_id, f"discard {hand[0]}")
        assert told(room, phone) == []
        # He has put the phone down at that very moment.
        look_at(None)
        assert said(room, phone, 10) == [f"It is your turn against {ann.name}."]


def test_a_notice_is_in_the_language_of_the_last_page_and_not_of_a_worker_that_checks_for_updates(room):
    ann, bob = room.member(), room.member()
    phone = room.service.subscribe(bob)
    for path, language in (("/learn", "de"), ("/service-worker.js", "fr")):
        bob.get(room.url + path, headers={"Accept-Language": language}).raise_for_status()
    ann.open(f"player:{bob.id}")
    assert [push["lang"] for push in told(room, phone)] == ["de"]


def test_a_notice_calls_a_guest_and_a_deleted_player_what_the_pages_do(room):
    guest, bob = Client(room.url), room.member()
    guest.id = guest.ok("PUT", "/me/guest-name", name="דנה")["id"]
    phone = room.service.subscribe(bob)
    bob.ok("PUT", "/language", language="de")
    game_by_days(bob, guest)
    assert ["Gast \u2068דנה\u2069" in words for words in said(room, phone)] == [True]
    guest.ok("POST", "/me/delete")
    assert ["Gelöschter Spieler" in words for words in said(room, phone)] == [True]


def test_each_kind_can_be_turned_off_alone(room):
    ann, bob = room.member(), room.member()
    phone = room.service.subscribe(bob)
    assert bob.ok("PUT", "/me/push/kinds", off=["challenge"])["off"] == ["challenge"]
    ann.open(f"player:{bob.id}")
    assert told(room, phone) == []
    game_by_days(bob, ann)
    assert len(told(room, phone)) == 1
    bob.ok("PUT", "/me/push/kinds", off=["turn", "seated", "round"])
    game_by_days(bob, room.member())
    ann.ok("POST", f"/tables/{bob.open('invite')['id']}/join")
    room.member().open(f"player:{bob.id}")
    assert ["challenges you" in words for words in said(room, phone)] == [True]
    assert bob.put("/me/push/kinds", json={"off": ["chat"]}).status_code == 422


def test_two_workers_share_one_key_send_once_and_know_what_is_in_sight_on_the_other(postgresql_url):
    room = PushRoom(postgresql_url, TickingClock())
    with room.worker() as room.url, room.worker() as other_url:
        ann, bob = room.member(), room.member()
        bob_there = Client(other_url, bob.token)
        assert bob.ok("GET", "/me/push") == bob_there.ok("GET", "/me/push")
        phone = room.service.subscribe(bob)
        with page_open(bob_there, "/"), page_open(Client(other_url, ann.token), None):
            # The first worker hears of Bob's page no later than of Ann's.
            until(lambda: bob.ok("GET", f"/players?name={ann.name}")["players"][0]["online"])
            first = ann.open(f"player:{bob.id}")
            assert told(room, phone) == told(room, phone, 7) == []
        ann.move(first, "leave")
        room.settle()
        ann.open(f"player:{bob.id}", clock="days")
        assert len(told(room, phone) + told(room, phone, 7)) == 1
        bob.ok("POST", "/sign-out")
        assert room.scalar(select(func.count()).select_from(push_notices)) == 0
    room.engine.dispose()
