"""Rematches, quick match and rated tables, as two people meet them."""

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached
from tests.support.serving import Client

PASSWORD = "three plain words"


def call(page, path, **body):
    reply = page.request.post(f"/api/v1{path}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def finished_game(page, rival, **terms):
    """The page's player resigns to the rival, who is a program. Returns the table's id."""
    table_id = call(page, "/tables", terms=terms, opponent="invite")["id"]
    rival.move(rival.ok("POST", f"/tables/{table_id}/join"), "ready")
    for move in ("ready", "resign"):
        call(page, f"/tables/{table_id}/moves", seq=rival.table(table_id)["seq"], move=move)
    return table_id


def test_a_rematch_is_seen_from_any_page_and_each_side_is_told_what_became_of_it(phone, room, axe):
    call(phone, "/guests")
    me, rival = Person(phone), Client(room.url)
    game = finished_game(phone, rival, stake=500)
    rematch = f"/tables/{game}/rematch"

    phone.goto("/learn")
    bar = phone.get_by_role("complementary", name="Waiting for you")
    offer = rival.ok("POST", rematch)
    expect(bar).to_contain_text("would like a rematch")
    expect(bar.get_by_role("button", name="Accept for £5.00")).to_be_in_viewport()
    assert overflow_px(phone) == 0
    axe(phone)
    rival.move(offer, "leave")
    expect(bar).to_contain_text("withdrew the rematch")
    expect(bar.get_by_role("button")).to_have_count(0)

    phone.goto(f"/table/{game}")
    offer = rival.ok("POST", rematch)
    expect(me.dialog).to_contain_text("would like a rematch")
    me.press("Decline")
    expect(me.dialog).to_contain_text("You declined the rematch.")
    assert rival.table(offer["id"])["offer"]["outcome"] == "declined"

    me.press("Play again for £5.00")
    expect(phone.get_by_role("heading", name="to accept the rematch")).to_be_visible()
    rival.ok("POST", f"/tables/{game}/decline")
    expect(
        phone.get_by_text("declined the rematch. No cards were dealt, and your stake is back")
    ).to_be_visible()

    me.press("Play the bot")
    expect(me.hand).to_have_count(10)
    offer = rival.ok("POST", rematch)
    expect(me.notices).to_contain_text("would like a rematch")
    assert me.fits_the_screen()
    me.press("Rematch")
    me.press("Accept for £5.00")
    phone.wait_for_url(f"**/table/{offer['id']}")
    expect(phone.get_by_text("Leaving is free")).to_be_visible()


def test_taking_one_offer_withdraws_the_other_and_leads_to_the_game(phone, room):
    phone.goto("/lobby")
    Person(phone).press("Create a table")
    Person(phone).press("Open the table")
    first = table_reached(phone)["id"]
    phone.goto("/lobby")
    phone.locator("#filter-variant").select_option("Oklahoma")
    Person(phone).press("Quick match")
    expect(phone.get_by_role("heading", name="Waiting for an opponent")).to_be_visible()
    second = table_reached(phone)["id"]

    Client(room.url).ok("POST", f"/tables/{first}/join")
    phone.wait_for_url(f"**/table/{first}")
    assert phone.request.get(f"/api/v1/tables/{second}").json()["status"] == "finished"


def test_a_guest_registers_from_a_rated_table_and_comes_back_to_it(phone, room):
    account = Client(room.url).ok("POST", "/register", name="Rated Host", password=PASSWORD)
    host = Client(room.url, account["token"])
    table = host.open(opponent="invite", rated=True)
    phone.goto(f"/table/{table['id']}")
    phone.get_by_role("link", name="Register to play").click()
    phone.get_by_label("Name").fill("Rated Friend")
    phone.get_by_label("Password").fill(PASSWORD)
    Person(phone).press("Register")
    Person(phone).press("I have kept it")
    Person(phone).press("Sit down")
    expect(phone.get_by_role("heading", name="Waiting for Rated Host")).to_be_visible()

    Person(phone).press("Close the table")
    phone.get_by_role("checkbox", name="Rated", exact=True).check()
    Person(phone).press("Quick match")
    assert table_reached(phone)["options"]["rated"]
    Person(phone).press("Close the table")
    phone.wait_for_url("**/lobby")
