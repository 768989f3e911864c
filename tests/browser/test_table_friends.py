"""Two people at a table: the invitation, chat and spectators."""

import json

from playwright.sync_api import expect

from tests.browser.players import GIN_FOR_45, PLAIN, Person, play_on, stacked_game
from tests.browser.server import LAN_HOST

MARKUP = '<img src=x onerror="console.error(1)"><b>hi'


def test_two_people_play_over_plain_http_through_an_invitation_while_one_goes_offline(new_page, room, axe):
    address = room.url.replace("127.0.0.1", LAN_HOST)
    desktop, phone = new_page(base_url=address), new_page("phone", allow=["ERR_INTERNET_DISCONNECTED"])
    host, friend = Person(desktop), Person(phone)
    desktop.goto("/")
    assert desktop.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    desktop.get_by_role("radio", name="A friend").check()
    desktop.get_by_text("Change the rules").click()
    desktop.get_by_label("Game type").select_option("First to Knock")
    host.press("Get the invitation")
    host.press("Copy link")
    expect(desktop.get_by_text("Copied.")).to_be_visible()
    expect(desktop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    axe(desktop)
    phone.goto(desktop.get_by_label("Invitation link", exact=True).input_value())
    expect(phone.locator(".terms")).to_contain_text("First to Knock")
    axe(phone)
    friend.press("Sit down")
    while not {"draw", "final"} & set(host.offered()):
        friend.act()
        if "pass" in host.offered():
            host.move("pass")

    phone.context.set_offline(True)
    expect(friend.notices).to_contain_text("Connection lost")
    expect(desktop.locator(".plate.far")).to_contain_text("Offline")
    host.act()
    host.act()
    phone.context.set_offline(False)
    expect(friend.board).to_have_attribute("data-seq", host.board.get_attribute("data-seq"))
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
    expect(phone).to_have_url(desktop.url)


def test_markup_stays_text_and_chat_can_be_muted_and_blocked(desktop, room, axe):
    def rename(socket):
        server = socket.connect_to_server()

        def relay(text):
            table = json.loads(text)
            for seat in filter(None, table.get("seats", ())):
                seat["name"] = MARKUP
            if "set" in table:
                table["set"] |= {"seats.0.name": MARKUP, "seats.1.name": MARKUP}
            socket.send(json.dumps(table))

        server.on_message(relay)

    desktop.route_web_socket("**/tables/*/changes", rename)
    person, program = stacked_game(desktop, room, PLAIN)
    log = desktop.get_by_role("log", name="Messages")
    program.say(MARKUP)
    expect(log.locator("bdi")).to_have_text([MARKUP])
    expect(desktop.locator(".plate-name")).to_have_text([MARKUP, "You"])
    expect(desktop.locator("img[src=x]")).to_have_count(0)
    axe(desktop)

    desktop.get_by_label("Mute").check()
    desktop.get_by_label("Message", exact=True).press_sequentially("top\n")
    expect(log.locator("bdi")).to_have_text(["top"])
    assert program.table()["view"]["moves"] == [], "typing t and p must not take or pass"

    desktop.get_by_label("Mute").uncheck()
    person.press("Block player")
    person.dialog.get_by_role("button", name="Block").click()
    expect(person.notices).to_contain_text("is blocked")
    expect(log.locator("bdi")).to_have_text(["top"])
    box = desktop.get_by_label("Message", exact=True)
    expect(box).to_be_hidden()

    assert desktop.request.delete(f"/api/v1/blocks/{program.table()['seats'][1]['id']}").ok
    program.say("Friends again?")
    expect(log.locator("bdi")).to_have_text([MARKUP, "top", "Friends again?"])
    expect(box).to_be_visible()

    desktop.set_viewport_size({"width": 360, "height": 640})
    program.say("Your move")
    expect(desktop.get_by_role("button", name="Chat, 1 unread")).to_be_visible()
    desktop.reload()
    person.press("Chat, 1 unread")
    person.press("Close")
    expect(desktop.locator(".unread")).to_be_hidden()


def test_a_lone_waiter_takes_a_bot_that_is_labelled_as_one(phone):
    person = Person(phone).open_table("open", {"variant": "straight"})
    person.press("Play the bot Club instead")
    expect(phone.locator(".plate.far")).to_contain_text("Bot")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Straight Gin")
    assert phone.request.get(f"/api/v1/tables/{person.table_id}").json()["status"] == "finished"


def test_a_spectator_sees_no_hand_before_the_showdown(phone, desktop, room):
    player, _ = stacked_game(desktop, room, GIN_FOR_45, opponent="open")
    phone.goto(desktop.url)
    expect(phone.locator(".fan .card.back")).to_have_count(20)
    expect(phone.locator(".moves button")).to_have_count(0)
    player.move("take", "gin")
    expect(phone.locator(".fan .card:not(.back)")).to_have_count(20)
