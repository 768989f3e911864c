"""From an author's account page to a person's game against their bot."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from tests.bots.test_seating import ACCEPT
from tests.browser.players import Person, overflow_px, table_reached
from tests.players.people import PASSWORD
from tests.support.serving import Client


def test_an_author_declares_a_bot_and_a_person_challenges_it_from_its_board(desktop, phone, room, axe):
    registered = desktop.request.post("/api/v1/register", data={"name": "Deep Knock", "password": PASSWORD})
    token = registered.json()["token"]
    desktop.goto("/account")
    desktop.get_by_role("heading", name="API tokens").click()
    desktop.get_by_role("button", name="Declare it a bot").click()
    axe(desktop)
    desktop.locator("#bot-password").fill(PASSWORD)
    desktop.get_by_role("button", name="Make it a bot’s").click()
    expect(desktop.locator("h1")).to_have_text("BOT Deep Knock")
    expect(desktop.locator("#bot-declared")).to_be_focused()

    bot = Client(room.url, token)
    offer = bot.open()
    phone.goto("/lobby")
    phone.locator("#open li", has_text="BOT Deep Knock").get_by_role("button", name="Join").click()
    expect(phone.get_by_role("dialog", name="Play against a bot?")).to_be_visible()
    assert bot.move(offer, "leave")["offer"]["outcome"] == "withdrawn"

    environment = os.environ | {"GINRUMMY_TOKEN": token, "no_proxy": "*"}
    with subprocess.Popen([sys.executable, ACCEPT, room.url], env=environment) as program:
        try:
            phone.goto("/leaderboard")
            phone.get_by_role("link", name="Bots", exact=True).click()
            expect(phone.locator(".bot-board")).to_contain_text("BOT Deep Knock")
            assert overflow_px(phone) == 0
            axe(phone)
            phone.get_by_role("link", name="Challenge").click()
            phone.locator(".challenge [type=submit]").click()
            assert table_reached(phone)["offer"]["to"]["name"] == "BOT Deep Knock"
            expect(Person(phone).hand).to_have_count(10)
            expect(phone.locator(".plate.far")).to_contain_text("BOT Deep Knock")
        finally:
            program.kill()
