"""The new-table form, when things are mistyped or go wrong."""

from playwright.sync_api import expect

from tests.browser.players import Person, table_reached


def test_the_form_says_what_failed_and_what_was_typed_and_forgets_mended_errors(new_page, axe):
    page = new_page("phone", allow=["status of 503", "status of 409", "status of 422", "status of 400"])
    page.route("**/api/v1/bots", lambda route: route.fulfill(status=503), times=1)
    page.goto("/lobby")
    Person(page).press("Create a table")
    form = page.locator("#new-table")
    expect(form.get_by_role("alert")).to_contain_text("The list of bots did not load.")
    Person(page).press("Try again")
    form.get_by_role("radio", name="Simple").check()

    form.get_by_text("Change the rules").click()
    form.get_by_label("Game type").select_option("Money Play")
    form.get_by_label("Target").select_option("Another…")
    form.get_by_label("Points to reach").fill("75")
    form.get_by_label("Play for a stake").check()
    stake, submit = form.get_by_label("Stake per point"), form.locator("[type=submit]")
    errors = form.locator(".error:visible, .bad:visible, [aria-invalid=true]")
    for refused, words in (("five", "is not an amount"), ("50", "needs a buy-in at least as large")):
        stake.fill(refused)
        expect(form).to_contain_text(words)
        submit.click()
        expect(errors.first).to_be_visible()
        stake.fill("")
        assert errors.count() == 0

    stake.fill("5")
    expect(form).to_contain_text("That is £5.00 a point.")
    expect(submit).to_have_text("Deal · £5.00 a point")
    axe(page)
    Person(page).press("Make it £0.05")
    expect(submit).to_have_text("Deal · £0.05 a point")
    expect(form.locator(".risk")).to_be_visible()
    submit.click()
    assert table_reached(page)["view"]["terms"]["stake"] == 5

    page.goto("/")
    expect(page.get_by_label("Points to reach")).to_have_value("75")
