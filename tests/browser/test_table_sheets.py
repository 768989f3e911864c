"""The showdown and the sheets on a small phone, and the presses that must not skip them."""

from playwright.sync_api import expect

from tests.browser.players import GIN_FOR_45, GIN_FOR_52, stacked_game

MONEY_PLAY = {"game": "money", "target": 50, "stake": 5, "buy_in": 1000}
SIZES = [{"width": 640, "height": 360}, {"width": 360, "height": 640}]


def card_widths(page):
    """The narrowest card of the near hand, sideways and upright."""
    widths = []
    for size in SIZES:
        page.set_viewport_size(size)
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        widths.append(page.locator(".fan.near .slot").first.bounding_box()["width"])
    return widths


def test_a_money_game_is_followed_to_its_final_sheet(phone, room, axe):
    person, program = stacked_game(
        phone, room, GIN_FOR_45, GIN_FOR_52, GIN_FOR_45, terms=MONEY_PLAY | {"target": 70}
    )
    in_hand = card_widths(phone)
    person.move("take", "gin")
    for shown, held in zip(card_widths(phone), in_hand, strict=True):
        assert shown >= 0.95 * held
    assert person.fits_the_screen()

    person.press("Score")
    expect(person.dialog.locator(".lane").first).to_have_text("You 45 of 70")
    expect(person.dialog.get_by_text("With bonuses")).to_be_hidden()
    person.dialog.get_by_text("Bonuses so far").click()
    expect(person.dialog.locator("tfoot td").nth(2)).to_have_text("171")
    axe(phone)
    person.press("Close")

    person.move("ready")
    program.play("ready", "take", "knock KD")
    person.move("ready")
    program.play("ready")
    person.move("take", "gin")
    phone.emulate_media(reduced_motion="no-preference")
    person.action("final").focus()
    for _ in range(4):
        phone.keyboard.down("Enter")
    phone.keyboard.up("Enter")
    phone.keyboard.press("Enter")
    expect(person.dialog.get_by_role("heading")).to_have_text("You win the game!")
    expect(phone.locator(".confetti")).to_be_attached()
    for size in SIZES:
        phone.set_viewport_size(size)
        expect(phone.locator(".scoreboard .winner")).to_contain_text("You 242 +£7.38")
        for part in phone.locator(".final :is(.scoreboard, .after-links a, .actions button)").all():
            expect(part).to_be_in_viewport(ratio=1)
    assert person.table_id in phone.url


def test_a_double_tap_or_a_held_key_does_not_answer_the_sheet_that_it_opens(phone, room):
    person, program = stacked_game(phone, room, GIN_FOR_45.replace("QC", "2H"), terms={"target": 1})
    person.move("take")
    person.select("KD")
    person.action("knock").focus()
    for _ in range(3):
        phone.keyboard.down("Enter")
    phone.keyboard.up("Enter")
    expect(person.dialog).to_contain_text("Knock?")
    assert program.table()["view"]["moves"] == ["0 take"]
    phone.keyboard.press("Enter")

    expect(person.action("final")).to_be_visible()
    # As on an iPhone, where the second tap of two also counts as a first click.
    person.action("final").evaluate("""(button) => {
      const {x, y} = button.getBoundingClientRect();
      const touch = {bubbles: true, clientX: x + 9, clientY: y + 9, detail: 1, pointerType: "touch"};
      const tap = (target) => {
        for (const type of ["pointerdown", "click"]) target.dispatchEvent(new PointerEvent(type, touch));
      };
      tap(button);
      tap(document.querySelector("dialog[open] .actions button"));
    }""")
    assert phone.locator(".final.won").is_visible()
    assert phone.locator(".confetti").count() == 0, "motion is reduced"
