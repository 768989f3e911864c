"""Choosing rules, saving them, and what the other player is told of them."""

import json

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached

MARKUP = "<b>Tuesday</b>"
RECORD_SHARING = "navigator.share = async (what) => { window.shared = what; }"
SENTENCES = [
    "Three games to 100 are scored at once",
    "Going gin earns no bonus.",
    "You may knock only when your deadwood is 5 or less.",
    "No card is turned up.",
    "When only two cards are left in the stock",
]


def preset(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def test_rules_are_changed_saved_and_explained_to_whoever_is_invited(new_page, axe):
    page, friend = new_page("phone", allow=["status of 409"]), new_page("phone")
    host = Person(page)
    page.add_init_script(RECORD_SHARING)
    page.goto("/")
    expect(preset(page, "Standard")).to_be_checked()
    page.get_by_text("Change the rules").click()
    expect(page.get_by_label("Game bonus", exact=True)).to_be_hidden()
    preset(page, "Oklahoma").check()
    expect(page.get_by_label("Target", exact=True)).to_have_value("150")
    expect(page.get_by_label("Knock limit")).to_be_disabled()
    expect(page.get_by_label("Knock limit")).to_have_accessible_description(
        "This cannot be changed with “Oklahoma”."
    )

    preset(page, "Hollywood").check()
    page.get_by_label("Knock limit").select_option("Knock with 5 or less")
    expect(preset(page, "Custom")).to_be_checked()
    page.get_by_label("Opening").select_option("Deal eleven cards")
    expect(page.get_by_label("Spades double")).to_be_disabled()
    page.get_by_label("Gin bonus", exact=True).fill("150")
    page.get_by_label("Last take").check()
    page.get_by_text("Change the rules").click()
    host.press("Deal")
    expect(page.get_by_text("Enter a whole number from 0 to 100.")).to_be_visible()
    page.get_by_label("Gin bonus", exact=True).fill("0")
    # The arrow keys pass through the other presets, which must not lose these rules.
    preset(page, "Custom").press("ArrowLeft")
    expect(preset(page, "Straight")).to_be_checked()
    page.keyboard.press("ArrowRight")

    host.press("Save as a preset")
    page.keyboard.type("classic\n")
    expect(page.locator("#preset-problem")).to_contain_text("Choose another name.")
    page.get_by_label("Name for these rules").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(preset(page, MARKUP)).to_be_checked()
    expect(page.get_by_role("button", name="Rename preset")).to_be_focused()
    assert overflow_px(page) == 0
    page.evaluate("scrollTo(0, 0)")
    axe(page)

    page.get_by_role("radio", name="Anyone").check()
    host.press("Open the table")
    house = table_reached(page)["view"]["terms"]["house"]
    assert [house[name] for name in ("gin_bonus", "knock_limit", "opening")] == [0, 5, "eleven"]
    expect(page.locator(".terms li")).to_contain_text(SENTENCES)
    host.press("Share…")
    shared = page.evaluate("shared.text")
    assert [sentence for sentence in SENTENCES if sentence not in shared] == []

    friend.goto("/lobby")
    friend.locator("#filter-game").select_option("Hollywood")
    expect(friend.locator("#open li")).to_contain_text("Knock with 5 or less · 2 more house rules")
    Person(friend).press("Join")
    expect(friend.locator("#sit li")).to_contain_text(SENTENCES)
    expect(friend.get_by_role("heading", name="Play by these rules?")).to_be_in_viewport()
    friend.goto(page.url)
    expect(friend.locator(".terms li")).to_contain_text(SENTENCES)

    host.press("Close the table")
    host.press("Create a table")
    expect(preset(page, MARKUP)).to_be_checked()
    host.press("Rename preset")
    page.keyboard.type("Friday\n")
    expect(preset(page, "Friday")).to_be_checked()
    host.press("Delete preset")
    expect(preset(page, "Custom")).to_be_checked()
    expect(preset(page, "Friday")).to_have_count(0)


def test_the_form_starts_from_what_earlier_versions_remembered(desktop):
    desktop.goto("/fair")
    for stored, title in [
        ({"variant": "oklahoma", "game": "money", "target": "250"}, "Oklahoma · Money Play to 250"),
        ({"target": "other"}, "Oklahoma · Money Play to 100"),
        ({"variant": "gone", "otherTarget": "75"}, "Gin · Money Play to 75"),
    ]:
        for name, value in stored.items():
            desktop.evaluate("pair => localStorage.setItem(...pair)", [f"ginrummy.{name}", json.dumps(value)])
        desktop.goto("/")
        expect(desktop.locator("#preset-hint")).to_have_text(f"{title}.")
