"""Tournaments by their pages alone: a night with real cards, a knockout on screen, and a ladder."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px
from tests.players.people import PASSWORD, member


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def signed_in(page, room):
    """Returns the API client of a new member, whose cookie the page now has."""
    name = f"Dora {uuid4().hex[:6]}"
    client = member(room.url, name)
    reply = page.request.post("/api/v1/sign-in", data={"name": name, "password": PASSWORD})
    assert reply.ok
    return client


def figures(page):
    rows = page.locator(".standings tbody tr")
    return rows.evaluate_all("all => all.map(row => [...row.cells].map(cell => cell.textContent))")


def test_a_night_with_real_cards(room, new_page, axe):
    desk, phone = new_page(allow=["status of 409"]), new_page("phone")
    director = signed_in(desk, room)
    desk.goto("/tournaments/new")
    desk.get_by_label("Name of the tournament").fill("Hall </script> night")
    desk.get_by_label("Real cards").check()
    desk.get_by_label("Rounds", exact=True).fill("2")
    axe(desk)
    press(desk, "Create the tournament")
    for name in ("Ann", "Bo", "Cy"):
        desk.get_by_label("Add a player").fill(name)
        desk.keyboard.press("Enter")
        expect(desk.locator(".entrants")).to_contain_text(name)
    desk.keyboard.type("ann\n")
    expect(desk.locator("#walk-in [role=alert]")).to_contain_text("ann")
    phone.goto(desk.url)
    press(phone, "Enter the tournament")
    expect(phone.locator("#next")).to_contain_text("You are in")
    press(desk, "Start round 1")

    # The director's half-typed score outlasts the news from the other table.
    expect(phone.locator("#next h2")).to_contain_text("Table")
    other = desk.locator(".game").nth(2 - int(phone.locator(".your-table").inner_text()[-1]))
    other.locator("input").first.click()
    desk.keyboard.type("104\n6")
    press(phone, "Enter the score")
    phone.keyboard.type("100\n20\n")
    expect(desk.locator(".report")).to_contain_text("100")
    assert overflow_px(phone) == 0
    axe(phone)
    desk.keyboard.type("1\n")
    expect(other.locator("b")).to_have_text(["104", "61"])
    press(desk, "Use this")
    expect(phone.locator("mark")).to_have_text(["+80", "+43", "−43", "−80"])

    press(desk, "Start round 2")
    desk.locator(".game input").first.click()
    desk.keyboard.type("100\n0\n100\n50\n")
    expect(phone.locator("#next h2")).to_contain_text("Winner")
    press(desk, "Earlier round")
    other.get_by_role("button", name="Change").click()
    desk.keyboard.type("16\n\n")
    expect(other).to_contain_text("Corrected by Dora")
    expect(other.locator("b")).to_have_text(["16", "61"])
    axe(desk)

    path = desk.url.removeprefix(room.url)
    standings = [[row["name"], str(row["wins"])] for row in director.ok("GET", path)["standings"]]
    for page in ("wall", "print"):
        desk.goto(f"{path}/{page}")
        expect(desk.locator(".standings")).to_be_visible()
        assert [row[1:3] for row in figures(desk)] == standings
        axe(desk)


def test_a_knockout_on_screen_leads_to_the_table_and_back(room, new_page, axe):
    phone = new_page("phone")
    director, rival = signed_in(phone, room), member(room.url, f"Rex {uuid4().hex[:6]}")
    path = f"/tournaments/{director.ok('POST', '/tournaments', name='Cup', format='knockout')['id']}"
    phone.goto("/lobby")
    phone.locator("#tournaments").get_by_role("link", name="Cup").click()
    press(phone, "Play in it yourself")
    rival.post(f"{path}/entrants", json={})
    press(phone, "Start round 1")
    press(phone, "Start round 1")
    phone.get_by_role("alertdialog").get_by_role("button", name="Not now").click()
    expect(phone.locator(".match.live")).to_contain_text("Rex")
    assert overflow_px(phone) == 0
    axe(phone)
    phone.locator("#next").get_by_role("link", name="Go to your table").click()
    expect(phone.locator(".cover")).to_contain_text("Waiting for Rex")

    table = rival.table(rival.ok("GET", path)["rounds"][0]["pairs"][0]["table"])
    rival.move(table, "ready")
    expect(phone.locator(".fan.near .slot")).to_have_count(10)
    rival.move(rival.table(table["id"]), "resign")
    sheet = Person(phone).dialog
    expect(sheet).to_contain_text("Back to the tournament")
    expect(phone.get_by_role("button", name="Play again")).to_have_count(0)
    sheet.get_by_role("link", name="Back to the tournament").click()
    expect(phone.locator("#next h2")).to_contain_text("Winner: Dora")
    expect(phone.locator(".match .won")).to_contain_text("Dora")


def test_a_ladder_is_climbed_by_a_score_that_both_confirm(room, new_page):
    top, climber = new_page("phone"), new_page("phone")
    ladder = member(room.url, f"Lena {uuid4().hex[:6]}").ok(
        "POST", "/tournaments", name="Rungs", format="ladder", cards="real"
    )
    for page, place in ((top, "top"), (climber, "number 2")):
        page.goto(f"/tournaments/{ladder['id']}")
        press(page, "Enter the tournament")
        expect(page.locator("#next h2")).to_contain_text(place)
    press(climber, "Challenge")
    top.locator("#next").get_by_role("button", name="Accept").click()
    press(climber, "Enter the score")
    climber.keyboard.type("100\n35\n")
    press(top, "That’s right")
    expect(climber.locator("#next h2")).to_have_text("You are top of the ladder")
    press(top, "Leave the ladder")
    press(top, "Withdraw")
    press(top, "I’m back")
    expect(top.locator("#next h2")).to_contain_text("number 2")


def test_the_wall_invites_entries_only_while_there_is_room(room, desktop, monkeypatch):
    monkeypatch.setattr("ginrummy.tournaments.plan.MAX_IN_A_ROUND_ROBIN", 2)
    director = member(room.url, f"Wanda {uuid4().hex[:6]}")
    made = director.ok("POST", "/tournaments", name="Two chairs", format="round-robin", cards="real")
    desktop.goto(f"/tournaments/{made['id']}/wall")
    for name, words in (("Ann", "Scan to enter"), ("Bo", "Scan to follow it")):
        director.ok("POST", f"/tournaments/{made['id']}/entrants", name=name)
        expect(desktop.locator("#standings")).to_contain_text(name)
        expect(desktop.locator("#invitation h2:visible")).to_have_text(words)
