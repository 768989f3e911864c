"""The wallet, the choice of currency, typed amounts and the rake page."""

from playwright.sync_api import expect

from ginrummy.money.display import Display
from ginrummy.money.rates import bundled_rates
from tests.browser.players import overflow_px

YEN = Display(bundled_rates(), "JPY", "en-GB")


def post(page, path, **body):
    reply = page.request.post(f"/api/v1{path}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def play(page, opponent, stake, *moves):
    table = post(page, "/tables", terms={"stake": stake}, opponent=opponent)
    for move in moves:
        table = post(page, f"/tables/{table['id']}/moves", seq=table["seq"], move=move)
    return table["id"]


def test_a_broke_player_tops_up_reads_the_history_and_changes_currency(phone, axe):
    post(phone, "/guests")
    for _ in range(10):
        play(phone, "invite", 500, "resign")
    lost = play(phone, "bot:simple", 99_500, "ready", "resign")
    phone.goto("/wallet")
    expect(phone.locator("main")).to_contain_text("This is play money")
    expect(phone.locator(".balance")).to_have_text("£5.00")
    expect(phone.get_by_role("link", name="Match Play against Simple bot")).to_have_attribute(
        "href", f"/table/{lost}"
    )
    axe(phone)

    phone.get_by_role("button", name="Take a free £100.00").tap()
    expect(phone.locator(".balance")).to_have_text("£105.00")
    expect(phone.get_by_role("img", name="Balance: from £1,000 to £105; lowest £5")).to_be_visible()
    entries = phone.locator(".entries > li")
    expect(entries).to_have_count(20)
    phone.get_by_role("button", name="Show earlier").tap()
    expect(entries.last).to_contain_text("Opening balance")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download as CSV").tap()
    assert len(download.value.path().read_bytes().splitlines()) == 1 + entries.count()

    phone.get_by_label("Show money in").select_option("JPY")
    phone.get_by_role("button", name="Change").tap()
    expect(phone.locator(".balance")).to_have_text(YEN.format(10_500))
    expect(entries.first).to_contain_text(f"+{YEN.format(10_000)}")
    expect(phone.locator(".currency-picker")).to_contain_text(f"rates of {YEN.rates.day:%-d %B %Y}")
    assert overflow_px(phone) == 0


def test_a_visitor_chooses_yen_and_reads_the_worked_example(phone, axe):
    phone.goto("/rake")
    expect(phone.locator(".example-sums td")).to_contain_text(
        ["71", "178", "£5.35", "£0.54", "£14.81", "£4.65"]
    )
    phone.get_by_text("Display", exact=True).tap()
    phone.get_by_label("Show money in").select_option("JPY")
    phone.get_by_role("button", name="Change").tap()
    expect(phone.get_by_role("row", name="Ben takes home").locator("td")).to_have_text(
        ["£14.81", YEN.format(1481)]
    )
    assert overflow_px(phone) == 0
    axe(phone)


def test_a_typed_stake_is_questioned_converted_or_refused(new_page):
    page = new_page(locale="de-DE")
    page.goto("/lobby")
    page.evaluate("document.querySelector('#new-table').closest('dialog')?.showModal()")
    page.locator("#new-table [name=staked]").check()
    stake, note = page.locator("#stake"), page.locator("#stake-note")
    stake.fill("£1,000")
    expect(note).to_contain_text("Was meinen Sie")
    note.get_by_role("button", name="£1000").click()
    euros = Display(bundled_rates(), "EUR", "de-DE")
    expect(page.locator("[data-quote]")).to_contain_text(euros.format(100_000))
    stake.fill(euros.format(500))
    expect(note).to_have_text("Gesetzt werden 5,00 £.")
    stake.fill("-5")
    expect(note).to_have_text("Ein Betrag darf nicht negativ sein.")
    expect(stake).to_have_attribute("aria-invalid", "true")
