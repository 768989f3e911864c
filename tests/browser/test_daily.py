"""Today's deals on a phone, from the front page to the next morning."""

from playwright.sync_api import expect

from tests.browser.players import Person, overflow_px, table_reached
from tests.daily.conftest import TODAY, TOMORROW, SetClock
from tests.daily.playing import plant_secrets, play
from tests.players.people import PASSWORD, member
from tests.support.serving import running_room

NOTE_COPIES = "addEventListener('copy', (event) => { window.copied = event.clipboardData.getData('text'); })"


def test_a_day_is_played_compared_shared_and_verified(new_page, axe, sqlite_url):
    plant_secrets(sqlite_url)
    with running_room(sqlite_url, wall_clock=(clock := SetClock())) as url:
        ann, phone = member(url, "Ann"), new_page("phone", base_url=url)
        phone.request.post("/api/v1/sign-in", data={"name": "Ann", "password": PASSWORD})
        phone.goto("/")
        phone.get_by_role("link", name="Today’s deals").click()
        expect(phone.get_by_text("a second account can look")).to_be_visible()
        phone.get_by_role("button", name="Play the five hands").dblclick()
        table, person = table_reached(phone), Person(phone)
        expect(person.hand).to_have_count(10)
        expect(phone.get_by_text("Hand 1 of 5")).to_be_visible()
        assert person.fits_the_screen()
        play(ann, deals=1)
        person.move("ready")
        expect(phone.get_by_role("button", name="Verified")).to_be_visible()

        phone.goto("/daily")
        carry_on = phone.get_by_role("link", name="Carry on")
        expect(carry_on).to_have_attribute("href", f"/table/{table['id']}")
        own, bots = play(ann)[-1]["result"]["totals"]
        carry_on.click()
        phone.get_by_role("link", name="See how you compare").click()
        points = f"{own - bots:+}".replace("-", "−")
        expect(phone.locator(".hands tfoot .own")).to_have_text(points)
        phone.evaluate(NOTE_COPIES)
        phone.get_by_role("button", name="Copy").click()
        _, score, marks, address = phone.evaluate("copied").splitlines()
        assert (score, address) == (f"{points} points in five hands", f"{url}/daily")
        assert sum(map(marks.count, "▲▼=")) == 5
        assert overflow_px(phone) == 0
        axe(phone)

        clock.set(f"{TOMORROW} 08:00")
        phone.reload()
        expect(phone.locator("#day-check")).to_contain_text("Verified: your deals came from")
        phone.evaluate(
            "seen => localStorage['ginrummy.dailyCommitments'] = JSON.stringify(seen)", {TODAY: "0"}
        )
        phone.reload()
        expect(phone.locator("#day-check")).to_contain_text("not the one that your browser was shown")
        phone.close()
