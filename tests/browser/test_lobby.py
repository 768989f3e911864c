"""The live lobby."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached
from tests.browser.server import LiveRoom
from tests.support.serving import Client


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    """A room of this file's own, so that no other test's tables are listed."""
    with LiveRoom(tmp_path_factory.mktemp("lobby")) as live:
        yield live


def test_tables_come_and_go_and_the_loser_of_a_race_is_told_why(new_page, room, axe):
    page = new_page("phone", allow=["status of 409", "status of 403"])
    page.goto("/lobby")
    expect(page.locator("#bot-offer")).to_contain_text("Bot")
    rows = page.locator("#open li")
    leaver, staker, rival = (Client(room.url) for _ in range(3))
    plain = leaver.open(terms={"variant": "oklahoma"}, clock="fast")
    staked = staker.open(terms={"stake": 500})

    with staker.socket(f"/tables/{staked['id']}/live"):
        with leaver.socket(f"/tables/{plain['id']}/live"):
            expect(rows).to_have_count(2)
            expect(rows.filter(has_text="Oklahoma")).to_contain_text("Fast clock")
            expect(page.locator("#online")).to_contain_text(staked["seats"][0]["name"])
            assert overflow_px(page) == 0
            axe(page)
            page.locator("#filter-stake").select_option("Staked")
            expect(rows).to_contain_text(["£5.00 stake"])
            expect(page.get_by_text("The filters hide 1 of 2.")).to_be_visible()
            page.locator("#filter-variant").select_option("Oklahoma")
            expect(rows).to_have_count(0)
            page.get_by_role("button", name="Show all").click()
            expect(rows).to_have_count(2)
        expect(rows).to_have_count(1)

        Person(page).press("Join")
        expect(page.locator("#sit .risk dd")).to_have_text(["£5.00", "£4.50", "£5.00", "10%"])
        rival.ok("POST", f"/tables/{staked['id']}/join")
        Person(page).press("Sit down")
        expect(page.locator("#problem")).to_contain_text("seat")
        page.get_by_role("link", name="Watch").click()
        assert table_reached(page)["view"]["seat"] is None


def test_two_quick_matches_meet(phone, desktop):
    for page in (phone, desktop):
        page.goto("/lobby")
        page.locator("#filter-variant").select_option("Straight Gin")
        page.locator("#filter-game").select_option("Hollywood")
        Person(page).press("Quick match")
        expect(page.get_by_role("heading", level=1)).to_contain_text("Straight Gin")
    expect(Person(phone).hand).to_have_count(10)
    expect(phone.locator(".timer:visible")).to_have_count(1)
    assert phone.url == desktop.url
    assert table_reached(phone)["view"]["terms"]["game"] == "hollywood"
