"""A player's progress, on their own profile."""

from playwright.sync_api import expect

from tests.browser.players import overflow_px, table_reached
from tests.players.finished_games import add_game
from tests.players.people import connected

DAY_MS = 86_400_000
JUNE_FIRST_MS = 1_780_315_200_000


def test_a_profile_charts_accuracy_and_seats_the_next_bot(room, phone, axe):
    phone.request.post("/api/v1/guests")
    player_id = phone.request.get("/api/v1/me").json()["id"]
    with connected(room.database) as connection:
        for day, (outcome, accuracy) in enumerate(zip("WLWW", (71.2, 66, 80.4, 84), strict=True)):
            add_game(connection, player_id, "bot:beginner", JUNE_FIRST_MS + day * DAY_MS, outcome, [accuracy])
    phone.goto(f"/players/{player_id}")
    bots = phone.get_by_role("region", name="You against the bots").get_by_role("listitem")
    expect(bots.first).to_have_text("Beginner Beaten Won 3, lost 1")
    expect(bots.nth(1)).to_contain_text("Simple Next to beat")
    chart = phone.get_by_role("region", name="Your accuracy over time")
    expect(chart.get_by_role("img", name="84%")).to_be_visible()
    chart.locator("summary").click()
    expect(chart.get_by_role("row").last).to_have_text("1 Jun 202671%")
    assert overflow_px(phone) == 0
    axe(phone)
    phone.get_by_role("button", name="Play the bot Simple").click()
    assert table_reached(phone)["seats"][1]["emblem"] == "simple-slate"
