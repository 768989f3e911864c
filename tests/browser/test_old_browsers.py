"""A browser that is too old is told so. Chromium stands in for each, with a feature taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px

OLD_BROWSERS = {
    "no modules": "delete HTMLScriptElement.prototype.noModule; delete window.CSS; delete window.matchMedia",
    "iOS 15": "delete Array.prototype.toSorted",
    "iOS 16.3": "const real = matchMedia; window.matchMedia = (query) => real(query.replace('>=', '?'))",
    "Firefox 115": "CSS.supports = (condition) => !condition.includes(':has')",
}


@pytest.mark.parametrize("name", OLD_BROWSERS)
def test_every_page_says_so_and_runs_no_script(new_page, axe, name):
    page = new_page("phone", allow=["Content Security Policy"])
    page.add_init_script(OLD_BROWSERS[name])
    calls = []
    page.on("websocket", calls.append)
    page.on("request", lambda request: "/api/" in request.url and calls.append(request))
    table = f"/table/{Person(page).open_table('bot:club').table_id}"
    paths = ["/lobby", "/lessons/first-game", "/analysis", "/register", "/"] if name == "iOS 15" else []
    for path in [table, *paths]:
        assert page.goto(path).ok
        notice = page.get_by_text("This browser is too old")
        expect(notice).to_be_in_viewport()
        notice.click(trial=True)
        assert overflow_px(page) == 0
    assert calls == []
    if paths:
        axe(page)


def test_a_recent_browser_is_told_nothing(phone):
    phone.goto("/")
    expect(phone.get_by_role("button", name="Play now")).to_be_enabled()
    expect(phone.get_by_text("This browser is too old")).to_be_hidden()
