"""The score pad, on a phone."""

from playwright.sync_api import expect

from tests.browser.pad_keeping import enter, expect_points, press, start

LOST_CONNECTION = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket connection"]


def test_a_dispute_is_counted_from_the_cards_and_a_correction_loses_nothing(new_page, axe):
    page = new_page("phone", allow=["status of 422"])
    start(page, "Oklahoma")
    limit = page.get_by_label("Knock limit, from the upcard")
    limit.select_option(label="Ace: gin only")
    expect(page.get_by_role("button", name="Ann knocked")).to_be_hidden()
    limit.select_option(label="Limit 4")
    page.get_by_label("Spade upcard").check()
    page.reload()
    press(page, "Count the cards", "Bob")
    for card in [
        "AS",
        "2S",
        "3S",
        "7H",
        "7D",
        "7C",
        "JC",
        "QC",
        "KC",
        "5D",
        "4S",
        "5S",
        "7S",
        "9H",
        "9D",
        "9C",
        "KH",
        "QD",
        "2C",
        "3H",
    ]:
        page.locator(f"button[data-card='{card}']").click()
    press(page, "Count them")
    expect(page.locator("dialog[open]")).to_contain_text("Nobody can knock with 5: the knock limit is 4.")
    axe(page)
    for button in (".dispute-tabs > :first-child", "[data-card='5D']", "[data-card='4D']"):
        page.locator(button).click()
    press(page, "Count them")
    expect(page.locator(".dispute-hand .marked")).to_have_count(3)
    enter(page, "Enter it", then="Bob scores 42")
    expect(page.locator("#controls").get_by_label("Spade upcard")).not_to_be_checked()

    enter(page, "Ann knocked", 10, 20, then="Ann scores 10")
    page.get_by_role("button", name="Correct hand 1").evaluate("button => button.scrollIntoView()")
    page.get_by_role("button", name="Correct hand 1").click()
    press(page, "Bob went gin", 50)
    expect(page.locator("#notices .notice")).to_be_in_viewport()
    expect(page.locator("#notices")).to_contain_text("The game now ends at hand 1. The hand after it stays")
    page.get_by_role("button", name="Correct hand 1").click()
    press(page, "Bob went gin", 5)
    expect_points(page, 10, 60)


def test_entries_wait_through_a_lost_connection_and_a_reload_and_go_in_once(new_page):
    page = new_page("phone", allow=[*LOST_CONNECTION, "status of 409", "status of 422"])
    start(page)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.context.route("**/changes", lose_the_reply)
    enter(page, "Ann knocked", 1, 11, then="Waiting to be sent: 1")
    page.context.unroute_all(behavior="wait")
    page.context.route("**/changes", lambda route: route.abort())
    enter(page, "Bob went gin", 5, then="Waiting to be sent: 2")
    enter(page, "Bob went gin", 9, then="Waiting to be sent: 3")
    enter(page, "Undo", "Remove it", then="Waiting to be sent: 2")
    page.reload()
    enter(page, "Ann knocked", 2, 4, then="Waiting to be sent: 3")
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("#latest")).to_contain_text("Waiting to be sent: 3")
    page.context.unroute_all(behavior="wait")
    tab.reload()
    for each in (page, tab):
        expect(each.locator("#latest")).to_contain_text("Ann scores 2. Hand 3")
        expect_points(each, 12, 30)

    # The same hand, begun in both tabs.
    press(page, "Bob knocked", 3)
    enter(tab, "Bob knocked", 3, 23, then="Bob scores 20")
    expect_points(page, 12, 50)
    press(page, 23)
    expect(page.locator(".pad-refusal")).to_contain_text("changed on another screen")
    enter(page, "Discard it", then="Bob scores 20. Hand 4")

    # With no connection, they play on past the end.
    page.context.set_offline(True)
    enter(page, "Bob went gin", 25, "Ann went gin", 8, then="Waiting to be sent: 2")
    page.context.set_offline(False)
    expect(page.locator(".pad-refusal")).to_contain_text("Ann went gin against 8.The game is already over")
    press(page, "Discard it")
    expect(page.locator(".pad-ending")).to_contain_text("Bob wins")
    expect_points(page, 12, 100)
