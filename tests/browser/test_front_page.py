"""The front page, and the form that opens a table."""

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached


def test_one_click_deals_a_hand_and_the_game_can_be_resumed(phone, axe):
    phone.goto("/")
    expect(phone.get_by_role("radio", name="Club")).to_be_checked()
    assert overflow_px(phone) == 0
    axe(phone)
    phone.get_by_role("button", name="Play now").dblclick()
    expect(Person(phone).hand).to_have_count(10)
    table = phone.url
    phone.get_by_role("link", name="front page").click()
    phone.get_by_role("link", name="Resume").click()
    expect(phone).to_have_url(table)


def test_the_form_opens_the_table_that_it_shows_and_remembers_the_game(desktop):
    desktop.goto("/")
    desktop.get_by_role("radio", name="Simple").check()
    desktop.get_by_text("Change the rules").click()
    desktop.get_by_label("Variant").select_option("Oklahoma")
    desktop.get_by_label("Game type").select_option("Classic")
    desktop.get_by_label("Target").select_option("Another…")
    desktop.get_by_label("Points to reach").fill("75")
    desktop.get_by_label("Gin bonus", exact=True).fill("20")
    desktop.get_by_label("Must go gin").uncheck()
    Person(desktop).press("Deal")

    table = table_reached(desktop)
    terms = table["view"]["terms"]
    assert (terms["variant"], terms["game"], terms["target"]) == ("oklahoma", "classic", 75)
    assert [terms["house"][rule] for rule in ("gin_bonus", "big_gin", "must_gin")] == [20, True, False]
    assert (table["seats"][1]["bot"], table["options"]["clock"]) == ("simple", "untimed")
    desktop.goto("/")
    expect(desktop.get_by_role("radio", name="Simple")).to_be_checked()
    expect(desktop.get_by_label("Variant")).to_have_value("oklahoma")
    expect(desktop.get_by_label("Gin bonus", exact=True)).to_have_value("20")


def test_a_stake_shows_its_risk_before_sitting_and_too_little_money_is_explained(phone, axe):
    phone.request.post("/api/v1/guests")
    phone.goto("/")
    phone.get_by_text("Change the rules").click()
    phone.get_by_label("Game type").select_option("Money Play")
    phone.get_by_label("Play for a stake").check()
    risk = phone.locator(".risk dd")
    expect(risk).to_have_text(["£10.00", "£9.00", "£10.00", "10%"])
    phone.get_by_label("Buy-in").fill("2,000")
    expect(phone.get_by_text("this table needs £2,000.00, and you have £1,000.00")).to_be_visible()
    axe(phone)

    phone.get_by_label("Stake per point").fill("20p")
    phone.get_by_label("Buy-in").fill("40")
    expect(risk).to_have_text(["£40.00", "£37.00", "£40.00", "7.5%"])
    Person(phone).press("Deal")
    terms = table_reached(phone)["view"]["terms"]
    assert (terms["stake"], terms["buy_in"]) == (20, 4000)
