"""Two kinds of player for a test: a person at the page, and a program at the API."""

import re

from playwright.sync_api import expect

from tests.support.serving import Client

MAX_ACTIONS = 2000
# The index corner is the part of a card that its neighbour never covers.
CORNER = {"x": 10, "y": 30}
# Seat 0's ten, seat 1's ten, the upcard, and the top of the stock.
PLAIN = "4C 5C 6C 8H 8D 8S JD QD 2H KS  7C 8C 3S 3H 3D 9H TH KC 5D AS  9S  QH KD 4D"
GIN_FOR_45 = "AS 2S 3S 4H 4D 4C 9C TC JC KD  5D 6D 7D 8D 6S 7S 8S 9S QH KH  QC"
GIN_FOR_52 = "AS 2S 3S 4H 4D 4C 9C TC JC KD  5D 6D 7D 8D 6S 7S 8S 7H QH KH  QC"


class Person:
    """Plays only by what the page shows."""

    def __init__(self, page):
        self.page = page
        self.board = page.locator(".board")
        self.hand = page.locator(".fan.near .slot")
        self.prompt = page.locator(".prompt")
        self.news = page.locator(".news")
        self.notices = page.locator(".notices")
        self.dialog = page.get_by_role("dialog").last

    def open_table(self, opponent="invite", terms=None, **options):
        self.page.request.post("/api/v1/guests")
        reply = self.page.request.post(
            "/api/v1/tables", data={"terms": terms or {}, "opponent": opponent, **options}
        )
        assert reply.ok, reply.text()
        self.table_id = reply.json()["id"]
        self.page.goto(f"/table/{self.table_id}")
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def action(self, name):
        return self.page.locator(f".moves [data-action={name}]")

    def card(self, code):
        return self.page.locator(f'.fan.near [data-key="{code}"]')

    def select(self, code):
        self.card(code).click(position=CORNER)
        expect(self.card(code)).to_have_attribute("aria-pressed", "true")

    def cards(self, side="near"):
        return " ".join(
            self.page.locator(f".fan.{side} .slot").evaluate_all("all => all.map(c => c.dataset.key)")
        )

    def move(self, *actions):
        """Press each button, and wait for the room to answer it."""
        for name in actions:
            expect(self.action(name)).to_be_visible()
            seq = self.board.get_attribute("data-seq")
            self.action(name).click()
            if name == "knock":
                self.dialog.get_by_role("button", name="Knock").click()
            expect(self.board).not_to_have_attribute("data-seq", seq)

    def discard(self, code):
        self.select(code)
        self.move("discard")

    def offered(self):
        return self.page.locator(".moves button").evaluate_all(
            "all => all.map(button => button.dataset.action)"
        )

    def act(self):
        """Make one sensible move, if there is one to make. Returns the buttons that were offered."""
        offered = self.offered()
        if simple := [name for name in ("gin", "pass", "draw", "ready") if name in offered]:
            self.move(simple[0])
        elif "discard" in offered:
            labels = self.hand.evaluate_all("all => all.map(card => [card.dataset.key, card.ariaLabel])")
            counts = [(re.search(r"leaves (\d+)", label), code, label) for code, label in labels]
            _, code, label = min((int(found[1]), code, label) for found, code, label in counts if found)
            self.select(code)
            self.move("knock" if "can knock" in label else "discard")
        return offered

    def fits_the_screen(self):
        """No scrolling, and every card and button wholly in sight."""
        return self.page.evaluate("""() => {
          const root = document.documentElement;
          const boxes = [...document.querySelectorAll(".slot, .moves button, .tool, .plate, .sum, .prompt")]
            .map((part) => part.getBoundingClientRect());
          return root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight &&
            boxes.every((box) => box.left >= 0 && box.right <= innerWidth) &&
            boxes.every((box) => box.top >= 0 && box.bottom <= innerHeight);
        }""")


def play_on(*people, until="final"):
    """Take turns until everybody has been offered that button."""
    for _ in range(MAX_ACTIONS):
        if all(until in person.offered() for person in people):
            return
        if len(people) == 1:
            expect(people[0].page.locator(".moves button").first).to_be_visible()
        for person in people:
            if until not in person.offered():
                person.act()
    raise AssertionError(f"No {until} button after {MAX_ACTIONS} moves.")


class Program:
    """Sits opposite, and makes the moves that it is told to."""

    def __init__(self, room, table_id):
        self.client, self._table_id = Client(room.url), table_id
        self.client.ok("POST", f"/tables/{table_id}/join")
        self.play("ready")

    def table(self):
        return self.client.table(self._table_id)

    def play(self, *moves):
        for move in moves:
            self.client.move(self.table(), move)

    def say(self, text):
        self.client.ok("POST", f"/tables/{self._table_id}/chat", text=text)


def stacked_game(page, room, *decks, terms=None, **options):
    """A person who plays first, with the first deck dealt, and the program opposite."""
    room.stack(*decks)
    person = Person(page).open_table(terms=terms, **options)
    program = Program(room, person.table_id)
    expect(person.action("take")).to_be_visible()
    return person, program


def table_reached(page):
    """Wait until the page has gone to a table, and return that table as the API shows it to the page."""
    page.wait_for_url("**/table/*")
    return page.request.get(f"/api/v1/tables/{page.url.rpartition('/')[2]}").json()


def overflow_px(page):
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]


def watch(page, selector):
    """Call before the page loads. Returns a function that lists each text shown there, however briefly."""
    page.add_init_script(f"""window.seen = new Set();
      const note = () => document.querySelectorAll({selector!r}).forEach(e => seen.add(e.textContent));
      new MutationObserver(note).observe(document, {{subtree: true, childList: true}});""")
    return lambda: page.evaluate("[...seen]")
