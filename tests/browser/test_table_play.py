"""Playing a turn: tapping, dragging, the keyboard, and what the table says meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import CORNER, PLAIN, Person, play_on, stacked_game, watch
from tests.support.serving import Client


@pytest.mark.parametrize(
    ("screen", "terms"), [("phone", {"variant": "oklahoma"}), ("desktop", {"game": "classic"})]
)
def test_a_whole_game_against_a_bot(new_page, axe, screen, terms):
    person = Person(new_page(screen)).open_table("bot:club", {**terms, "target": 10})
    page = person.page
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


def test_all_eleven_cards_and_the_piles_are_easy_to_hit_on_a_small_phone(phone, room):
    person, _ = stacked_game(phone, room, PLAIN)
    person.move("take")
    for width, height in [(360, 740), (360, 560), (740, 360), (640, 300)]:
        phone.set_viewport_size({"width": width, "height": height})
        phone.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        widths = phone.locator(".fan.near .slot, .heap").evaluate_all("""cards => cards.map((card) => {
          const {left, top, width, height} = card.getBoundingClientRect();
          const middle = top + height / 2;
          const hits = Array.from({length: width}, (_, x) => document.elementFromPoint(left + x, middle));
          return hits.filter((hit) => card.contains(hit)).length;
        })""")
        assert len(widths) == 13
        assert min(widths) >= 40, (width, height)
        assert person.fits_the_screen(), (width, height)


def test_the_opening_and_a_turn_are_told_as_they_happen(phone, room):
    cuts = watch(phone, ".cut .deals")
    person, program = stacked_game(phone, room, PLAIN, terms={"variant": "oklahoma"})
    assert cuts() == [f"{program.table()['seats'][1]['name']} deals"]
    expect(person.news).to_contain_text("You cut a king to a 2.")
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
    expect(phone.locator(".board [role=log]")).to_contain_text("You drew the queen of hearts.")


def test_no_single_tap_and_no_double_tap_discards(phone, room):
    person, program = stacked_game(phone, room, PLAIN)
    person.move("take")
    phone.locator(".pile.open").tap(force=True)
    person.card("KS").dblclick(position=CORNER)
    person.action("discard").tap()
    expect(person.news).to_have_text("Select a card first, then press Discard.")
    person.card("9S").tap(position=CORNER)
    person.action("discard").tap()
    expect(person.news).to_have_text("You just took the 9♠︎, so choose another card.")
    assert program.table()["view"]["moves"] == ["0 take"]

    person.select("KS")
    phone.locator(".pile.open").tap()
    expect(person.news).to_contain_text("discarded K♠︎")


def test_cards_sort_and_a_dragged_order_survives_a_reload(desktop, room):
    person, program = stacked_game(desktop, room, PLAIN)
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
    program.play("draw", "discard KC")
    person.move("take")
    assert person.cards() == "KS 2H 4C 5C 6C 8S 8H 8D QD 9S KC", "each new card goes last, and stays there"
    desktop.reload()
    expect(person.hand).to_have_count(11)
    assert person.cards().endswith("QD 9S KC")


def test_the_last_turn_warns_and_a_void_hand_is_dealt_again(phone, room):
    person, program = stacked_game(phone, room, PLAIN)
    hands = [Client(room.url, phone.context.cookies()[0]["value"]), program.client]
    for client in hands:
        client.move(client.table(person.table_id), "pass")
    for turn in range(28):
        client = hands[turn % 2]
        table = client.move(client.table(person.table_id), "draw")
        client.move(table, f"discard {table['deal']['drawn']}")
    expect(phone.get_by_role("button", name="Stock, 3 cards")).to_be_visible()
    person.move("draw")
    expect(person.prompt).to_contain_text("Last turn")
    person.discard("KS")
    expect(person.news).to_have_text("No score: the hand is void, as the stock ran out.")
    person.move("ready")
    program.play("ready")
    expect(person.action("pass")).to_be_visible()
