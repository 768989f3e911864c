"""A guest registers, looks after their account, and finds their games."""

import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from ginrummy import replay
from tests.browser.players import overflow_px
from tests.players.people import PASSWORD, member, resigned
from tests.support.serving import Client

MARKUP = "<img src=x onerror=alert(1)>"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def enter(page, action, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, action)


def check(page, axe):
    axe(page)
    assert overflow_px(page) <= 0
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_guest_registers_changes_their_password_and_deletes_their_account(new_page, room, axe):
    page = new_page("phone", allow=["status of 401", "status of 403", "status of 422"])
    guest = Client(room.url, page.request.post("/api/v1/guests").json()["token"])
    resigned(guest, Client(room.url))
    page.goto("/sign-in?next=/account")
    page.get_by_role("link", name="register instead").click()
    enter(page, "Register", "Club b0t", PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("could be taken for a bot")
    expect(page.get_by_label("Name")).to_be_focused()
    check(page, axe)
    enter(page, "Register", "Zoë 山田", PASSWORD)
    press(page, "I have kept it")
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë 山田")
    assert page.evaluate("document.cookie") == ""

    dialog = page.get_by_role("dialog")
    page.get_by_role("heading", name="API tokens").click()
    press(page, "Make a token")
    dialog.get_by_label("What is it for?").fill(MARKUP)
    dialog.get_by_label("Your password").fill(PASSWORD)
    press(dialog, "Make the token")
    expect(page.get_by_label("Your new token")).to_be_focused()
    program = Client(room.url, page.get_by_label("Your new token").input_value())
    assert len(program.ok("GET", "/me/games")["games"]) == 1
    check(page, axe)
    press(page, f"Revoke {MARKUP}")
    expect(page.get_by_text("You have no tokens.")).to_be_visible()
    assert program.get("/me").status_code == 401

    press(page, "Change password")
    dialog.get_by_label("Current password").fill(PASSWORD)
    dialog.get_by_label("New password").fill("battery staple")
    press(dialog, "Change password")
    press(dialog, "I have kept it")
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    press(page, "Sign out")
    page.wait_for_url("/")
    page.goto("/account")
    enter(page, "Sign in", "ZOË 山田", PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    enter(page, "Sign in", "ZOË 山田", "battery staple")

    with page.expect_download() as download:
        press(page, "Download your data")
    assert json.loads(download.value.path().read_bytes())["account"]["name"] == "Zoë 山田"
    press(page, "Delete account")
    dialog.get_by_label("Your password").fill("battery staple")
    press(dialog, "Delete for good")
    page.wait_for_url("/")
    assert page.request.get("/api/v1/me").status == 401


def test_the_leaderboard_leads_to_a_profile_and_history_to_a_replay(phone, room, axe):
    rival, own = member(room.url, MARKUP), member(room.url, "Margaret")
    games = [resigned(*pair, rated=True) for pair in ((rival, own), (own, rival))]
    phone.context.add_cookies([{"name": "ginrummy", "value": own.token, "url": room.url}])
    phone.goto("/leaderboard")
    check(phone, axe)
    phone.get_by_role("link", name=MARKUP).click()
    expect(phone.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(phone.get_by_role("img", name="Rating: from").locator("circle[r='3']")).to_have_count(2)
    expect(phone.locator(".rates")).to_contain_text("50%")
    press(phone, "Block")
    expect(phone.get_by_role("button", name="Unblock")).to_be_visible()
    check(phone, axe)
    phone.goto("/account")
    press(phone, f"Unblock {MARKUP}")
    expect(phone.get_by_text("You have blocked nobody.")).to_be_visible()

    phone.get_by_role("main").get_by_role("link", name="Your games").click()
    newest = phone.locator(".games > li").first
    expect(newest).to_contain_text(f"Won by resignation against {MARKUP}")
    check(phone, axe)
    with phone.expect_download() as download:
        newest.get_by_role("link", name="Download").click()
    assert replay(json.loads(download.value.path().read_bytes())).result.as_json() == games[1]["result"]
    newest.get_by_role("link", name="Replay").click()
    phone.wait_for_url(f"/replay/{games[1]['id']}*")


def test_a_player_chooses_an_emblem_changes_their_name_and_is_told_of_a_refused_export(new_page, room, axe):
    page, own = new_page("phone", allow=["status of 409", "status of 429"]), member(room.url, "Peggy")
    member(room.url, "Maggie")
    own.ok("PUT", "/me/emblem", picture="owl", colour="teal")
    page.context.add_cookies([{"name": "ginrummy", "value": own.token, "url": room.url}])
    page.goto("/account")
    page.get_by_role("radio", name="Owl").focus()
    page.keyboard.press("ArrowRight")
    page.get_by_role("radio", name="Violet").tap()
    expect(page.locator("h1 use[href$='#violet'] + use[href$='#fox']")).to_have_count(1)
    assert own.ok("GET", "/me")["emblem"] == "fox-violet"

    refused = {"status": 429, "json": {"error": {"code": "rate-limit", "message": "Too many."}}}
    page.route("**/me/{export,emblem}", lambda route: route.fulfill(**refused))
    page.get_by_role("radio", name="Key").tap()
    expect(page.locator("#emblem [role=alert]")).to_have_text("Too many.")
    expect(page.get_by_role("radio", name="Fox")).to_be_checked()
    press(page, "Download your data")
    expect(page.locator("#export [role=alert]")).to_be_in_viewport()

    dialog = page.get_by_role("dialog")
    press(page, "Change name")
    dialog.get_by_label("New name").fill("maggie")
    dialog.get_by_label("Your password").fill(PASSWORD)
    press(dialog, "Change name")
    expect(dialog.get_by_role("alert")).to_contain_text("is taken")
    dialog.get_by_label("New name").fill("Meg")
    expect(dialog.get_by_role("alert")).to_be_hidden()
    press(dialog, "Change name")
    expect(page.get_by_role("heading", level=1)).to_have_text("Meg")
    expect(page.locator(".account-link").last).to_have_text("Meg")
    check(page, axe)


def test_a_guest_whom_the_room_forgot_starts_afresh_from_a_page_left_open(phone, room):
    guest = Client(room.url, phone.request.post("/api/v1/guests").json()["token"])
    build = phone.goto("/leaderboard").headers["ginrummy-build"]
    guest.ok("POST", "/me/delete")
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(days=31))
    player = phone.evaluate(f"import('/static/build-{build}/js/api.js').then(api => api.ensurePlayer())")
    assert phone.request.get("/api/v1/me").json()["id"] == player["id"]


def test_a_form_that_is_sent_before_its_script_has_arrived_still_works(phone):
    phone.request.post("/api/v1/guests")
    scripts = []
    phone.route("**/js/account/page.js*", lambda route: scripts.append(route))
    phone.goto("/account", wait_until="commit")
    with phone.expect_download():
        press(phone, "Download your data")
        scripts[0].continue_()
