"""The table by keyboard and screen reader, and with motion reduced."""

from playwright.sync_api import expect

from tests.browser.players import PLAIN, stacked_game


def test_a_hand_is_played_with_the_keyboard_alone(desktop, room):
    person, program = stacked_game(desktop, room, PLAIN)
    keys = desktop.keyboard
    voice = desktop.locator(".board [role=log] p").last
    expect(voice).to_contain_text("Meld: 4 of clubs, 5 of clubs, 6 of clubs.")
    expect(voice).to_contain_text("Knock limit 10. Your turn: take the 9 of spades or pass.")
    keys.press("t")
    expect(person.hand).to_have_count(11)
    keys.press("End")
    expect(person.card("KS")).to_be_focused()
    expect(person.card("KS")).to_have_accessible_name("king of spades, Deadwood, leaves 31")
    keys.press("Shift+ArrowLeft")
    assert person.cards().endswith("KS QD")
    keys.press("d")
    expect(person.hand).to_have_count(10)
    program.play("draw", "discard KC")
    expect(person.action("draw")).to_be_visible()

    expect(voice).to_contain_text("drew, then discarded king of clubs.")
    keys.press("r")
    expect(voice).to_contain_text("Open pile: king of clubs. Stock: 30. Score: You 0,")

    person.action("draw").press("Enter")
    expect(person.card("KD")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(person.card("9S")).to_have_attribute("aria-pressed", "true")
    keys.press("k")
    expect(person.dialog).to_be_visible()
    keys.press("Enter")
    expect(voice).to_contain_text("You score 33 points.")
    keys.press("n")
    expect(voice).to_contain_text("Waiting for")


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
