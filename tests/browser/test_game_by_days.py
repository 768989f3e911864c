"""Two players who are never online together finish a game by days, each in their own language."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from ginrummy.messages import Message
from ginrummy.web.language.offered import offered_languages
from tests.browser.players import Person
from tests.browser.server import LiveRoom
from tests.browser.test_languages import FAULTS
from tests.browser.test_offers import PASSWORD, call
from tests.notices.conftest import until
from tests.support.push import PushService
from tests.support.push_browser import Receiver

SERVICE = PushService()
GIN_WITH_HER_QUEEN = "5D 6D 7D 8D 6S 7S 8S 9S KS QC  AS 2S 3S 4H 4D 4C 9C TC JC KD  KH"


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    with LiveRoom(tmp_path_factory.mktemp("days"), push_transport=SERVICE) as live:
        yield live


class Correspondent(Person):
    """Has the room open only during a `visit`."""

    def __init__(self, page, name, language):
        super().__init__(page)
        self.name, self.language = name, language
        self.receiver = Receiver(page, SERVICE)
        call(page, "/register", name=name, password=PASSWORD)

    def words(self, key, **values):
        catalogue = offered_languages()[self.language].catalogue
        assert catalogue.source_of(key) is catalogue.translation, f"{key} is not translated"
        return catalogue.render(Message(key, **values))

    @contextmanager
    def visit(self, path):
        self.page.goto(path)
        expect(self.page.locator("html")).to_have_attribute("lang", self.language)
        yield
        assert [fault for fault in self.page.evaluate(FAULTS) if "English" not in fault] == []
        self.page.goto("about:blank")

    def led_back_by(self, topic, opponent):
        push = self.receiver.next_news()
        assert push["body"] == self.words(f"push.says.{topic}", name=opponent.name)
        self.receiver.deliver(push)
        self.receiver.expect_notices(push["body"])
        return self.visit(self.receiver.tap())


def test_a_phone_in_german_and_a_desktop_in_spanish_are_led_through_a_game_across_a_restart(new_page, room):
    greta = Correspondent(new_page("phone", locale="de-DE", service_workers="allow"), "Greta", "de")
    pablo = Correspondent(new_page("desktop", locale="es-ES", service_workers="allow"), "Pablo", "es")
    room.stack(GIN_WITH_HER_QUEEN)

    with pablo.visit("/account"):
        pablo.page.locator("#notifications").get_by_role(
            "button", name=pablo.words("ui.push.turn-on")
        ).click()
        expect(pablo.page.get_by_text(pablo.words("ui.push.state.on"))).to_be_visible()

    with greta.visit("/friends"):
        greta.page.get_by_label(greta.words("page.friends.find")).fill("pablo")
        greta.page.get_by_role("link", name=greta.words("ui.friends.challenge")).tap()
        greta.page.get_by_label(greta.words("page.new-table.clock-label")).select_option("days")
        greta.press(greta.words("ui.new-table.submit.player"))
        greta.press(greta.words("ui.push.notify-me"))
        expect(greta.page.get_by_text(greta.words("ui.push.state.on"))).to_be_visible()

    with pablo.led_back_by("challenge", greta):
        expect(pablo.page.locator(".cover dd").nth(2)).to_contain_text(", ")
        pablo.press(pablo.words("ui.waiting.accept"))
        expect(pablo.prompt).to_have_text(pablo.words("ui.days.their-turn", name="Greta"))

    (desktop,) = pablo.receiver.devices
    with greta.led_back_by("turn", pablo):
        # The room will stop while Pablo's push service has yet to answer.
        desktop.keep_silent()
        greta.move("take")
        greta.discard("QC")
        expect(greta.prompt).to_have_text(greta.words("ui.days.their-turn", name="Pablo"))
        assert greta.fits_the_screen()
    until(lambda: not desktop.answers)
    room.stop()
    room.start()

    with pablo.led_back_by("turn", greta):
        pablo.move("take", "gin")
        expect(pablo.prompt).to_have_text(pablo.words("ui.verdict.wins-game.you"))

    with greta.led_back_by("ended", pablo):
        expect(greta.page.locator(".sum h2")).to_contain_text("Pablo")
        greta.action("final").click()
        expect(greta.dialog).to_contain_text(greta.words("ui.verdict.wins-game.other", name="Pablo"))
