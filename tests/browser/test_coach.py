"""The coach, on a phone: help at the table, a review with a retry, the profile, and analysis."""

import re

from playwright.sync_api import expect

from ginrummy.coach import review
from ginrummy.coach.hints import warm_up_coach
from tests.browser.players import GIN_FOR_45, overflow_px, stacked_game
from tests.coach.positions import GIN_ON_OFFER, played

KNOCK_FOR_FOUR = "2S 3S 4S 8H 8D 8C AH 2H 4D KD  5S 6S 9H 9D 9C TH QH KC 5D 7C  3H"
SET_OR_RUN = "AH 2H 3H AS AD 9S TS JS QS KD  5S 6S 9H 9D 9C TH QH KC 5D 4H  KS"
# The reviewer's process has a low priority, so on a busy machine it waits.
REVIEW_TIMEOUT_MS = 600_000


def test_a_hint_the_memory_aid_and_the_prospects_of_a_knock(phone, room, axe):
    warm_up_coach()
    person, _ = stacked_game(phone, room, KNOCK_FOR_FOUR, help=True)
    person.press("Hint")
    dock = phone.get_by_role("region", name="Coach")
    expect(dock).to_contain_text(re.compile("Take 3♥.*then throw 4♦.*deadwood can fall from 17 to 10"))
    expect(dock.get_by_role("link", name="Lesson 1")).to_have_attribute("href", "/lessons/1")
    assert person.fits_the_screen()
    axe(phone)

    person.move("take")
    expect(dock).to_be_hidden()
    person.press("Memory")
    expect(dock.get_by_role("cell")).to_have_count(52)
    expect(dock.get_by_role("cell", name="8 of spades, your outs")).to_be_visible()
    expect(person.card("KD").locator(".tag")).to_contain_text("%")
    assert person.fits_the_screen()
    axe(phone)
    person.press("Hint")
    expect(dock.locator(".coach-says")).to_be_in_viewport(ratio=1)
    expect(dock.get_by_role("table")).to_be_in_viewport(ratio=1)
    assert person.fits_the_screen()

    person.select("KD")
    person.press("Knock with selected card")
    expect(person.dialog).to_contain_text(re.compile("% chance of an undercut.*if you knock.*if you play on"))
    expect(person.dialog).to_contain_text("the coach supposes an ordinary club player")


def test_the_figures_for_a_knock_follow_the_chosen_layout(phone, room):
    warm_up_coach()
    person, _ = stacked_game(phone, room, SET_OR_RUN, help=True)
    person.move("take")
    person.select("KD")
    person.press("Knock with selected card")
    figure = person.dialog.locator(".prospect", has_text="if you knock").locator("b")
    automatic = figure.inner_text()
    person.dialog.get_by_role("radio", name="Deadwood 5").check()
    expect(figure).not_to_have_text(automatic)
    assert float(figure.inner_text()) < float(automatic)
    person.dialog.get_by_role("radio", name="automatic").check()
    expect(figure).to_have_text(automatic)


def test_a_table_without_help_offers_none(phone, room):
    person, _ = stacked_game(phone, room, KNOCK_FOR_FOUR)
    assert person.offered() == ["pass", "take"]
    expect(phone.get_by_role("button", name="Memory")).to_have_count(0)


def test_a_review_is_opened_and_a_mistake_is_tried_again(phone, room, axe):
    warm_up_coach()
    person, program = stacked_game(phone, room, GIN_FOR_45)
    person.move("take")
    person.discard("TC")
    program.play("resign")
    phone.get_by_role("link", name="Review this game").click()
    expect(person.dialog).to_contain_text("with 1 mistake in 2 moves", timeout=REVIEW_TIMEOUT_MS)
    expect(person.dialog.get_by_role("img", name="Chance to win")).to_be_visible()
    axe(phone)

    person.press("Try again: Hand 1, move 2")
    note = phone.get_by_role("region", name="Verdict")
    expect(note).to_contain_text("Find a better move")
    expect(phone.locator(".fan.far .card:not(.back)")).to_have_count(0)
    assert person.fits_the_screen()
    person.select("JC")
    person.action("discard").click()
    expect(note).to_contain_text(re.compile("Blunder Throwing J♣.*Better to go gin with K♦"))
    person.action("gin").click()
    expect(note).to_contain_text("Best Going gin with K♦")
    axe(phone)

    person.press("Back")
    address = note.get_by_role("link", name="Analyse").get_attribute("href")
    phone.goto(address)
    expect(phone.locator("#findings .coach-says")).to_contain_text("Go gin with K♦")
    expect(phone.locator("#findings .coach-says")).to_be_in_viewport(ratio=1)

    phone.goto("/players/" + phone.locator("html").get_attribute("data-player-id"))
    expect(phone.get_by_role("link", name="Passing up gin")).to_have_attribute("href", "/lessons/5")


def test_an_outdated_review_is_kept_until_its_player_asks_again(phone, room, axe):
    person, program = stacked_game(phone, room, GIN_FOR_45)
    person.move("take")
    program.play("resign")
    done = {"status": "done", "percent": 100, "ahead": 0, "review": review(played(GIN_ON_OFFER, "take"), 0)}
    methods = []

    def answer(route):
        methods.append(route.request.method)
        route.fulfill(json=done if "POST" in methods else done | {"outdated": True})

    phone.route("**/api/v1/tables/*/review", answer)
    phone.get_by_role("link", name="Review this game").click()
    expect(person.dialog).to_contain_text("An earlier version of the coach wrote this review.")
    assert methods == ["GET"]
    axe(phone)
    person.press("Review again")
    expect(person.dialog.get_by_role("button", name="Review again")).to_have_count(0)
    expect(person.dialog).to_contain_text("accuracy")
    assert methods == ["GET", "POST"]


def test_a_hand_is_set_out_by_tapping_or_typing(new_page, axe):
    warm_up_coach()
    page = new_page("phone", allow=["status of 422"])
    page.goto("/analysis")
    for card in ("7 of spades", "7 of hearts"):
        page.get_by_role("button", name=card).click()
    expect(page.locator(".outs")).to_have_text("7♣︎ 7♦︎")

    hand = page.get_by_role("textbox", name="Your hand")
    hand.fill("7s 7h 7d 9c 10c jc 2d 4s 5h")
    for card in ("queen of spades", "king of hearts"):
        page.get_by_role("button", name=card).click()
    expect(hand).to_have_value("7S 7H 7D 9C 10C JC 2D 4S 5H QS KH")
    page.get_by_role("textbox", name="Open pile").fill("7s")
    page.get_by_role("button", name="Analyse").click()
    expect(page.get_by_role("alert")).to_have_text("7♠ cannot be in two places.")
    page.get_by_role("textbox", name="Open pile").fill("kd qd")
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("button", name="Analyse").click()
    expect(page.locator(".ranking tbody tr")).to_have_count(11)
    expect(page.locator("#findings .coach-says")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator(".ranking tbody tr").first).to_contain_text(re.compile("Throw [KQ].*Best"))
    assert overflow_px(page) == 0
    axe(page)


def test_a_slow_first_hint_is_explained_and_waited_for(phone, room, axe):
    warm_up_coach()
    phone.clock.install()
    person, _ = stacked_game(phone, room, KNOCK_FOR_FOUR, help=True)
    held, progress = [], {"done": 3, "total": 7}
    assert phone.request.get(phone.url.partition("/table")[0] + "/preparing").json().keys() == progress.keys()
    phone.route("**/hint", lambda route: held.append(route))
    phone.route("**/preparing", lambda route: route.fulfill(json=progress))
    person.press("Hint")
    dock = phone.get_by_role("region", name="Coach")
    while not held:
        phone.wait_for_timeout(20)
    phone.clock.fast_forward(60_000)
    bar = phone.get_by_role("progressbar", name="getting its bots and coach ready")
    expect(bar).to_have_attribute("value", "3")
    assert person.fits_the_screen()
    axe(phone)
    held[0].continue_()
    expect(dock).to_contain_text("Take 3♥")
    expect(bar).to_be_hidden()
