"""A weekly night in a season, scored on the pad; and the director's rarer buttons."""

import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from playwright.sync_api import expect

from ginrummy.store.club.organisers import appoint
from tests.browser import pad_keeping as pad
from tests.browser.players import overflow_px
from tests.browser.test_tournaments import press, signed_in
from tests.players.people import connected, member


def as_organiser(page, room):
    organiser = signed_in(page, room)
    with connected(room.database) as connection:
        appoint(connection, None, organiser.id, 1)
    return organiser


def test_a_weekly_night_is_scored_on_the_pad_and_counts_in_its_season(room, new_page, axe):
    desk = new_page(timezone_id="Asia/Tokyo")
    keeper, watcher = (new_page("phone", timezone_id="Asia/Kolkata") for _ in range(2))
    as_organiser(desk, room)
    desk.goto("/tournaments")
    desk.get_by_text("Start a season").click()
    desk.get_by_label("Name of the season").fill("Winter <b>league")
    press(desk, "Save")
    desk.get_by_role("link", name="Run a tournament").and_(desk.locator("[href*=season]")).click()
    desk.get_by_label("Name of the tournament").fill("Hall night")
    desk.get_by_label("Real cards").check()
    desk.get_by_label("Start time").fill(f"{datetime.now(UTC) + timedelta(days=2):%Y-%m-%d}T19:30")
    desk.get_by_label("Repeat every week").check()
    axe(desk)
    press(desk, "Create the tournament")
    expect(desk.locator("#facts")).to_contain_text("at 19:30 (Japan")

    for phone in (keeper, watcher):
        phone.goto(desk.url)
        expect(phone.locator("#facts")).to_contain_text("16:00")
        press(phone, "Enter the tournament")
        expect(phone.locator("#next")).to_contain_text("You are in")
    with watcher.expect_download() as download:
        watcher.locator("#next").get_by_role("link", name="Add to my calendar").click()
    assert "RRULE:FREQ=WEEKLY" in download.value.path().read_text("utf-8")
    press(desk, "Start round 1")
    for phone in (keeper, watcher):
        expect(phone.locator("#next h2")).to_contain_text("Table 1")
        press(phone, "Open the score pad")
        expect(phone.locator("#latest")).to_contain_text("deals first")

    for _ in range(2):
        keeper.get_by_role("button", name=re.compile("went gin")).first.click()
        pad.enter(keeper, 30, then="scores 55")
    for phone in (keeper, watcher):
        expect(phone.locator(".pad-ending")).to_contain_text("110")
    assert overflow_px(keeper) == 0
    axe(keeper)
    press(keeper, "That’s right")
    expect(keeper.locator(".pad-ending")).to_contain_text("Waiting")
    press(watcher, "That’s right")
    expect(keeper.locator(".pad-ending")).to_contain_text("The result is in")
    keeper.get_by_role("link", name="Back to the tournament").click()
    press(keeper, "Details")
    keeper.get_by_role("link", name="See the table for Winter <b>league").click()
    expect(keeper.locator(".season tr:not(.night) .number:nth-of-type(3)").last).to_have_text("−100")
    keeper.locator(".season button").first.click()
    expect(keeper.locator(".night").first).to_be_visible()
    assert overflow_px(keeper) == 0
    axe(keeper)

    press(desk, "Stop repeating")
    press(desk, "Stop repeating")
    expect(desk.locator("#facts")).not_to_contain_text("Every")


def test_a_director_charges_a_fee_cancels_arranges_a_challenge_and_finishes(room, new_page):
    phone = new_page("phone")
    organiser, player = as_organiser(phone, room), member(room.url, f"Rex {uuid4().hex[:6]}")
    phone.goto("/tournaments/new")
    phone.get_by_label("Name of the tournament").fill("Prize night")
    phone.get_by_label("Charge an entry fee").check()
    phone.get_by_label("Entry fee", exact=True).fill("2.50")
    phone.get_by_label("Prize shares").fill("70 / 30")
    press(phone, "Create the tournament")
    expect(phone.locator("#next")).to_contain_text("Enter for £2.50")
    before = player.ok("GET", "/wallet")["balance"]
    assert player.ok("POST", f"{phone.url.removeprefix(room.url)}/entrants")["fee"]["shares"] == [70, 30]
    assert player.ok("GET", "/wallet")["balance"] == before - 250
    phone.get_by_text("More controls").click()
    press(phone, "Cancel the tournament")
    press(phone, "Cancel the tournament")
    expect(phone.locator("#next")).to_contain_text("returned")
    assert player.ok("GET", "/wallet")["balance"] == before

    ladder = organiser.ok("POST", "/tournaments", name="Rungs", format="ladder", cards="real")
    for name in ("Ann", "Bo", "Cy"):
        organiser.ok("POST", f"/tournaments/{ladder['id']}/entrants", name=name)
    phone.goto(f"/tournaments/{ladder['id']}")
    press(phone, "Arrange a challenge")
    phone.get_by_role("combobox", name="Challenger").select_option(label="Cy")
    phone.get_by_role("combobox", name="Opponent").select_option(label="Bo")
    press(phone, "Challenge")
    phone.locator(".game input").first.click()
    phone.keyboard.type("100\n35\n")
    phone.get_by_text("More controls").click()
    press(phone, "Finish now")
    press(phone, "Finish now")
    expect(phone.locator("#next h2")).to_have_text("This tournament is over")
    expect(phone.locator(".standings tbody th")).to_contain_text(["Ann", "Cy", "Bo"])
