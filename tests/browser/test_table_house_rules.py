"""The house rules that change how a hand is played, and counting for oneself."""

from playwright.sync_api import expect

from tests.browser.players import GIN_FOR_45, Person, Program, stacked_game
from tests.support import last_take


def turn_off(person, *settings):
    person.press("Menu")
    for name in settings:
        person.dialog.get_by_label(name).uncheck()
    person.press("Close")


def test_a_hand_with_no_upcard_is_played_to_the_last_take(phone, room, axe):
    deck = last_take.deck_for(last_take.CAN_KNOCK)
    room.stack(" ".join(deck))
    person = Person(phone).open_table(terms=last_take.TERMS)
    program = Program(room, person.table_id)
    expect(person.prompt).to_have_text("You have eleven cards: discard one.")
    expect(person.hand).to_have_count(11)
    expect(phone.get_by_role("button", name="Open pile, empty")).to_be_visible()
    expect(phone.locator(".figures")).to_contain_text("Limit 5")
    assert person.fits_the_screen()
    person.discard(last_take.ELEVENTH)

    address, path, seq = phone.url, f"/tables/{person.table_id}/moves", program.table()["seq"]
    phone.goto("about:blank")
    for seat, move in last_take.moves_to_the_last_discard(deck)[1:]:
        if seat == 0:
            seq = phone.request.post(f"/api/v1{path}", data={"seq": seq, "move": move}).json()["seq"]
        else:
            seq = program.client.ok("POST", path, seq=seq, move=move)["seq"]
    phone.goto(address)
    program.play(f"discard {last_take.LAST}")
    expect(person.prompt).to_contain_text("Last chance: take the")
    assert person.offered() == ["pass", "take"]
    person.move("take")
    assert person.offered() == ["knock"]
    person.select("3D")
    person.action("knock").click()
    expect(person.news).to_have_text("That leaves 10 deadwood, and the limit is 5. Choose another card.")
    phone.locator(".pile.open").click(force=True)
    expect(person.news).to_have_text("You took the last discard, so you have to knock.")
    axe(phone)
    person.select("KD")
    person.move("knock")
    expect(phone.locator(".sum h2")).to_have_text("You score 28 points")


def test_a_player_who_counts_for_themselves_is_told_nothing_until_they_knock(phone, room, axe):
    terms = {"game": "classic", "house": {"extra_boxes": True}}
    person, _ = stacked_game(phone, room, GIN_FOR_45, terms=terms)
    turn_off(person, "Count my deadwood")
    expect(phone.locator(".deadwood")).to_be_hidden()
    expect(phone.locator(".fan.near .caption.meld")).to_have_count(3)
    turn_off(person, "Group my melds")
    phone.reload()
    person.move("take")
    phone.keyboard.press("r")
    expect(phone.get_by_role("log")).to_contain_text("Your hand: ")

    def shown_with(card):
        person.select(card)
        return phone.locator(".moves button, .pile").evaluate_all(
            "all => all.map(part => [part.dataset.action, part.className, part.ariaDisabled])"
        )

    assert shown_with("KD") == shown_with("4H")
    assert person.offered() == ["discard", "knock"]
    told = person.board.aria_snapshot().lower()
    words = ("deadwood", "leaves", "can knock", "gin", ", set", ", run", "meld")
    assert [word for word in words if word in told] == []
    expect(phone.locator(".melded, .caption.meld")).to_have_count(0)
    assert person.fits_the_screen()
    axe(phone)
    person.action("discard").click()
    expect(person.news).to_have_text("At this table, a player who can go gin must.")
    person.select("KD")
    person.move("knock")
    expect(phone.locator(".sum h2")).to_have_text("Gin! You score 45 points")
    expect(phone.locator(".written")).to_have_text("It earns 2 extra boxes.")
