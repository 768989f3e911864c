"""The replay viewer."""

import json

from playwright.sync_api import expect

import ginrummy
from tests.browser.players import GIN_FOR_45, GIN_FOR_52, stacked_game


def test_a_finished_game_is_stepped_through_with_both_hands_open(phone, room, axe):
    person, program = stacked_game(phone, room, GIN_FOR_45, GIN_FOR_52, terms={"target": 50})
    person.move("take", "gin", "ready")
    program.play("ready", "take", "knock KD")
    person.press("Final score")
    phone.get_by_role("link", name="Replay this game").click()

    expect(phone.locator(".open-hands .fan .card:not(.back)")).to_have_count(20)
    assert person.cards("far") == "5D 6D 7D 8D 6S 7S 8S 9S QH KH"
    expect(phone.locator(".warnings")).to_have_text("2 deals of this game failed the fairness check.")
    assert person.fits_the_screen()
    axe(phone)
    person.press("Next move")
    expect(person.news).to_have_text("You took the Q♣︎.")
    expect(person.card("QC")).to_contain_text("New")
    phone.keyboard.press("ArrowRight")
    expect(phone.locator(".sum h2")).to_have_text("Gin! You score 45 points")
    person.press("Next move")
    expect(phone.get_by_label("Hand", exact=True)).to_have_value("1")
    phone.get_by_label("Move", exact=True).fill("2")
    phone.reload()
    expect(person.prompt).to_contain_text("wins the game.")

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Record").click()
    assert ginrummy.replay(json.loads(download.value.path().read_text())).result.totals == (45, 52)
