"""Playing a turn: tapping, dragging, the keyboard, and what the table says meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import CORNER, Person, play_on, stacked_game

# Seat 0's ten, seat 1's ten, the upcard, and the top of the stock.
PLAIN = "4C 5C 6C 8H 8D 8S JD QD 2H KS  7C 8C 3S 3H 3D 9H TH KC 5D AS  9S  QH KD 4D"


@pytest.mark.parametrize(
    ("screen", "terms"), [("phone", {"variant": "oklahoma"}), ("desktop", {"game": "classic"})]
)
def test_a_whole_game_against_a_bot(new_page, axe, screen, terms):
    person = Person(new_page(screen)).open_table("bot:club", {**terms, "target": 10})
    page = person.page
    expect(page.get_by_text("The lower card deals")).to_be_visible()
    play_on(person, until="discard")
    assert person.fits_the_screen()
    axe(page)

    play_on(person)
    assert person.fits_the_screen()
    axe(page)
    expect(page.get_by_role("button", name="Verified")).to_be_visible()
    person.press("Final score")
    totals = page.request.get(f"/api/v1/tables/{person.table_id}").json()["result"]["totals"]
    expect(person.dialog.locator("tfoot").first.locator("td")).to_have_text([str(total) for total in totals])
    if terms.get("game") == "classic":
        lines = ["Game points", "Shutout bonus", "Game bonus", "Line bonus"]
        expect(person.dialog.locator("tbody").first.locator("th")).to_have_text(lines)
    axe(page)

    person.press("Play again")
    expect(person.hand).to_have_count(10)
    expect(page.locator(".plate-score")).to_have_text(["Score 0", "Score 0"])
    assert person.table_id not in page.url


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_all_eleven_cards_are_easy_to_hit_on_a_small_phone(new_page, room, screen):
    person, _ = stacked_game(new_page(screen), room, PLAIN)
    person.move("take")
    widths = person.hand.evaluate_all("""cards => cards.map((card) => {
      const {left, top, width, height} = card.getBoundingClientRect();
      const middle = top + height / 2;
      const hits = Array.from({length: width}, (_, x) => document.elementFromPoint(left + x, middle));
      return hits.filter((hit) => card.contains(hit)).length;
    })""")
    assert len(widths) == 11
    assert min(widths) >= 40
    assert person.fits_the_screen()


def test_the_opening_and_a_turn_are_told_as_they_happen(phone, room):
    person, program = stacked_game(phone, room, PLAIN, terms={"variant": "oklahoma"})
    expect(person.news).to_contain_text("You cut K♦︎ to 2♣︎")
    expect(phone.locator(".felt-note.limit")).to_have_text("Knock limit9set by 9♠︎")
    person.move("pass")
    expect(person.prompt).to_contain_text("may take the 9♠︎ or pass")
    program.play("pass")
    expect(person.prompt).to_have_text("Your turn: draw from the stock.")
    assert person.offered() == ["draw"]

    person.action("draw").dblclick()
    expect(person.news).to_have_text("You drew the Q♥︎.")
    expect(person.card("QH")).to_contain_text("New")
    expect(phone.locator(".deadwood")).to_have_text("Deadwood 42")
    person.select("QH")
    expect(phone.locator(".deadwood")).to_have_text("Leaves 32")
    assert program.table()["view"]["stock"] == 30

    person.move("discard")
    program.play("take", "discard KC")
    expect(person.news).to_contain_text("took your Q♥︎ and discarded K♣︎.")
    expect(phone.locator('.fan.far [data-key="QH"]')).to_contain_text("Took")
    expect(phone.locator(".board [role=log]")).to_contain_text("took your queen of hearts")


def test_no_single_tap_and_no_double_tap_discards(phone, room):
    person, program = stacked_game(phone, room, PLAIN)
    person.move("take")
    phone.locator(".pile.open").tap(force=True)
    person.card("KS").dblclick(position=CORNER)
    person.action("discard").tap()
    expect(person.news).to_have_text("Select a card first, then press Discard.")
    person.select("9S")
    person.action("discard").tap()
    expect(person.news).to_have_text("You just took the 9♠︎, so choose another card.")
    assert program.table()["view"]["moves"] == ["0 take"]

    person.select("KS")
    phone.locator(".pile.open").tap()
    expect(person.news).to_contain_text("discarded K♠︎")


def test_cards_sort_and_a_dragged_order_survives_a_reload(desktop, room):
    person, _ = stacked_game(desktop, room, PLAIN)
    assert person.cards() == "8S 8H 8D 4C 5C 6C 2H JD QD KS"
    person.press("Sort")
    assert person.cards() == "8S KS 2H 8H 4C 5C 6C 8D JD QD"
    person.press("Sort")
    assert person.cards() == "2H 4C 5C 6C 8S 8H 8D JD QD KS"

    person.card("KS").drag_to(person.card("2H"), target_position=CORNER)
    desktop.locator(".pile.open").drag_to(person.card("8S"), target_position=CORNER)
    expect(person.hand).to_have_count(11)
    desktop.reload()
    expect(person.hand).to_have_count(11)
    assert person.cards() == "KS 2H 4C 5C 6C 8S 8H 8D JD QD 9S"

    person.card("JD").drag_to(desktop.locator(".pile.open"), source_position=CORNER, force=True)
    expect(person.news).to_contain_text("discarded J♦︎")


def test_a_hand_is_played_with_the_keyboard_alone(desktop, room):
    person, program = stacked_game(desktop, room, PLAIN)
    keys = desktop.keyboard
    keys.press("t")
    expect(person.hand).to_have_count(11)
    keys.press("End")
    expect(person.card("KS")).to_be_focused()
    expect(person.card("KS")).to_have_accessible_name("king of spades, leaves 31")
    keys.press("Shift+ArrowLeft")
    assert person.cards().endswith("KS QD")
    keys.press("d")
    expect(person.hand).to_have_count(10)
    program.play("draw", "discard KC")
    expect(person.action("draw")).to_be_visible()

    person.action("draw").press("Enter")
    expect(person.card("KD")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(person.card("9S")).to_have_attribute("aria-pressed", "true")
    keys.press("k")
    expect(person.dialog).to_be_visible()
    keys.press("Enter")
    expect(desktop.locator(".board [role=log]")).to_contain_text("You score 33 points.")


def test_cards_travel_unless_motion_is_reduced(new_page, room):
    count_flights = """window.flights = 0;
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        window.flights += this.dataset.key === "KC";
        return animate.apply(this, how);
      };"""
    flights = {}
    for motion in ("no-preference", "reduce"):
        page = new_page("phone", reduced_motion=motion)
        page.add_init_script(count_flights)
        person, program = stacked_game(page, room, PLAIN)
        person.move("pass")
        program.play("take", "discard KC")
        expect(person.action("draw")).to_be_visible()
        flights[motion] = page.evaluate("window.flights")
    assert flights["no-preference"] > flights["reduce"] == 0
