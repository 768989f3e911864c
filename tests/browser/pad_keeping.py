"""Keeping score on the pad's pages."""

from playwright.sync_api import expect


def start(page, preset="Standard", stake="No stake", names=("Ann", "Bob")):
    page.goto("/pad")
    page.get_by_label("First player").fill(names[0])
    page.get_by_label("Second player").fill(names[1])
    page.get_by_role("radio", name=preset).check()
    page.get_by_label("Stake per point", exact=True).select_option(label=stake)
    press(page, "Start scoring")
    expect(page.locator("#latest")).to_contain_text("deals first")


def press(page, *names):
    """A button in the dialog if one is open, or else in the page."""
    for name in names:
        scope = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
        scope.get_by_role("button", name=str(name), exact=True).click()


def enter(page, *taps, then):
    press(page, *taps)
    expect(page.locator("#latest")).to_contain_text(then)


def expect_points(page, *points):
    expect(page.locator(".pad-points")).to_have_text([str(each) for each in points])
