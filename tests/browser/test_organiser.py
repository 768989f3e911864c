"""An organiser's first evening, on a phone: from the printed link to a ban and a backup."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.store.club.organisers import first_organiser_secret
from tests.browser.players import overflow_px
from tests.browser.server import LiveRoom
from tests.club.people import organiser_of
from tests.players.people import PASSWORD, connected, dealt, member


@pytest.fixture
def club(browser, tmp_path):
    """A room of its own, since this changes every page."""
    with LiveRoom(tmp_path) as live:
        yield live


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def test_a_guest_who_is_shut_out_can_still_take_their_data_and_delete_it(club, new_page, axe):
    page = new_page("phone", base_url=club.url)
    guest = page.request.post("/api/v1/guests").json()
    organiser_of(club.url, club.database, "Olive").ok("PATCH", "/organiser/club", members_only=True)
    page.goto("/")
    press(page, "More")
    page.get_by_role("link", name=guest["name"]).click()
    expect(page.get_by_text("now for members only")).to_be_visible()
    assert overflow_px(page) == 0
    axe(page)
    with page.expect_download() as download:
        press(page, "Download your data")
    assert guest["id"] in download.value.path().read_text()
    press(page, "Delete account")
    press(page, "Delete for good")
    page.wait_for_url("/sign-in?*")
    assert page.request.get("/visitor").json() == {"player": None}


def test_an_organiser_runs_the_club_from_a_phone(club, new_page, axe):
    page = new_page("phone", base_url=club.url)

    def check(path=None):
        if path:
            page.goto(path)
        assert overflow_px(page) == 0, page.url
        axe(page)

    def expect_done(words):
        expect(page.locator("#done")).to_contain_text(words)

    with connected(club.database) as connection:
        secret = first_organiser_secret(connection, wall_clock_ms())
    page.goto(f"/first-organiser#{secret}")
    page.locator("#new-name").fill("Olive")
    page.locator("#new-password").fill(PASSWORD)
    press(page, "Become the organiser")
    expect(page.get_by_role("dialog")).to_contain_text("recovery code")
    assert page.request.get("/organiser").ok, "leaving at the recovery code must not lose the role"
    press(page, "I have kept it")
    page.get_by_role("link", name="Give the club its name").click()
    page.get_by_label("The club’s name").fill("Oak Lane Gin Club")
    press(page, "Blue")
    press(page, "Save")
    expect_done("saved")
    expect(page).to_have_title("The club · Oak Lane Gin Club")
    expect(page.locator("html")).to_have_css("--felt", "#1c4784")
    check()

    page.goto("/organiser/presets")
    page.get_by_label("Its name").fill("Tuesday")
    page.get_by_text("Change the rules").click()
    page.get_by_label("Target", exact=True).select_option("250")
    press(page, "Add the preset")
    expect_done("added")
    check("/organiser")
    page.get_by_label("What it says").fill("Tea is at eight")
    press(page, "Post the notice")
    expect_done("The notice is up")

    ann, pest = member(club.url, "Ann"), member(club.url, "Pest")
    table_id = dealt(ann, pest)["id"]
    pest.ok("POST", f"/tables/{table_id}/chat", text="You fool")
    hers = new_page("phone", base_url=club.url)
    hers.clock.install()
    hers.request.post("/api/v1/sign-in", data={"name": "Ann", "password": PASSWORD})
    hers.goto(f"/table/{table_id}")
    expect(hers.locator(".club-notice")).to_contain_text("Tea is at eight")
    press(hers, "Dismiss")
    hers.get_by_role("button", name="Chat").click()
    press(hers, "Report")
    hers.get_by_label("Rude or abusive chat").check()
    axe(hers)
    press(hers, "Send report")
    expect(hers.get_by_text("The organisers have your report")).to_be_visible()
    hers.goto(f"/players/{pest.id}")
    press(hers, "Report")
    expect(hers.get_by_role("dialog")).to_contain_text("Report Pest")
    hers.goto("/pad")
    hers.get_by_role("radio", name="Tuesday").check()
    expect(hers.locator("#target")).to_have_value("250")
    expect(hers.locator(".club-notice")).to_be_empty()
    page.request.put("/api/v1/organiser/notice", data={"text": "Tea is served"})
    hers.clock.fast_forward("01:00")
    expect(hers.locator(".club-notice")).to_contain_text("Tea is served")

    check("/organiser/tables")
    check("/organiser/reports")
    expect(page.locator(".evidence")).to_contain_text("You fool")
    page.get_by_role("link", name="See this player").click()
    press(page, "Give or take money")
    page.get_by_label("Take", exact=True).check()
    page.get_by_label("Amount").fill("2.50")
    page.locator("#wallet-reason").fill("The swear box")
    press(page, "Save")
    expect_done("£997.50")
    press(page, "Ban this player")
    page.locator("#ban-reason").fill("Rude")
    press(page, "Ban")
    expect_done("Pest is banned")
    check()
    assert "Rude" in pest.get("/me").json()["error"]["message"]
    check("/organiser/members")

    check("/organiser/health")
    page.get_by_label("Your own password").fill(PASSWORD)
    with page.expect_download() as download:
        press(page, "Download a backup")
    with closing(sqlite3.connect(download.value.path())) as backup:
        assert backup.execute("SELECT name FROM club").fetchall() == [("Oak Lane Gin Club",)]
