"""The room in a pseudo-language, on a phone: no English is left, and nothing is cut off."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ginrummy.messages.translations import LOCALES
from ginrummy.web.pages.learn import TOPICS
from tests.browser.players import GIN_FOR_45, Person
from tests.browser.server import LiveRoom
from tests.members.club import organiser
from tests.messages.languages import PSEUDO, offering, write_pseudo_language
from tests.players.people import dealt, member
from tests.support.serving import Client

# For a visitor, and then for a player. A page that needs more than an address belongs in a story below.
PUBLIC_PAGES = [
    "/",
    "/lobby",
    "/leaderboard",
    "/leaderboard/bots",
    "/daily",
    "/sign-in",
    "/register",
    "/forgot-password",
    "/tournaments",
    "/learn",
    *(f"/learn/{topic}" for topic in TOPICS),
    "/lessons",
    "/lessons/3",
    "/lessons/3/practice",
    "/lessons/claims",
    "/lessons/first-game",
    "/puzzles",
    "/analysis?hand=7S+7H+7D+8C+9C+AD+2D+3D+KH+QS+QD&pile=KD+4S+JH+KC&taken=JS",
    "/pad",
    "/fair",
    "/rake",
    "/no-such-page",
]
PLAYERS_PAGES = ["/account", "/wallet", "/history", "/friends", "/tournaments/new"]
ORGANISERS_PAGES = ["", "/members", "/import", "/reports", "/tables", "/club", "/presets", "/health", "/log"]

PASSWORD = "a long enough phrase"
FAULTS = (Path(__file__).parent / "language_faults.js").read_text("utf-8")
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    write_pseudo_language(folder)
    shutil.copy(LOCALES / "de.po", folder)
    with offering(folder), LiveRoom(folder) as live:
        yield live


class Proofreader:
    """Notes what is wrong with the page as it stands, so that one run lists every fault."""

    def __init__(self, page):
        self.page, self.faults, self._loading = page, {}, set()
        page.on("request", lambda request: self._loading.add(request))
        for event in ("requestfinished", "requestfailed"):
            page.on(event, lambda request: self._loading.discard(request))

    def read(self, place):
        self.page.evaluate(SETTLE)
        while self._loading:
            self.page.evaluate(SETTLE)
        for fault in self.page.evaluate(FAULTS):
            self.faults.setdefault(fault, place)

    def visit(self, *paths):
        for path in paths:
            self._loading.clear()
            self.page.goto(path)
            self.read(path)

    def report(self):
        return "\n".join(f"{place}: {fault}" for fault, place in self.faults.items())


@pytest.fixture
def reader(new_page):
    return Proofreader(new_page("phone", locale=PSEUDO, allow=["/no-such-page"]))


def register(page, name):
    page.request.post("/api/v1/guests")
    reply = page.request.post("/api/v1/register", data={"name": name, "password": PASSWORD})
    assert reply.ok, reply.text()
    return reply.json()["id"]


def test_every_page_is_translated_and_fits(reader):
    reader.visit(*PUBLIC_PAGES)
    reader.page.request.post("/api/v1/guests")
    reader.visit("/account", "/sign-in")
    player_id = register(reader.page, "Ζωή")
    sheet = reader.page.request.post("/api/v1/pads", data={"names": ["שרה", "Ηώ"]}).json()
    reader.visit(*PLAYERS_PAGES, f"/players/{player_id}", f"/pad/{sheet['id']}")
    assert not reader.faults, reader.report()


def test_german_labels_fit(new_page):
    reader = Proofreader(new_page("phone", locale="de"))
    register(reader.page, "Χλόη")
    table = reader.page.request.post("/api/v1/tables", data={"opponent": "bot:simple"}).json()
    reader.visit("/", "/lobby", "/pad", *PLAYERS_PAGES, f"/table/{table['id']}")
    expect(reader.page.locator(".moves button").first).to_be_visible()
    reader.read("a bot's table")
    assert [fault for fault in reader.faults if not fault.startswith("English")] == []


def test_a_club_night_is_translated_and_fits(reader, room, new_page):
    wall = Proofreader(new_page("desktop", locale=PSEUDO))
    page, host = reader.page, organiser(room.url, room.database, "Ήρα")
    page.context.add_cookies([{"name": "ginrummy", "value": host.token, "url": room.url}])
    friend, guest = member(room.url, "Λήδα"), Client(room.url)
    guest_id, table_id = guest.ok("GET", "/me")["id"], dealt(friend, guest)["id"]
    guest.ok("POST", f"/tables/{table_id}/chat", text="ξξξ")
    friend.ok("POST", "/reports", player=guest_id, table=table_id, reason="chat")
    guest.open(f"player:{host.ok('GET', '/me')['id']}", clock="days")
    reader.visit(*(f"/organiser{path}" for path in ORGANISERS_PAGES), f"/organiser/members/{guest_id}")
    reader.visit("/", f"/players/{guest_id}", f"/challenge/{friend.id}")

    season = host.ok("POST", "/seasons", name="Χειμώνας")["id"]
    for form, cards in (("round-robin", "real"), ("knockout", "screen"), ("ladder", "real")):
        made = host.ok("POST", "/tournaments", name="Κύπελλο", format=form, cards=cards)
        path = f"/tournaments/{made['id']}"
        for player in (host, guest):
            player.post(f"{path}/entrants", json={}).raise_for_status()
        reader.visit(path)
        if form != "ladder":
            host.ok("POST", f"{path}/rounds", round=1)
            reader.visit(path)
            wall.visit(f"{path}/wall")
        if form == "round-robin":
            host.ok("PUT", f"{path}/rounds/1/pairs/0", points=[104, 61])
            host.ok("PUT", f"{path}/season", season=season)
            reader.visit(path, f"{path}/print", f"/seasons/{season}")
    assert not reader.faults, reader.report()
    assert not wall.faults, wall.report()


def test_a_game_is_translated_and_fits_and_a_right_to_left_name_reorders_no_score(reader, room):
    page, person, opponent = reader.page, Person(reader.page), Client(room.url)
    token = opponent.ok("POST", "/register", name="דוד", password=PASSWORD)["token"]
    opponent.headers["Authorization"] = f"Bearer {token}"
    room.stack(GIN_FOR_45)
    register(page, "Ίρις")
    body = {"opponent": "invite", "terms": {"target": 40, "stake": 100}}
    table_id = page.request.post("/api/v1/tables", data=body).json()["id"]
    page.goto(f"/table/{table_id}")
    expect(page.locator(".cover input, .cover button").first).to_be_visible()
    reader.read("the invitation")

    opponent.move(opponent.ok("POST", f"/tables/{table_id}/join"), "ready")
    expect(person.action("take")).to_be_visible()
    opponent.ok("POST", f"/tables/{table_id}/chat", text="Good luck!")
    expect(page.locator(".chat-log p")).to_have_count(1)
    reader.read("the first turn")
    for tool in page.locator(".tools button.tool:visible").all():
        tool.click()
        reader.read("a tool")
        page.keyboard.press("Escape")
    person.move("take")
    reader.read("a discard")
    person.move("gin")
    expect(person.action("final")).to_be_visible()
    reader.read("the showdown")
    person.action("final").click()
    reader.read("the final sheet")
    reader.visit(f"/replay/{table_id}", "/history", "/wallet")

    against_a_bot = page.request.post("/api/v1/tables", data={"opponent": "bot:simple"}).json()
    page.goto(f"/table/{against_a_bot['id']}")
    expect(page.locator(".moves button").first).to_be_visible()
    reader.read("a bot's table")
    assert not reader.faults, reader.report()


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p>Your turn</p>", "English"),
        ('<input placeholder="Name">', "English"),
        ('<button aria-label="Close">×</button>', "English"),
        ("<button>ξξξξξξξξ</button>", "cut off"),
        (f"<pre>{'ξ' * 200}</pre>", "wider"),
        ("<p>דוד 45 – 30</p>", "reordered"),
    ],
)
def test_the_proofreader_finds_a_fault(reader, html, fault):
    reader.page.set_content(f"<style>button {{ width: 2em; overflow: hidden }}</style>{html}")
    reader.read("example")
    assert fault in reader.report()


def test_a_visitor_chooses_a_language_and_then_its_court_letters(phone, axe):
    phone.goto("/fair")
    picker = phone.locator(".language-picker")
    picker.get_by_label("Language").select_option(label="Deutsch")
    picker.get_by_role("button").click()
    expect(phone.locator("html")).to_have_attribute("lang", "de")
    expect(picker).to_contain_text("Muttersprachler")
    axe(phone)

    phone.goto("/analysis")
    with phone.expect_navigation():
        picker.get_by_label("K D B").check()
        picker.get_by_role("button").click()
    phone.locator("#picker [data-card=QH]").click()
    expect(phone.locator("[name=hand]")).to_have_value("D♥")
    expect(phone.locator("#findings .card use").first).to_have_attribute(
        "href", re.compile(r"^/static/build-\w+/catalogue/de-pack\.svg#card-QH$")
    )
