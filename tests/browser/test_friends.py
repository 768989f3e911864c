"""Finding a friend and challenging them, and being told on any page of what waits."""

import re

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached
from tests.browser.server import LAN_HOST
from tests.browser.test_offers import PASSWORD, call
from tests.support.serving import Client

REGISTER = "body => import('/static/js/api.js').then(api => api.request('POST', '/register', body))"
COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };"""


def test_a_friend_is_found_and_challenged_by_days_and_each_is_led_back_to_the_game(new_page, room, axe):
    plain_http = room.url.replace("127.0.0.1", LAN_HOST)
    ann, zoe = new_page("phone"), new_page("desktop", base_url=plain_http)
    call(ann, "/register", name="Ann Challenger", password=PASSWORD)
    zoe.add_init_script(COUNT_NOTES)
    zoe.goto("/fair")
    zoe.evaluate(REGISTER, {"name": "Zoë Brontë", "password": PASSWORD})
    zoe.get_by_role("link", name="Learn", exact=True).click()

    ann.goto("/friends")
    ann.get_by_label("Find a player").fill("bronte")
    ann.get_by_role("button", name="Add friend").tap()
    friends = ann.get_by_role("region", name="Your friends")
    expect(friends).to_contain_text(re.compile(r"Zoë Brontë\s*Online"))
    assert overflow_px(ann) == 0
    axe(ann)
    friends.get_by_role("link", name="Challenge").tap()
    Person(ann).press("Send the challenge")
    expect(zoe).to_have_title(re.compile(r"^\(1\) "))
    zoe.wait_for_function("() => window.notes > 0")
    Person(ann).press("Withdraw challenge")
    expect(zoe.get_by_role("complementary", name="Waiting for you")).to_have_text(
        "Ann Challenger withdrew the challenge.", use_inner_text=True
    )
    expect(zoe).not_to_have_title(re.compile(r"^\("))

    zoe.goto("about:blank")
    friends.get_by_role("link", name="Challenge").tap()
    ann.get_by_label("Clock").select_option("By days")
    expect(ann.get_by_role("radio", name="One hand")).to_be_checked()
    axe(ann)
    Person(ann).press("Send the challenge")
    table = table_reached(ann)
    assert (table["options"]["clock"], table["view"]["terms"]["game"]) == ("days", "first-to-knock")
    expect(ann.get_by_text("the challenge stays")).to_be_visible()
    ann.goto("about:blank")

    room.stack("AS 2S 3S")
    zoe.goto("/")
    waiting = zoe.get_by_role("region", name="Waiting for you")
    expect(waiting).to_contain_text("Ann Challenger challenges you")
    waiting.get_by_role("button", name="Accept").click()
    expect(Person(zoe).hand).to_have_count(10)
    zoe.get_by_role("button", name="Ann Challenger").click()
    Person(zoe).press("Add friend")
    expect(Person(zoe).dialog).to_contain_text("Added to your friends.")

    ann.goto("/")
    expect(ann.get_by_role("link", name="Take your turn")).to_be_in_viewport()
    expect(ann.get_by_role("button", name="Play now")).to_be_in_viewport()
    axe(ann)
    # The move is made on another device.
    path = f"/tables/{table['id']}"
    call(ann, f"{path}/moves", seq=ann.request.get(f"/api/v1{path}").json()["seq"], move="pass")
    expect(ann.get_by_role("link", name="Take your turn")).to_have_count(0)
    expect(ann).not_to_have_title(re.compile(r"^\("))


def test_a_round_calls_a_player_away_from_another_games_table(phone, room, axe):
    director = Client(
        room.url, Client(room.url).ok("POST", "/register", name="Caller", password=PASSWORD)["token"]
    )
    path = (
        f"/tournaments/{director.ok('POST', '/tournaments', name='Tuesday', format='swiss', rounds=1)['id']}"
    )
    call(phone, "/register", name="Called", password=PASSWORD)
    call(phone, f"{path}/entrants")
    director.post(f"{path}/entrants", json={})
    phone.goto("/")
    Person(phone).press("Play now")
    expect(Person(phone).hand).to_have_count(10)

    director.ok("POST", f"{path}/rounds", round=1)
    dialog = phone.get_by_role("alertdialog", name="Your round has started")
    expect(dialog).to_contain_text("You play Caller.")
    expect(phone).to_have_title(re.compile(r"^\(1\) "))
    axe(phone)
    Person(phone).press("Not now")
    expect(phone.get_by_role("button", name="Round")).to_be_visible()
    phone.goto("/learn")
    dialog.get_by_role("link", name="Go to the table").tap()
    phone.wait_for_url(f"**/table/{director.ok('GET', path)['rounds'][0]['pairs'][0]['table']}")
