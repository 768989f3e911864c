"""The installed room: being asked for notifications and getting them, no connection, and an upgrade."""

import pytest
from playwright.sync_api import expect

from ginrummy.web.static_files import StaticFiles
from tests.browser.players import Person, overflow_px
from tests.browser.server import LAN_HOST, LiveRoom
from tests.browser.test_offers import PASSWORD, call
from tests.support.push import PushService
from tests.support.push_browser import Receiver
from tests.support.serving import Client

SERVICE = PushService()


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    with LiveRoom(tmp_path_factory.mktemp("notices"), push_transport=SERVICE) as live:
        yield live


def test_a_challenger_turns_notifications_on_and_a_second_person_inherits_none(new_page, room, axe):
    phone, bob = new_page("phone", service_workers="allow"), Client(room.url)
    receiver = Receiver(phone, SERVICE)
    bob_id = bob.ok("PUT", "/me/guest-name", name="Bob")["id"]
    ann = Person(phone).open_table(f"player:{bob_id}", clock="days")
    expect(phone.get_by_text("when your challenge is accepted")).to_be_in_viewport()
    assert overflow_px(phone) == 0
    axe(phone)
    ann.press("Notify me")
    expect(phone.get_by_text("Notifications are on for this device.")).to_be_visible()

    phone.goto("/account")
    phone.get_by_label("A challenge or a rematch").uncheck()
    expect(phone.locator("#notifications")).to_contain_text("Saved.")
    axe(phone)
    room.stack("AS 2S 3S")
    bob.ok("POST", f"/tables/{ann.table_id}/join")
    push = receiver.next_news()
    receiver.deliver(push)
    receiver.expect_notices("It is your turn against Guest Bob.")
    phone.goto(push["page"])
    receiver.expect_notices()
    receiver.expect_count(1)
    ann.move("pass")
    receiver.expect_count(0)

    # Registering ends the guest's sign-in, and the next page subscribes the new one.
    call(phone, "/register", name="Ann Notified", password=PASSWORD)
    phone.goto("/learn")
    receiver.until(
        lambda: len(receiver.devices) == 2 and phone.request.get("/api/v1/me/push").json()["endpoint"]
    )
    receiver.deliver(push | {"waits": False})
    receiver.expect_notices(push["body"])

    call(phone, "/guests")
    phone.goto("/account")
    expect(phone.locator("#notifications")).to_contain_text("Notifications are off for this device.")
    receiver.expect_notices()
    assert phone.evaluate("localStorage.getItem('standInSubscription')") is None


def test_not_now_is_remembered_and_a_page_that_can_have_no_push_says_why(new_page, room):
    phone = new_page("phone")
    Receiver(phone, SERVICE)
    room.stack("AS 2S 3S")
    ann = Person(phone).open_table(clock="days")
    offer = phone.get_by_text("when it is your turn")
    expect(offer).to_be_in_viewport()
    Client(room.url).ok("POST", f"/tables/{ann.table_id}/join")
    expect(ann.action("pass")).to_be_visible()
    expect(offer).to_have_count(0)
    ann.move("pass")
    expect(offer).to_be_in_viewport()
    assert ann.fits_the_screen()
    ann.press("Not now")
    phone.reload()
    expect(ann.hand).to_have_count(10)
    expect(offer).to_have_count(0)

    phone.add_init_script("delete window.PushManager; navigator.standalone = false")
    call(phone, "/register", name="Ann Entrant", password=PASSWORD)
    path = f"/tournaments/{call(phone, '/tournaments', name='Tuesday', format='swiss', rounds=1)['id']}"
    call(phone, f"{path}/entrants")
    phone.goto(path)
    expect(phone.get_by_text("Add to Home Screen")).to_be_visible()

    plain = new_page(base_url=room.url.replace("127.0.0.1", LAN_HOST))
    plain.goto("/lobby")
    table_id = plain.evaluate("""async () => {
        await fetch("/api/v1/guests", { method: "POST" });
        const reply = await fetch("/api/v1/tables", { method: "POST", body: '{"opponent": "invite"}' });
        return (await reply.json()).id;
    }""")
    plain.goto(f"/table/{table_id}")
    expect(plain.get_by_text("no secure (https) address")).to_be_visible()


def test_with_no_connection_it_says_so_and_after_an_upgrade_it_reloads_once(new_page, room, axe, monkeypatch):
    allow = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "status of 503", "WebSocket")
    table = new_page("phone", service_workers="allow", allow=allow)
    Person(table).open_table("bot:club")
    expect(Person(table).hand).not_to_have_count(0)
    typing, offline = table.context.new_page(), table.context.new_page()
    typing.goto("/friends")
    typing.get_by_label("Find a player").fill("half a na")
    table.evaluate("navigator.serviceWorker.ready.then(() => true)")

    room.stop()
    offline.goto("/wallet")
    expect(offline.get_by_role("heading", name="No connection")).to_be_visible()
    axe(offline)
    monkeypatch.setattr(StaticFiles, "build", lambda _self: "newer")
    room.start()
    expect(offline.get_by_role("heading", name="Wallet").first).to_be_visible()
    expect(table.locator("meta[name=build]")).to_have_attribute("content", "newer")
    expect(typing.get_by_text("The room has been updated.")).to_be_visible()
    expect(typing.get_by_label("Find a player")).to_have_value("half a na")
    assert table.evaluate("caches.keys()") == []

    # A worker of the old build still answers, so the page that has just come waits before it goes again.
    table.clock.install()
    table.reload()
    table.evaluate("""async () => {
        window.isSamePage = true;
        const { noteBuild } = await import("/static/build-newer/js/install/build.js");
        const old = JSON.parse(localStorage["ginrummy.upgrade"]).between.replace(/,?newer,?/, "");
        noteBuild(new Response("", { headers: { "Ginrummy-Build": old } }));
    }""")
    table.clock.run_for(3000)
    assert table.evaluate("window.isSamePage")
    with table.expect_navigation():
        table.clock.fast_forward(300_000)
