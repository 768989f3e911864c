"""Money at the table."""

import re

from playwright.sync_api import expect

from ginrummy.money.rates import bundled_rates
from tests.browser.players import Person, stacked_game

GIN_ON_THE_UPCARD = "AS 2S 3S 4H 4D 4C 9C TC JC KD"
GIN_FOR_45 = f"{GIN_ON_THE_UPCARD}  5D 6D 7D 8D 6S 7S 8S 9S QH KH  QC"
GIN_FOR_52 = f"{GIN_ON_THE_UPCARD}  5D 6D 7D 8D 6S 7S 8S 7H QH KH  QC"


def rows(person):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join(' | '))"
    return person.dialog.locator(".sheet-body > table tr:not(thead *)").evaluate_all(cells)


def test_pounds_and_yen_play_the_worked_example_of_money_play_to_its_statement(new_page, room, axe):
    room.stack(GIN_FOR_45, GIN_FOR_52)
    terms = {"game": "money", "target": 50, "stake": 5, "buy_in": 1000}
    yen = Person(new_page("desktop", locale="ja-JP")).open_table(terms=terms)
    pounds = Person(new_page("phone"))
    pounds.page.goto(yen.page.url)
    expect(pounds.page.locator(".terms")).to_contain_text("Win £9.00 or lose £10.00")
    pounds.press("Sit down")

    yen.move("take", "gin", "ready")
    pounds.move("ready")
    expect(pounds.page.locator(".worth")).to_have_text("As it stands −£8.55")
    pounds.move("take", "gin")
    for person in (pounds, yen):
        person.press("Final score")

    assert rows(pounds) == [
        "Rounds won | 1 | 1",
        "Game points | 52 | 45",
        "Line bonus | 25 | 25",
        "Target bonus | 100 | 0",
        "Zero-point bonus | 0 | 0",
        "Total | 178 | 71",
        "Difference, 178 − 71 | 107 points",
        "At £0.05 a point | £5.35",
        "Stop loss of £10.00, not reached | £5.35",
        "Buy-in | £10.00 | £10.00",
        "Won or lost | +£5.35 | −£5.35",
        "Rake, 10% | −£0.54 | –",
        "Take home | £14.81 | £4.65",
    ]
    axe(pounds.page)
    per_pound = bundled_rates().per_pound("JPY")
    owed, rake, lost, won = (f"￥{round(pence * per_pound / 100):,}" for pence in (535, 54, 465, 1481))
    assert re.fullmatch(rf"At ￥\d+\.\d+ a point \| {owed}", rows(yen)[7])
    assert f"Rake, 10% | – | −{rake}" in rows(yen)
    assert rows(yen)[-1] == f"Take home | {lost} | {won}"
    expect(yen.dialog).to_contain_text("you take home £4.65")
    balances = [person.page.request.get("/api/v1/me").json()["balance"] for person in (pounds, yen)]
    assert balances == [100_481, 99_465]


def test_purses_follow_each_deal_and_leaving_between_deals_is_free(phone, room):
    person, _ = stacked_game(phone, room, GIN_FOR_45, terms={"game": "purse", "stake": 10, "buy_in": 1000})
    assert "leave" not in person.offered()
    person.move("take", "gin")
    expect(phone.locator(".plate-money")).to_have_text(["Purse £5.50", "Purse £14.27"])
    assert person.fits_the_screen()
    phone.keyboard.press("Escape")  # Redraws, with nothing resized.
    caption = phone.locator(".fan.near .caption").last.bounding_box()
    assert caption["y"] + caption["height"] <= person.prompt.bounding_box()["y"] + 1
    person.move("leave")
    expect(person.dialog).to_contain_text("You left the table.")
    assert rows(person)[-2:] == ["Take home | £14.27 | £5.50", "1. You win 45 | £4.50 | £0.23"]


def test_resigning_says_its_cost_and_asks_first(phone, room):
    person, program = stacked_game(phone, room, GIN_FOR_45, terms={"stake": 500})
    for answer in ("Keep playing", "Resign"):
        assert program.table()["status"] == "playing"
        person.press("Menu")
        person.press("Resign…")
        expect(person.dialog).to_contain_text("You lose the game. It costs you £5.00.")
        person.press(answer)
    expect(person.dialog).to_contain_text("You resigned.")
    assert rows(person)[-1] == "Take home | £0.00 | £9.50"
