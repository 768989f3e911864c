import re

import pytest
from playwright.sync_api import expect

from ginrummy.coach.lessons.figures import load_figures
from ginrummy.coach.lessons.first_game import play_first_game
from ginrummy.coach.lessons.positions import positions_for
from tests.browser.players import Person, overflow_px


class Pupil(Person):
    def __init__(self, page):
        super().__init__(page)
        self.guide = page.locator(".guide")

    def tries(self, move):
        verb, _, card = move.partition(" ")
        if card:
            self.select(card)
        button = "gin" if verb == "knock" and "gin" in self.offered() else verb
        self.action(button).click()
        if button == "knock":
            self.dialog.get_by_role("button", name="Knock").click()

    def reads(self, text):
        """Wait for the guide to say this, and to fit the screen with no scrolling."""
        expect(self.guide).to_contain_text(re.compile(re.sub("([♣♦♥♠])", "\\1\ufe0e", re.escape(text))))
        assert self.guide.evaluate("guide => guide.scrollHeight <= guide.clientHeight + 1"), text
        assert self.fits_the_screen()


def test_a_newcomer_finishes_the_guided_game_on_a_phone_and_sits_down_to_a_real_one(phone, axe):
    pupil = Pupil(phone)
    phone.goto("/lessons")
    phone.get_by_role("link", name="Play your first game").click()
    for step, say, *_ in play_first_game():
        pupil.reads(str(say))
        if step.move == "discard KD":
            pupil.tries("discard 4H")
            pupil.reads(f"Not this time. {say}")
            axe(phone)
            phone.reload()
            pupil.reads(str(say))
        pupil.tries(step.move or pupil.offered()[-1])
    axe(phone)
    pupil.press("Play the Beginner bot")
    expect(phone).to_have_url(re.compile("/table/"))
    expect(pupil.hand).to_have_count(10)
    phone.goto("/lessons")
    expect(phone.locator("[data-done=first-game]")).to_be_visible()


@pytest.mark.parametrize(("lesson", "screen"), [(1, "sideways"), (5, "desktop"), (8, "phone")])
def test_a_wrong_move_is_priced_and_the_best_one_explained(new_page, axe, lesson, screen):
    page = new_page(screen)
    pupil = Pupil(page)
    page.goto(f"/lessons/{lesson}")
    page.get_by_role("link", name="Solve the positions").click()
    for number, position in enumerate(positions_for(lesson), 1):
        pupil.reads(f"{number} of 3.")
        wrong, loss = next(iter(position.losses.items()))
        pupil.tries(wrong)
        pupil.reads(f"That loses about {loss} points.")
        if number == 2:
            axe(page)
            pupil.press("Answer")
        else:
            pupil.tries(position.best)
        pupil.reads(str(position.why))
        pupil.action("next").click()
    expect(page).to_have_url(re.compile(f"/lessons/{lesson + 1 if lesson < 8 else 'claims'}$"))
    page.goto("/lessons")
    expect(page.locator("[data-done]:visible")).to_have_attribute("data-done", str(lesson))


def test_each_page_shows_its_figures_and_fits_a_phone(phone, axe):
    figures = load_figures()
    shown = {str(number): each for number, each in enumerate(figures["worth"]["expert"], 1)}
    for name, figure in {
        **shown,
        "claims": figures["sevens"]["keeping"],
        "": figures["worth"]["club"][0],
    }.items():
        phone.goto(f"/lessons/{name}".rstrip("/"))
        expect(phone.locator("main")).to_contain_text(figure.points_interval)
        assert overflow_px(phone) == 0
        if name in ("", "3", "claims"):
            axe(phone)
    assert phone.request.get("/lessons/9/practice").status == 404
