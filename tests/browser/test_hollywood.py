"""One Hollywood series for stakes: played at a table, kept on the pad, and added up by `ginrummy tally`."""

import json

from playwright.sync_api import expect

from tests.browser.pad_keeping import enter, expect_points, press, start
from tests.browser.players import overflow_px, stacked_game
from tests.cli.conftest import run  # noqa: F401

TERMS = {"game": "hollywood", "stake": 5, "buy_in": 10_000}
WINS = "0:40 1:30:undercut 0:65:gin 1:20 0:50 0:55:gin"
# The knocker holds these and one more, takes the JC, and throws the KD. With the QC that is gin.
KNOCKER = "AS 2S 3S 4H 4D 4C 9C TC KD"
# The knocker's seat and tenth card, the defender's hand, and what the showdown says of the sheet.
HANDS = [
    (0, "2D", "6D 7D 8D KH QS 9S 7H 3D 2C AD", "Written in game 1."),
    (0, "9H", "5D 6D 7D 8D 6S 7S 8S AH AD 2C", "Written in game 1."),
    (0, "QC", "6D 7D 8D 6S 7S 8S KH QH KS JS", "Written in games 1 and 2. You win game 1."),
    (1, "5H", "6D 7D 8D 6S 7S 8S KH QH 3D 2C", "Written in game 2."),
    (0, "AH", "6D 7D 8D KH QS JS 9H 7H 3D 2C", "Written in games 2 and 3. You win game 2."),
    (0, "QC", "5D 6D 7D 8D 6S 7S 8S KH QH KS", "Written in game 3. You win game 3."),
]
SHEET = [
    "Hand 1|40|||||",
    "Hand 2||30||||",
    "Hand 3|105, wins the game||65|||",
    "Hand 4||||20||",
    "Hand 5|||115, wins the game||50|",
    "Hand 6|||||105, wins the game|",
    "Game points|105|30|115|20|105|–",
    "Shutout bonus|–|–|–|–|105|–",
    "Game bonus|100|–|100|–|100|–",
    "Line bonus|50|25|50|25|50|–",
    "Total|255|55|265|45|360|0",
]


def sheet_rows(scope):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join('|'))"
    return scope.locator(".side-by-side tbody tr").evaluate_all(cells)


def tally(run, *flags):  # noqa: F811
    return run("tally", WINS, "--terms", json.dumps(TERMS), *flags, "--json").json[0]


def deck_for(number, knocker, tenth, defender):
    """Seat 0 is the non-dealer in the even hands."""
    hands = [f"{KNOCKER} {tenth}", defender]
    return " ".join([*(hands if knocker == number % 2 else reversed(hands)), "JC"])


def play_at_a_table(page, room, axe, tallied):
    decks = [deck_for(number, *hand[:3]) for number, hand in enumerate(HANDS)]
    ann, bob = stacked_game(page, room, *decks, terms=TERMS)
    for number, (knocker, tenth, _, written) in enumerate(HANDS):
        if number:
            ann.move("ready")
            bob.play("ready")
        if knocker == 1:
            bob.play("take", "knock KD")
        else:
            if number % 2:
                bob.play("pass")
            ann.move("take")
            ann.select("KD")
            ann.move("gin" if tenth == "QC" else "knock")
        expect(page.locator(".written")).to_have_text(written)
        assert ann.fits_the_screen()

    ann.press("Final score")
    expect(ann.dialog.locator("h2")).to_have_text("You win the series!")
    expect(ann.dialog.locator(".series-sum b")).to_have_text([str(total) for total in tallied["totals"]])
    assert sheet_rows(ann.dialog) == SHEET
    assert ann.dialog.locator(".sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    axe(page)
    take_home = [f"£{pence / 100:.2f}" for pence in tallied["payout"]]
    expect(ann.dialog.get_by_role("row", name="Take home").locator("td")).to_have_text(take_home)
    balances = [page.request.get("/api/v1/me").json()["balance"], bob.client.ok("GET", "/me")["balance"]]
    assert balances == [100_000 - TERMS["buy_in"] + pence for pence in tallied["payout"]]


def test_the_table_the_pad_and_tally_agree_on_a_series(new_page, room, axe, run):  # noqa: F811
    play_at_a_table(new_page("phone"), room, axe, tally(run))

    page, watcher = new_page("phone"), new_page("phone")
    start(page, "Hollywood", "£0.05 a point", ("Ann", "<b>Bob"))
    enter(page, "Swap", then="<b>Bob deals first")
    press(page, "Watch on another phone")
    watcher.goto(page.get_by_label("Link to this sheet", exact=True).input_value())
    press(page, "Close")

    enter(page, "Ann knocked", 2, 42, then="Ann scores 40")
    enter(page, "Ann knocked", 9, 4, then="Undercut! <b>Bob scores 30")
    expect_points(watcher, 40, 30)
    expect(watcher.locator("#controls button, #latest button, #paper button")).to_have_count(0)
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert overflow_px(page) == 0
    axe(page)
    press(page, "Ann went gin")
    axe(page)
    page.get_by_role("button", name="40", exact=True).dblclick()
    expect(page.locator("#latest")).to_contain_text("Gin! Ann scores 65")
    enter(page, "<b>Bob knocked", 5, 25, then="scores 20")
    enter(page, "Void hand", then="Void hand")
    enter(page, "Ann knocked", 1, 15, then="Ann scores 14")
    enter(page, "Undo", "Remove it", then="Void hand")
    enter(page, "Undo", "Remove it", then="scores 20")
    page.reload()
    enter(page, "Ann knocked", 1, 51, then="Ann scores 50")
    enter(page, "Ann went gin", 30, then="Ann scores 55")

    tallied = tally(run, "--rake-percent", 0)
    owed = f"<b>Bob owes Ann £{(tallied['payout'][0] - 10_000) / 100:.2f}."
    for each in (page, watcher):
        expect_points(each, *tallied["totals"])
        assert sheet_rows(each) == SHEET
        expect(each.locator(".pad-owed")).to_have_text(owed)
    assert overflow_px(page) == 0
    axe(page)

    page.goto("/pad")
    expect(page.locator("#pairs")).to_contain_text("Ann leads 1–0 in games. Ann is £39.00 up.")
    axe(page)
    page.set_viewport_size({"width": 1120, "height": 800})
    brand, links = (page.locator(f".site-header {part}").bounding_box() for part in (".brand > bdi", "nav"))
    assert brand["x"] + brand["width"] < links["x"]
    page.get_by_role("button", name="Next game").click()
    expect_points(page, 0, 0)
    watcher.get_by_role("link", name="Go to the next game").click()
    expect(watcher).to_have_url(page.url)
