"""Shortcuts work in any alphabet, and wherever the last click left the focus."""

from playwright.sync_api import expect

from tests.browser.players import PLAIN, Person, stacked_game


def press(page, key, code):
    """Playwright's own keyboard is American."""
    session = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def test_at_a_table_and_in_its_replay(desktop, room):
    person, program = stacked_game(desktop, room, PLAIN, help=True)
    chat = desktop.get_by_role("textbox", name="Message")
    chat.press("p")
    desktop.locator(".table-bar h1").click()
    person.press("Memory")
    press(desktop, "е", "KeyT")
    expect(person.hand).to_have_count(11)
    person.press("Memory")
    desktop.keyboard.press("End")
    press(desktop, "δ", "KeyD")
    expect(person.hand).to_have_count(10)
    assert program.table()["view"]["moves"] == ["0 take", "0 discard KS"]
    expect(chat).to_have_value("p")

    program.play("resign")
    desktop.goto(f"/replay/{person.table_id}")
    slider = desktop.get_by_label("Move", exact=True)
    person.press("Next move")
    expect(slider).to_have_value("1")
    desktop.locator(".table-bar h1").click()
    desktop.keyboard.press("ArrowLeft")
    expect(slider).to_have_value("0")
    slider.press("ArrowRight")
    expect(slider).to_have_value("1")
    expect(person.hand).to_have_count(11)
    press(desktop, "к", "KeyR")
    expect(desktop.locator(".board [role=log] p").last).to_contain_text("Stock: 31.")


def test_in_a_lesson(desktop):
    person = Person(desktop)
    desktop.goto("/lessons/first-game")
    expect(person.hand).to_have_count(10)
    desktop.locator(".table-bar a").first.focus()
    key = desktop.locator(".moves button").last.get_attribute("aria-keyshortcuts")
    press(desktop, "ж", f"Key{key.upper()}")
    desktop.wait_for_url("**#2")
