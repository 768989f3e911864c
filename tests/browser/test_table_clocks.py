"""Games by days, and pauses, at the table's page."""

from playwright.sync_api import expect

from tests.browser.players import GIN_FOR_45, PLAIN, Person, stacked_game
from tests.players.people import member
from tests.support.serving import Client

DEALER_GOES_GIN = "5D 6D 7D 8D 6S 7S 8S 9S QH KH  AS 2S 3S 4H 4D 4C 9C TC JC KD  QC"


def test_a_player_comes_back_to_a_game_by_days_sees_what_they_missed_and_goes_on_to_the_next(
    phone, room, axe
):
    room.stack(DEALER_GOES_GIN, PLAIN, PLAIN)
    bob = Client(room.url)
    with phone.expect_response("**/moves"):
        ann = Person(phone).open_table(clock="days")
    bob.ok("POST", f"/tables/{ann.table_id}/join")
    ann.move("pass")
    expect(ann.prompt).to_contain_text("You can close this page.")
    expect(phone.locator(".plate.far .timer")).to_contain_text("d ")
    phone.goto("about:blank")
    for move in ("take", "knock KD", "pass"):
        bob.move(bob.table(ann.table_id), move)
    other = phone.request.post("/api/v1/tables", data={"opponent": "invite", "clock": "days"}).json()["id"]
    bob.ok("POST", f"/tables/{other}/join")

    phone.goto(f"/table/{ann.table_id}")
    expect(ann.prompt).to_have_text("That is how hand 1 ended.")
    expect(phone.locator(".sum h2")).to_contain_text("scores 45")
    assert ann.fits_the_screen()
    ann.move("earlier")
    expect(ann.prompt).to_have_text("Looking back: hand 1, move 2 of 3.")
    expect(ann.news).to_contain_text("took the Q♣")
    axe(phone)
    ann.move("later", "now")
    expect(ann.news).to_contain_text("passed")
    phone.reload()
    expect(ann.action("take")).to_be_visible()
    assert ann.fits_the_screen()

    ann.move("pass")
    expect(ann.action("next-game")).to_be_visible()
    ann.move("look-back")
    bob.move(bob.table(ann.table_id), "resign")
    ann.move("now")
    expect(ann.dialog).to_contain_text("resigned")
    phone.keyboard.press("Escape")
    ann.action("next-game").click()
    phone.wait_for_url(f"**/table/{other}")
    record = bob.ok("GET", f"/tables/{ann.table_id}/record")
    assert len(record["deals"][0]["proof"]["contributions"][0]) == 32


def test_two_players_agree_to_pause_and_play_on(phone, room, axe):
    ann, bob = stacked_game(phone, room, PLAIN, clock="relaxed")
    strip = phone.get_by_role("region", name="Pause")
    ann.press("Menu")
    ann.press("Ask to pause")
    expect(strip).to_contain_text("The clock is still running.")
    bob.play("resume")
    expect(ann.notices).to_contain_text("There will be no pause.")

    bob.play("pause")
    expect(strip).to_contain_text("asks to pause, for up to 30 minutes.")
    assert ann.fits_the_screen()
    axe(phone)
    strip.get_by_role("button", name="Pause").click()
    expect(ann.prompt).to_have_text("The game is paused.")
    assert ann.offered() == []
    bob.play("resume")
    expect(strip).to_contain_text("wants to play on")
    ann.press("Play now")
    ann.move("take")
    expect(strip).to_be_hidden()


def test_a_tournaments_game_waits_is_paused_by_its_director_and_ends_on_time(phone, room):
    room.stack(GIN_FOR_45)
    director, ann = member(room.url, "Clock Director"), Person(phone)
    phone.request.post("/api/v1/guests")
    made = director.ok("POST", "/tournaments", name="Timed", format="knockout", round_seconds=1)
    path = f"/tournaments/{made['id']}"
    phone.request.post(f"/api/v1{path}/entrants", data={})
    director.ok("POST", f"{path}/entrants")
    table_id = director.ok("POST", f"{path}/rounds", round=1)["rounds"][0]["pairs"][0]["table"]
    phone.goto(f"/table/{table_id}")
    cover = phone.locator(".cover")
    expect(cover).to_contain_text("you have a walkover")
    director.ok("POST", f"{path}/pause")
    expect(cover).to_contain_text("once the pause is over")
    director.ok("POST", f"{path}/resume")
    expect(cover).to_contain_text("you have a walkover")

    table = director.move(director.table(table_id), "ready")
    expect(phone.locator(".round-clock:visible")).to_have_text("Time is up. This is the last hand.")
    expect(ann.hand).to_have_count(10)
    assert ann.fits_the_screen()
    if table["view"]["seat"] == 0:
        director.move(director.move(director.table(table_id), "take"), "knock KD")
    else:
        ann.move("take", "gin")
    expect(ann.news).to_contain_text("The round’s time ran out")
    assert (ann.fits_the_screen(), ann.offered()) == (True, ["final", "tournament"])
    ann.action("final").click()
    expect(ann.dialog.get_by_role("link", name="Back to the tournament")).to_have_attribute("href", path)
