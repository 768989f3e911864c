import re

from playwright.sync_api import expect

from ginrummy.practice.puzzles.puzzle import shipped_puzzles
from tests.browser.test_lessons import Pupil


def answer_on(page):
    expect(page).to_have_url(re.compile(r"/puzzles/\w+"))
    return shipped_puzzles()[re.search(r"/puzzles/(\w+)", page.url)[1]].puzzle.answer


def test_a_visitor_comes_from_a_lesson_misses_a_puzzle_and_solves_one_by_keyboard(phone, axe):
    pupil = Pupil(phone)
    phone.goto("/lessons/2")
    phone.get_by_role("link", name="Puzzles on this theme").click()
    pupil.reads("Which card do you throw?")
    answer, missed = answer_on(phone), phone.url
    axe(phone)
    pupil.tries(answer.rival)
    expect(pupil.guide).to_contain_text(f"loses about {answer.losses[answer.rival]} points.")
    expect(pupil.card(answer.best[-2:])).to_contain_text("Best")
    axe(phone)

    phone.reload()
    pupil.reads("Already tried.")
    pupil.tries(answer.best)
    expect(pupil.guide).to_contain_text("Only your first try counts")

    pupil.press("Themes")
    expect(pupil.dialog.get_by_role("button", name="Safe discards")).to_contain_text("0 of 1 right")
    axe(phone)
    pupil.press("Take or draw")
    pupil.reads("Do you take the open card?")
    assert phone.url != missed
    phone.keyboard.press({"take": "t", "draw": "s", "pass": "p"}[answer_on(phone).best])
    expect(pupil.guide).to_contain_text(re.compile(r"^\s*Right\..*Your rating: [\d,]+ \(\+\d+\)"))
    expect(pupil.action("next")).to_be_focused()
    phone.keyboard.press("Enter")
    pupil.reads("Do you take the open card?")


def test_the_longest_pile_is_all_on_show_on_a_phone(phone):
    longest = max(shipped_puzzles().values(), key=lambda each: len(each.puzzle.position.moves))
    phone.goto(f"/puzzles/{longest.id}")
    Pupil(phone).reads("They threw")
    shown = phone.locator(".open-cards > div").filter(has_not_text="They took").locator(".card-text")
    expect(shown).to_have_count(len(longest.puzzle.position.view().pile))
