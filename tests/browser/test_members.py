"""From the club's spreadsheet to a member's phone, and a guest who moves to another device."""

import re

from playwright.sync_api import expect

from tests.browser.test_accounts import check, press
from tests.members.club import FILES, organiser
from tests.players.people import PASSWORD, resigned
from tests.support.serving import Client


def keep_the_code(page):
    code = page.locator("#recovery-code .code")
    expect(code).to_have_text(re.compile(r"\d{4}"))
    digits = code.inner_text()
    press(page, "I have kept it")
    page.wait_for_url("/")
    return digits


def test_an_imported_member_sets_a_password_by_their_card_and_then_forgets_it(new_page, room, axe):
    page = new_page("phone")
    token = organiser(room.url, room.database, "Club Secretary").token
    page.context.add_cookies([{"name": "ginrummy", "value": token, "url": room.url}])
    page.add_init_script("print = () => { document.title = 'Printed'; }")
    page.goto("/organiser/import")
    file = page.get_by_label("Choose a file")
    file.set_input_files({"name": "new.csv", "mimeType": "text/csv", "buffer": b"Quill,<i>Una\nVale,Wyn"})
    page.get_by_label("Column with the name").select_option("B")
    page.get_by_label("Column with the surname").select_option("A")
    check(page, axe)
    press(page, "Show the names")
    expect(page.locator("#preview .names li")).to_have_text(["<i>Una Quill", "Wyn Vale"])

    file.set_input_files(FILES / "club.ods")
    press(page, "Add 6 members")
    twice = page.get_by_role("listitem").filter(has_text="Row 10")
    press(twice, "Add with another name")
    twice.get_by_label("Their name in the room").fill("Ann B. Lee")
    press(twice, "Add this member")
    press(page, "Print 7 cards")
    expect(page).to_have_title("Printed")
    check(page, axe)
    secret = page.locator(".member-card", has_text="Jürgen").locator(".secret").inner_text()

    phone = new_page("phone", allow=["status of 404"])
    phone.goto(f"/set-password#{secret}")
    expect(phone.locator(".becoming")).to_have_text("Jürgen Müller")
    check(phone, axe)
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    press(phone, "Save my password")
    code = keep_the_code(phone)
    phone.context.clear_cookies()
    phone.goto(f"/set-password#{secret}")
    expect(phone.get_by_text("has been used already")).to_be_visible()
    phone.get_by_role("main").get_by_role("link", name="Sign in").click()
    phone.get_by_role("link", name="Forgot your password?").click()
    phone.get_by_label("Recovery code", exact=True).fill(code)
    phone.get_by_label("Name").fill("jürgen müller")
    phone.get_by_label("New password").fill("battery staple")
    check(phone, axe)
    press(phone, "Save my password")
    assert keep_the_code(phone) != code
    assert phone.request.get("/api/v1/me").json()["name"] == "Jürgen Müller"


def test_a_guest_chooses_a_name_and_carries_it_to_another_device(new_page, phone, room, axe):
    phone.request.post("/api/v1/guests")
    phone.goto("/account")
    press(phone, "Choose a name")
    phone.get_by_role("textbox", name="Name").fill("Rosa")
    press(phone, "Use this name")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Guest Rosa")
    press(phone, "Use another device")
    secret = phone.locator("#device-code .code").inner_text()
    check(phone, axe)

    other = new_page("desktop", allow=["status of 404"])
    resigned(Client(room.url, other.request.post("/api/v1/guests").json()["token"]), Client(room.url))
    other.goto("/other-device")
    other.get_by_label("The code on your other device").fill(secret[:-1])
    press(other, "Continue")
    expect(other.get_by_role("alert")).to_contain_text("Check it for a slip")
    other.get_by_label("The code on your other device").fill(secret.upper())
    press(other, "Continue")
    expect(other.locator(".becoming")).to_have_text("Guest Rosa")
    expect(other.get_by_text("games and wallet behind")).to_be_visible()
    press(other, "Yes, sign me in")
    other.wait_for_url("/")
    assert other.request.get("/api/v1/me").json()["name"] == "Guest Rosa"
