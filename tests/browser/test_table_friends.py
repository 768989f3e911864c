"""Two people at a table: the invitation, bad connections, chat, clocks and spectators."""

import json
import re

from playwright.sync_api import expect

from tests.browser.players import Person, play_on, stacked_game
from tests.browser.server import LiveRoom
from tests.browser.test_table_play import PLAIN

MARKUP = '<img src=x onerror="console.error(1)"><b>hi'


def test_two_people_play_through_an_invitation_while_one_goes_offline(phone, desktop, axe):
    host = Person(desktop).open_table(terms={"game": "first-to-knock"})
    host.press("Copy link")
    expect(desktop.get_by_text("Copied.")).to_be_visible()
    expect(desktop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    axe(desktop)
    phone.goto(desktop.get_by_label("Invitation link", exact=True).input_value())
    expect(phone.locator(".terms")).to_contain_text("First to Knock")
    axe(phone)
    friend = Person(phone)
    friend.press("Sit down")
    expect(friend.hand).to_have_count(10)
    while "draw" not in friend.offered() and "final" not in friend.offered():
        host.act()
        if "draw" not in friend.offered():
            friend.act()

    phone.context.set_offline(True)
    expect(friend.notices).to_contain_text("Connection lost")
    expect(desktop.locator(".plate.far")).to_contain_text("Offline")
    phone.context.set_offline(False)
    expect(friend.notices).not_to_contain_text("Connection lost")
    expect(desktop.locator(".plate.far")).not_to_contain_text("Offline")

    play_on(host, friend)
    for person in (host, friend):
        person.press("Verified")
        expect(person.dialog).to_contain_text("Hand 1: Verified, with your own randomness")
        person.press("Close")
    host.press("Play again")
    expect(desktop.get_by_role("heading", name="to accept the rematch")).to_be_visible()
    friend.press("Accept rematch")
    expect(host.hand).to_have_count(10)
    assert phone.url == desktop.url


def test_a_move_is_sent_again_until_it_is_answered(phone, room):
    troubles, sent = ["lost", "busy"], []

    def unreliable(socket):
        server = socket.connect_to_server()

        def relay(text):
            message = json.loads(text)
            if message.get("move") != "take":
                return server.send(text)
            sent.append(message)
            if not troubles:
                return server.send(text)
            if troubles.pop(0) == "lost":
                return socket.close(code=1012)
            busy = {"error": {"code": "try-again", "message": "Busy."}, "seq": message["seq"]}
            return socket.send(json.dumps(busy))

        socket.on_message(relay)

    phone.route_web_socket("**/live", unreliable)
    person, program = stacked_game(phone, room, PLAIN)
    person.move("take")
    assert sent == [sent[0]] * 3
    assert program.table()["view"]["moves"] == ["0 take"]
    expect(person.notices).to_be_empty()


def test_markup_stays_text_and_chat_can_be_muted_and_blocked(desktop, room, axe):
    def rename(socket):
        server = socket.connect_to_server()

        def relay(text):
            table = json.loads(text)
            for seat in filter(None, table["seats"]):
                seat["name"] = MARKUP
            socket.send(json.dumps(table))

        server.on_message(relay)

    desktop.route_web_socket("**/live", rename)
    person, program = stacked_game(desktop, room, PLAIN)
    log = desktop.get_by_role("log", name="Messages")
    program.say(MARKUP)
    expect(log.locator("bdi")).to_have_text([MARKUP])
    expect(desktop.locator(".plate-name")).to_have_text([MARKUP, MARKUP])
    expect(desktop.locator("img[src=x]")).to_have_count(0)
    axe(desktop)

    desktop.get_by_label("Mute").check()
    desktop.get_by_label("Message", exact=True).press_sequentially("top\n")
    expect(log.locator("bdi")).to_have_text(["top"])
    assert program.table()["view"]["moves"] == [], "typing t and p must not take or pass"

    person.press("Block player")
    person.dialog.get_by_role("button", name="Block").click()
    expect(person.notices).to_contain_text("is blocked")


def test_a_lone_waiter_takes_a_bot_that_is_labelled_as_one(phone):
    person = Person(phone).open_table("open", {"variant": "straight"})
    person.press("Play the bot Club instead")
    expect(phone.locator(".plate.far")).to_contain_text("Bot")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Straight Gin")
    assert phone.request.get(f"/api/v1/tables/{person.table_id}").json()["status"] == "finished"


def test_a_spectator_sees_no_hand_before_the_showdown(phone, desktop, room):
    deck = "AS 2S 3S 4H 4D 4C 9C TC JC KD  5D 6D 7D 8D 6S 7S 8S 9S QH KH  QC"
    player, _ = stacked_game(desktop, room, deck, opponent="open")
    phone.goto(desktop.url)
    expect(phone.locator(".fan .card.back")).to_have_count(20)
    expect(phone.locator(".moves button")).to_have_count(0)
    player.move("take", "gin")
    expect(phone.locator(".fan .card:not(.back)")).to_have_count(20)


def test_the_clock_shows_and_warns(phone, room):
    phone.clock.install()
    person, _ = stacked_game(phone, room, PLAIN, clock="fast")
    expect(phone.locator(".plate.near .timer")).to_have_text(re.compile(r"0:[0-3]\d"))
    expect(phone.locator(".plate.far .timer")).to_be_hidden()
    phone.clock.fast_forward(21_000)
    expect(person.notices).to_contain_text("left.")


def test_a_game_outlives_the_server_and_is_claimed_from_an_absent_player(new_page, tmp_path):
    with LiveRoom(tmp_path, claim_after_seconds=1) as room:
        page = new_page("phone", base_url=room.url, allow=["WebSocket connection"])
        person, _ = stacked_game(page, room, PLAIN)
        room.stop()
        expect(person.notices).to_contain_text("Connection lost")
        person.action("pass").click()
        room.start()
        expect(person.news).to_contain_text(re.compile("You passed|claim the game"))
        person.press("Claim the game")
        expect(person.dialog.get_by_role("heading")).to_have_text("You win the game!")
