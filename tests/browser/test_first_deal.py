"""A page says the first `ready` only while somebody can see it."""

from playwright.sync_api import expect

from tests.browser.players import Person

PRETEND_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def sit_down_at(host, page):
    page.goto(f"/table/{host.table_id}")
    friend = Person(page)
    friend.press("Sit down")
    return friend


def test_a_hidden_page_is_not_dealt_to_until_it_is_looked_at(desktop, phone, axe):
    host = Person(desktop).open_table(terms={"stake": 500}, clock="fast")
    expect(desktop.get_by_role("heading", name="Invite a friend")).to_be_visible()
    desktop.evaluate(PRETEND_HIDDEN, True)
    friend = sit_down_at(host, phone)
    expect(phone.get_by_role("heading", name="Waiting for Guest")).to_be_visible()
    expect(phone.get_by_text("Leaving is free")).to_be_visible()
    axe(phone)
    assert phone.request.get(f"/api/v1/tables/{host.table_id}").json()["deal"] is None
    desktop.evaluate(PRETEND_HIDDEN, False)
    for person in (host, friend):
        expect(person.hand).to_have_count(10)


def test_a_player_who_is_stood_up_keeps_their_stake_and_is_offered_another_game(desktop, phone, axe):
    host = Person(desktop).open_table("open", {"stake": 500}, clock="fast")
    desktop.goto("/learn")
    friend = sit_down_at(host, phone)
    expect(phone.get_by_role("heading", name="Waiting for Guest")).to_be_visible()
    desktop.request.post(f"/api/v1/tables/{host.table_id}/moves", data={"seq": 0, "move": "leave"})
    expect(phone.get_by_text("was not there for the deal")).to_be_visible()
    axe(phone)
    assert phone.request.get("/api/v1/me").json()["balance"] == 100_000
    friend.press("Find another opponent")
    expect(phone.get_by_role("heading", name="Waiting for an opponent")).to_be_visible()
    friend.press("Close the table")
    phone.wait_for_url("**/lobby")
