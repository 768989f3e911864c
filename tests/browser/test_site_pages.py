"""The pages to read, and the frame around them."""

import pytest
from playwright.sync_api import expect

from ginrummy.web.pages.learn import TOPICS
from tests.browser.players import overflow_px

PAGES = ["/learn", *(f"/learn/{topic}" for topic in TOPICS), "/fair", "/api", "/no-such-page"]
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})"
RED, BLUE = "rgb(196, 22, 42)", "rgb(17, 82, 196)"


@pytest.mark.parametrize(("screen", "paths"), [("phone", PAGES), ("desktop", ["/learn/scoring", "/fair"])])
def test_pages_fit_the_screen_and_are_accessible(new_page, axe, screen, paths):
    page = new_page(screen, allow=["/no-such-page"])
    for path in paths:
        page.goto(path)
        page.evaluate("document.querySelector('details')?.toggleAttribute('open')")
        assert overflow_px(page) == 0, path
        axe(page)


def test_the_pack_is_drawn(phone):
    phone.goto("/learn/card-values")
    phone.wait_for_function(
        "() => [...document.querySelectorAll('.card use')].every(use => use.getBBox().width > 190)"
    )
    assert phone.locator(".values .card").count() == 13


def test_hollywood_is_worked_out_on_a_score_sheet(phone):
    phone.goto("/learn/hollywood")
    expect(phone.locator(".game-totals td")).to_have_text(["255", "55", "265", "45", "360", "0"])


def test_a_phone_reaches_the_other_pages_through_the_menu(phone):
    phone.goto("/learn")
    pad = phone.get_by_role("link", name="Score pad")
    expect(pad).to_be_hidden()
    phone.get_by_role("button", name="More").tap()
    expect(pad).to_be_visible()
    phone.keyboard.press("Escape")
    expect(pad).to_be_hidden()
    tabs = phone.get_by_role("navigation", name="Learn")
    for name in ("Lessons", "Analysis", "How to play"):
        tabs.get_by_role("link", name=name).tap()
        expect(phone.get_by_role("heading", level=1)).to_have_text(name)
        expect(tabs.locator("[aria-current]")).to_have_text(name)


@pytest.mark.parametrize(("script", "after_reload"), [("", BLUE), (NO_STORAGE, RED)])
def test_the_four_colour_pack_works_and_is_remembered_where_it_can_be(desktop, script, after_reload):
    desktop.add_init_script(script or "0")
    desktop.goto("/learn/melds")
    diamond = desktop.locator(".card.suit-D").first
    expect(diamond).to_have_css("color", RED)
    desktop.get_by_text("Display", exact=True).click()
    desktop.get_by_label("Four-colour pack").check()
    expect(diamond).to_have_css("color", BLUE)
    desktop.reload()
    expect(diamond).to_have_css("color", after_reload)
