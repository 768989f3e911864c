"""Bad connections, a busy or restarted room, and players who do not move."""

import json
import re

import pytest
from playwright.sync_api import expect

from ginrummy.room.table.clocks import ALLOWANCES
from tests.browser.players import CORNER, PLAIN, Person, Program, stacked_game, watch
from tests.browser.server import LiveRoom

NO_MELDS = "KC QD JH TS 9C 8D 7H 6S 5C 4D  KD QH JS TC 9D 8H 7S 6C 5D 4H  AS  2C 3D AH 2S 3H AD"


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

    phone.route_web_socket("**/tables/*/changes", unreliable)
    person, program = stacked_game(phone, room, PLAIN)
    person.move("take")
    assert sent == [sent[0]] * 3
    assert program.table()["view"]["moves"] == ["0 take"]
    expect(person.notices).to_be_empty()


def test_a_move_on_its_way_stays_in_view_and_no_other_is_taken(phone, room):
    held = []

    def slow(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if "discard" in text else server.send(text)
        )

    phone.route_web_socket("**/tables/*/changes", slow)
    person, program = stacked_game(phone, room, PLAIN)
    person.move("take")
    person.select("KS")
    person.action("discard").click()
    expect(person.prompt).to_have_text("Discarding the K♠︎…")
    person.card("QD").click(position=CORNER)
    expect(person.news).to_have_text("Your last move is still on its way.")
    expect(person.card("KS")).to_have_attribute("aria-pressed", "true")
    expect(person.action("discard")).to_be_disabled()
    phone.keyboard.press("k")
    expect(person.news).to_have_text("Your last move is still on its way.")

    server, text = held[0]
    server.send(text)
    expect(person.news).to_contain_text("discarded K♠︎")
    assert program.table()["view"]["moves"] == ["0 take", "0 discard KS"]
    person.select("QD")


@pytest.mark.parametrize("opponent", ["invite", "open"])
def test_a_player_who_is_signed_out_is_told_and_signs_back_in_to_the_seat(new_page, room, opponent):
    page = new_page("phone", allow=["status of 403"])
    account = {"name": f"Back {opponent}", "password": "a long walk to the shops"}
    room.stack(PLAIN)
    assert page.request.post("/api/v1/register", data=account).ok
    table_id = page.request.post("/api/v1/tables", data={"opponent": opponent}).json()["id"]
    page.goto(f"/table/{table_id}")
    Program(room, table_id)
    person = Person(page)
    expect(person.action("take")).to_be_visible()

    assert page.request.post("/api/v1/sign-out").ok
    expect(page.get_by_role("heading", name="You have been signed out")).to_be_visible()
    expect(person.board).to_be_hidden()
    page.reload()
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    page.get_by_label("Name").fill(account["name"])
    page.get_by_label("Password", exact=True).fill(account["password"])
    person.press("Sign in")
    person.move("take")


def test_the_warning_of_a_forfeit_stays_for_both_players(phone, room):
    timeouts = [2, 2]

    def timed_out(socket):
        def relay(text):
            table = json.loads(text)
            for seat, count in enumerate(timeouts):
                counts = {"timeouts": count, "timeouts_left": 3 - count}
                if "set" in table:
                    table["set"] |= {f"seats.{seat}.{key}": value for key, value in counts.items()}
                elif table["seats"][seat]:
                    table["seats"][seat] |= counts
            socket.send(json.dumps(table))

        socket.connect_to_server().on_message(relay)

    phone.route_web_socket("**/tables/*/changes", timed_out)
    person, program = stacked_game(phone, room, PLAIN, clock="relaxed")
    phone.reload()
    theirs = f"One more time-out, and {program.table()['seats'][1]['name']} loses."
    expect(phone.locator(".warnings p")).to_have_text(["One more time-out, and you lose the game.", theirs])
    assert person.fits_the_screen()
    timeouts[0] = 0
    person.move("take")
    expect(phone.locator(".warnings p")).to_have_text([theirs])


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(phone, room):
    sockets, dead = [], []

    def sleepy(socket):
        sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda text: socket in dead or socket.send(text))

    phone.route_web_socket("**/tables/*/changes", sleepy)
    person, program = stacked_game(phone, room, PLAIN)
    person.move("pass")
    dead.extend(sockets)
    program.play("take", "discard KC")
    phone.clock.install()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.clock.fast_forward(7_000)
    expect(person.news).to_contain_text("discarded K♣︎")


def test_registering_in_another_tab_keeps_the_seat(phone, room):
    person, _ = stacked_game(phone, room, PLAIN)
    with phone.expect_websocket():
        account = {"name": "Second Tab", "password": "a long walk to the shops"}
        assert phone.request.post("/api/v1/register", data=account).ok
    person.move("take")
    expect(person.hand).to_have_count(11)


def test_the_clock_warns_and_time_outs_are_told_up_to_the_forfeit(phone, room, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, "fast", ALLOWANCES["fast"]._replace(turn_ms=500))
    shown = watch(phone, ".notices p, .warnings p, .plate.near .timer")
    room.stack(NO_MELDS)
    person = Person(phone).open_table(clock="fast")
    Program(room, person.table_id)
    expect(person.dialog).to_contain_text("You ran out of time.")
    assert {
        "1 second left.",
        "Time ran out, so the table moved for you. 1 more in a row and you forfeit.",
        "One more time-out, and you lose the game.",
        "0:01",
    } <= set(shown())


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


def test_a_hand_can_be_played_before_the_rest_of_the_page_arrives(phone, room):
    person, program = stacked_game(phone, room, PLAIN, clock="relaxed", help=True)
    tools, held = phone.locator(".tools button").all_inner_texts(), []
    phone.route("**/js/table/live/main.js", lambda route: held.append(route))
    phone.reload(wait_until="commit")
    person.move("take")
    expect(phone.locator(".tools button")).to_have_count(0)

    held[0].continue_()
    expect(phone.locator(".tools button")).to_have_text(tools, use_inner_text=True)
    expect(phone.locator(".plate.near .timer")).to_be_visible()
    expect(phone.get_by_role("button", name="Hint")).to_be_visible()
    person.select("KS")
    person.move("discard")
    assert program.table()["view"]["moves"] == ["0 take", "0 discard KS"]
