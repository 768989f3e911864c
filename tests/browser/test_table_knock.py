"""Knocking, gin, and the showdown."""

from playwright.sync_api import expect

from tests.browser.players import stacked_game

DEFENDER = "5S 6S 9H 9D 9C TH QH KC 5D 7C"
TEN_AFTER_THE_KING = f"2S 3S 4S 8H 8D 8C AH 2D 3C KD  {DEFENDER}  4H"
SET_OR_RUN = "AH 2H 3H AS AD 9S TS JS QS KD  5S 6S 9H 9D 9C TH QH KC 5D 4H  KS"
ALL_MELDED = f"AS 2S 3S 4H 4D 4C 9S TS JS QS  {DEFENDER}  KS"


def test_a_knock_over_the_limit_gives_the_count_and_one_within_it_can_be_cancelled(phone, room, axe):
    person, program = stacked_game(phone, room, TEN_AFTER_THE_KING)
    person.move("take")
    person.select("3C")
    person.press("Knock with selected card")
    expect(person.news).to_have_text("That leaves 17 deadwood, and the limit is 10. Discard instead.")
    pile = phone.locator(".pile.open").bounding_box()
    assert pile["y"] + pile["height"] <= person.news.bounding_box()["y"]

    person.select("KD")
    person.press("Knock with selected card")
    axe(phone)
    person.press("Cancel")
    beneath = person.action("discard").bounding_box()
    person.press("Knock with selected card")
    phone.touchscreen.tap(beneath["x"] + 20, beneath["y"] + 20)
    expect(person.dialog).to_be_hidden()
    assert program.table()["view"]["moves"] == ["0 take"], "a tap beside the question only puts it away"
    person.move("discard")
    assert program.table()["view"]["moves"] == ["0 take", "0 discard KD"]


def test_the_defender_sees_the_knockers_melds_and_where_the_lay_offs_went(new_page, room):
    page = new_page("sideways", reduced_motion="no-preference")
    person, program = stacked_game(page, room, f"{DEFENDER}  2S 3S 4S 8H 8D 8C AH 2D 3C KD  4H")
    person.move("pass")
    program.play("take", "knock KD")
    expect(page.locator(".sum.told h2")).to_contain_text("scores 32 points")
    assert person.cards("far") == "8H 8C 8D 2S 3S 4S 5S 6S AH 2D 3C 4H"
    assert person.cards("near") == "9H 9C 9D 5D 7C TH QH KC"
    expect(page.locator(".fan.far .laid-off")).to_have_count(2)
    expect(page.locator(".fan.far .caption")).to_have_text(["Set", "Run + 2 laid off", "Deadwood 10"])
    expect(page.locator(".story")).to_contain_text("You laid off 5♠︎ 6♠︎.")
    expect(page.locator(".working")).to_have_text("42 Your count − 10 Their count = 32 Points")
    assert person.fits_the_screen()


def test_a_knocker_with_a_choice_declares_another_layout(phone, room):
    person, program = stacked_game(phone, room, SET_OR_RUN)
    person.move("take")
    person.select("KD")
    person.press("Knock with selected card")
    expect(person.dialog.get_by_role("radio", name="Deadwood 2 (automatic)")).to_be_checked()
    person.dialog.get_by_role("radio", name="Deadwood 5").check()
    person.dialog.get_by_role("button", name="Knock").click()
    expect(phone.locator(".sum")).to_be_visible()
    knocker, defender = program.table()["showdown"]["hands"]
    assert (knocker["unmatched"], defender["layoffs"]) == (["2H", "3H"], [])


def test_an_ace_in_oklahoma_means_gin_only_and_no_knock_button(phone, room):
    person, _ = stacked_game(
        phone, room, TEN_AFTER_THE_KING.replace("4H", "AS"), terms={"variant": "oklahoma"}
    )
    expect(phone.locator(".board [role=log]")).to_contain_text("Gin only.")
    person.move("take")
    person.select("KD")
    assert person.offered() == ["discard"]
    expect(phone.locator(".figures")).to_contain_text("Gin only")
    assert "limit" not in person.board.inner_text().lower()


def test_gin_and_big_gin_are_offered_plainly(phone, room):
    terms = {"game": "classic", "house": {"spades_double": True}, "target": 500}
    person, _ = stacked_game(phone, room, ALL_MELDED, terms=terms)
    person.move("take")
    expect(phone.locator(".moves button")).to_have_text(["Gin!", "Big Gin!"])
    person.move("big-gin")
    expect(phone.locator(".sum h2")).to_have_text("Big Gin! You score 168 points")
    assert person.fits_the_screen()
