"""A club's first two nights, run from a browser alone, with the standings worked out again here.

With CLUB_NIGHTS_PICTURES naming a folder, it saves the pictures for the organiser's guide there.
"""

import os
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.pad_keeping import enter
from tests.browser.players import Person, overflow_px
from tests.operations.conftest import serve
from tests.operations.servers import wait_for
from tests.players.people import PASSWORD, nobody
from tests.support.dealing import plain_move
from tests.support.serving import Client

__all__ = ["serve"]

TREES = ("Alder", "Ash", "Beech", "Birch", "Cedar", "Elm", "Hazel", "Holly", "Larch", "Maple", "Oak", "Pine")
LATECOMER, NO_SHOW, VISITOR = "Willow", "Larch", "Rowan"
MEMBERS = (*TREES, LATECOMER)
ON_THE_PAD = {LATECOMER, "Alder"}
SEASON = "Winter season"
# Stands in for the form's shortest grace time, a minute, which the test cannot spare.
GRACE_SECONDS = 20
MAX_MARGIN = 100
# Chromium reports each request that fails while the room is down.
WHILE_DOWN = ["ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_EMPTY_RESPONSE"]
# The felt's grain and the shadows are slow to paint, and would make a picture much larger.
PLAIN = """const plain = new CSSStyleSheet();
  plain.replaceSync("body { background: var(--felt) !important } * { box-shadow: none !important }");
  document.adoptedStyleSheets = [plain];"""
# The box around some elements, from the top of the page.
FRAME = """parts => {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
  const [left, top] = [edge(Math.min, "left") - 12, edge(Math.min, "top") - 12];
  const [width, height] = [edge(Math.max, "right") + 12 - left, edge(Math.max, "bottom") + 12 - top];
  return { x: left + scrollX, y: top + scrollY, width, height };
}"""


class Result(NamedTuple):
    """One player's round. A bye or a walkover has no opponent."""

    name: str
    wins: float
    margin: int = 0
    opponent: str | None = None


def played(names, points):
    margin = max(-MAX_MARGIN, min(MAX_MARGIN, points[0] - points[1]))
    wins = 0.5 if margin == 0 else int(margin > 0)
    return [Result(names[0], wins, margin, names[1]), Result(names[1], 1 - wins, -margin, names[0])]


def totals(results):
    """Each player's wins, margin and opponents' wins."""
    own = {result.name: [other for other in results if other.name == result.name] for result in results}
    wins = {name: sum(result.wins for result in own[name]) for name in own}
    return {
        name: (wins[name], sum(r.margin for r in own[name]), sum(wins.get(r.opponent, 0) for r in own[name]))
        for name in own
    }


def expect_standings(page, figures):
    """The page's table starts with these figures, has the best first, and has level players share a place."""

    def number(text):
        return float(text.replace("−", "-").replace("½", ".5").rstrip("="))

    rows = page.locator(".standings > tbody > tr:not(.night)")
    expect(rows).to_have_count(len(figures))
    cells = rows.evaluate_all(
        "all => all.map(row => [...row.cells].map(cell => (cell.querySelector('bdi') ?? cell).textContent))"
    )
    shown = {name: (number(place), *map(number, rest[: len(figures[name])])) for place, name, *rest in cells}
    places = {name: 1 + sum(other > own for other in figures.values()) for name, own in figures.items()}
    assert shown == {name: (places[name], *own) for name, own in figures.items()}
    assert [places[name] for name in shown] == sorted(places.values())


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).locator("visible=true").first.click()
    page.wait_for_load_state()


def picture(page, name, selector):
    assert overflow_px(page) == 0, name
    if folder := os.environ.get("CLUB_NIGHTS_PICTURES"):
        frame = page.locator(selector).evaluate_all(FRAME)
        page.screenshot(path=Path(folder, f"club-{name}.png"), full_page=True, clip=frame)


def found_the_club(desk, link):
    desk.goto(link)
    desk.locator("#new-name").fill("Secretary")
    desk.locator("#new-password").fill(PASSWORD)
    press(desk, "Become the organiser")
    press(desk, "I have kept it")
    expect(desk.get_by_role("heading", level=1)).to_have_text("Organiser")
    follow(desk, "Give the club its name, colour and welcome")
    desk.get_by_label("The club’s name").fill("Village Hall Gin Club")
    desk.get_by_label("Members only").check()
    press(desk, "Save")
    expect(desk).to_have_title("The club · Village Hall Gin Club")


def import_members(desk, file):
    """Returns the secret on each member's card."""
    rows = [f"{number};{name};yes" for number, name in enumerate([*MEMBERS, "Elm"], 1)]
    file.write_text("\r\n".join(["Members this year;;", ";;", "No.;Name;Paid", *rows]), encoding="utf-8-sig")
    follow(desk, "Add members")
    desk.get_by_label("Choose a file").set_input_files(file)
    expect(desk.locator("#preview .names li")).to_have_text(MEMBERS)
    picture(desk, "import", "#preview")
    press(desk, "Add 13 members")
    press(desk, "Print 13 cards")
    cards = desk.locator(".member-card")
    expect(cards).to_have_count(13)
    desk.emulate_media(media="print")
    picture(desk, "cards", ".member-card:nth-child(-n + 2)")
    desk.emulate_media(media="screen")
    return {name: cards.filter(has_text=name).locator(".secret").inner_text() for name in MEMBERS}


def program_with_card(url, secret):
    with nobody(url) as visitor:
        reply = visitor.post("/password-link", json={"secret": secret, "password": PASSWORD})
    return Client(url, reply.raise_for_status().json()["token"])


def start_the_season(desk):
    follow(desk, "Tournaments")
    desk.get_by_text("Start a season").click()
    desk.get_by_label("Name of the season").fill(SEASON)
    press(desk, "Save")
    expect(desk.get_by_role("heading", level=1)).to_have_text(SEASON)


def open_the_form(desk, name):
    follow(desk, "Tournaments")
    follow(desk, "Run a tournament")
    desk.get_by_label("Name of the tournament").fill(name)
    desk.get_by_label("Season").select_option(label=SEASON)


class SwissNight:
    """The organiser's desk, and the members' programs, which learn of their games as any player does."""

    def __init__(self, desk, programs):
        self.desk, self.programs = desk, programs
        self.path = f"/tournaments/{desk.url.rpartition('/')[2]}"
        self.results = []

    def start_round(self, number, present):
        """Returns each table's players. Whoever is present and has no table has the bye."""
        press(self.desk, f"Start round {number}")
        expect(self.desk.locator("#games h2")).to_contain_text(f"Round {number}")
        expect(self.desk.get_by_role("link", name="Watch")).to_have_count(len(present) // 2)
        tables = {}
        for name in present:
            calls = self.programs[name].ok("GET", "/me/inbox")["tournaments"]
            if table_ids := [call["table"] for call in calls if call["kind"] == "table"]:
                tables.setdefault(table_ids[0], []).append(name)
            else:
                self.results.append(Result(name, 1))
        assert len(tables) == len(present) // 2
        return tables

    def views(self, tables):
        return [self.programs[name].table(key)["view"] for key, names in tables.items() for name in names]

    def step(self, name, table_id):
        """Make this member's moves, if it is their turn. Returns the table."""
        program = self.programs[name]
        table = program.table(table_id)
        while table["view"]["legal"] and not table["result"]:
            table = program.move(table, plain_move(table))
        return table

    def play_out(self, tables):
        for table_id, names in tables.items():
            while not self.step(names[0], table_id)["result"]:
                self.step(names[1], table_id)
            table = self.programs[names[0]].table(table_id)
            points = [
                sum(row["points"] for row in table["sheet"] if row["winner"] == seat) for seat in (0, 1)
            ]
            self.results += played([seat["name"] for seat in table["seats"]], points)

    def give_up(self, tables):
        """One player at each table resigns, which counts the most."""
        for table_id, names in tables.items():
            for name, move in ((names[0], "ready"), (names[1], "ready"), (names[1], "resign")):
                self.programs[name].move(self.programs[name].table(table_id), move)
            self.results += played(names, (MAX_MARGIN, 0))


def plan_the_swiss(desk):
    open_the_form(desk, "Thursday Swiss")
    desk.get_by_label("Rounds", exact=True).fill("4")
    picture(desk, "new-tournament", "#plan > :nth-child(-n + 6):visible")
    desk.get_by_text("Change the rules").click()
    desk.locator("#game").select_option(label="First to Knock")
    desk.get_by_text("Clocks, breaks and more").click()
    grace = desk.get_by_label("Time to come to the table")
    grace.select_option(label="1 minute")
    grace.evaluate("(select, seconds) => { select.selectedOptions[0].value = seconds; }", GRACE_SECONDS)
    press(desk, "Create the tournament")
    expect(desk.locator("#director")).to_be_visible()


def round_with_a_no_show(night, phone):
    desk = night.desk
    for name in TREES:
        night.programs[name].post(f"{night.path}/entrants", json={}).raise_for_status()
    expect(desk.locator(".entrants li")).to_have_count(12)
    tables = night.start_round(1, TREES)
    for table_id, names in tables.items():
        for name in set(names) - {NO_SHOW}:
            night.step(name, table_id)
    expect(desk.locator("#director")).to_contain_text(f"{NO_SHOW} has not come to the table yet")
    lonely = next(table_id for table_id, names in tables.items() if NO_SHOW in names)
    night.results += [Result(name, int(name != NO_SHOW)) for name in tables.pop(lonely)]

    # The latecomer scans the code on the wall, with a phone that is not signed in.
    phone.context.clear_cookies()
    phone.goto(desk.url)
    phone.locator("#next").get_by_role("link", name="Sign in").click()
    phone.get_by_label("Name", exact=True).fill(LATECOMER)
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    press(phone, "Sign in")
    expect(phone.locator("#next")).to_contain_text("You can still enter")
    press(phone, "Enter the tournament")
    expect(phone.locator("#next")).to_contain_text("You will play from the next round")
    phone.goto("/friends")

    night.play_out(tables)
    expect(desk.locator("#games")).to_contain_text(f"{NO_SHOW} did not come")
    expect(desk.locator("#director")).to_contain_text(f"Round 1 is over. {NO_SHOW} is away.")
    desk.get_by_text("More controls").click()
    press(desk, "Change name or times")
    desk.get_by_label("Time to come to the table").select_option(label="5 minutes")
    press(desk, "Save")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    desk.get_by_text("More controls").click()
    picture(desk, "swiss", "#director, #standings tbody > :nth-child(-n + 9)")


def round_with_a_crash(night, phone, server, serve):
    tables = night.start_round(2, [name for name in MEMBERS if name != NO_SHOW])
    theirs = next(table_id for table_id, names in tables.items() if LATECOMER in names)
    (opponent,) = set(tables[theirs]) - {LATECOMER}
    call = phone.get_by_role("alertdialog")
    expect(call).to_contain_text(opponent)
    picture(phone, "called", "[role=alertdialog]")

    # One game is over, one has not begun, and the rest are in mid-deal.
    over, _, *begun = (table_id for table_id in tables if table_id != theirs)
    night.play_out({over: tables.pop(over)})
    for table_id in begun:
        for name in tables[table_id] * 2:
            night.step(name, table_id)
    night.step(opponent, theirs)
    call.get_by_role("link").click()
    person = Person(phone)
    expect(person.hand).to_have_count(10)
    before = night.views(tables)

    server.kill()
    expect(night.desk.locator("#connection")).to_contain_text("The connection is lost")
    serve(server.database, port=server.port).ready()
    expect(night.desk.locator("#connection")).to_be_empty()

    assert night.views(tables) == before
    expect(person.board).to_have_attribute("data-seq", str(night.step(opponent, theirs)["seq"]))
    person.move("pass")
    phone.goto("about:blank")
    night.play_out(tables)


def keep_score_on_the_phone(desk, phone):
    """The latecomer goes gin twice, for 25 and the opponent's 30 each time. The director accepts it."""
    phone.goto(desk.url)
    expect(phone.locator("#next h2")).to_contain_text("Table")
    press(phone, "Open the score pad")
    phone.wait_for_url("/pad/*")
    enter(phone, f"{LATECOMER} went gin", 30, then=f"{LATECOMER} scores 55")
    press(phone, f"{LATECOMER} went gin")
    press(phone, "30")
    expect(phone.locator(".pad-ending")).to_be_visible()
    press(phone, "That’s right")
    expect(desk.locator(".report")).to_be_visible()
    picture(desk, "scores", "#games")
    press(desk, "Use this")


def run_the_round_robin(desk, phone):
    """Four members and a visitor. Every score but one is typed in from paper. Returns the results."""
    players = ["Alder", "Birch", NO_SHOW, LATECOMER, VISITOR]
    open_the_form(desk, "Real cards in the hall")
    desk.get_by_label("Real cards").check()
    desk.get_by_label("Round robin").check()
    desk.get_by_role("radio", name="Standard").check()
    press(desk, "Create the tournament")
    desk.get_by_text("Tick the members who are here").click()
    for name in (*players[:3], "Oak"):
        desk.get_by_role("checkbox", name=name).check()
    expect(desk.locator(".entrants li")).to_have_count(4)
    desk.get_by_role("checkbox", name="Oak").click()
    press(desk, "Withdraw")
    expect(desk.get_by_role("checkbox", name="Oak")).not_to_be_checked()
    for name, added_as in ((LATECOMER, "as a member"), (VISITOR, "as a visitor")):
        desk.get_by_label("Add a member or a visitor").fill(name)
        desk.keyboard.press("Enter")
        expect(desk.locator("#walk-in")).to_contain_text(added_as)
    press(desk, "Start round 1")

    paper, scores = Random(13), {}
    for number in range(1, 6):
        press(desk, f"Start round {number}")
        expect(desk.locator("#games h2")).to_contain_text(f"Round {number}")
        names = desk.locator(".game .side bdi").all_inner_texts()
        for pair in (tuple(names[:2]), tuple(names[2:])):
            game = desk.locator(".game", has_text=pair[0])
            if set(pair) == ON_THE_PAD:
                scores[pair] = [110 * (name == LATECOMER) for name in pair]
                keep_score_on_the_phone(desk, phone)
            else:
                scores[pair] = paper.sample([paper.randrange(100, 140), paper.randrange(100)], 2)
                game.locator("input").first.click()
                desk.keyboard.type("{}\n{}\n".format(*scores[pair]))
            expect(game.locator("b")).to_have_count(2)
    assert len({frozenset(pair) for pair in scores}) == 10

    def results():
        byes = [Result(name, 1) for name in players]
        return byes + [result for pair, points in scores.items() for result in played(pair, points)]

    expect(desk.locator("#standings h2")).to_have_text("Final standings")
    expect_standings(desk, totals(results()))

    # A score in round four was typed the wrong way round.
    wrong = next(pair for pair in list(scores)[6:8] if set(pair) != ON_THE_PAD)
    scores[wrong].reverse()
    press(desk, "Earlier round")
    game = desk.locator(".game", has_text=wrong[0])
    game.get_by_role("button", name="Change").click()
    for name, points in zip(wrong, scores[wrong], strict=True):
        desk.get_by_role("dialog").get_by_label(name).first.fill(str(points))
    picture(desk, "correcting", "dialog[open]")
    press(desk, "Save the score")
    expect(game).to_contain_text("Corrected by Secretary")
    press(desk, "Confirm the standings")
    expect(desk.locator("#director")).to_contain_text("The standings are final")
    phone.goto(desk.url)
    for page in (desk, phone):
        expect_standings(page, totals(results()))
    return results()


def test_an_organiser_runs_two_nights_and_the_season_adds_them_up(serve, new_page, tmp_path):
    server = serve(f"sqlite:///{tmp_path / 'club.db'}").ready()
    desk = new_page(base_url=server.url, allow=WHILE_DOWN, viewport={"width": 1100, "height": 700})
    desk.add_init_script(PLAIN + "print = () => {};")
    found_the_club(desk, wait_for(lambda: re.search(r"\S+/first-organiser#\S+", server.output))[0])
    cards = import_members(desk, tmp_path / "members.csv")

    phone = new_page("phone", base_url=server.url, allow=WHILE_DOWN)
    phone.add_init_script(PLAIN)
    phone.goto(f"/set-password#{cards.pop(LATECOMER)}")
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    press(phone, "Save my password")
    press(phone, "I have kept it")
    phone.wait_for_url("/")
    programs = {name: program_with_card(server.url, secret) for name, secret in cards.items()}
    # A program makes most of the latecomer's moves.
    (cookie,) = (cookie for cookie in phone.context.cookies() if cookie["name"] == "ginrummy")
    programs[LATECOMER] = Client(server.url, cookie["value"])

    start_the_season(desk)
    plan_the_swiss(desk)
    night = SwissNight(desk, programs)
    round_with_a_no_show(night, phone)
    round_with_a_crash(night, phone, server, serve)
    night.give_up(night.start_round(3, [name for name in MEMBERS if name != NO_SHOW]))
    desk.locator(".standings").get_by_role("button", name=NO_SHOW).click()
    press(desk, "Pair them again")
    expect(desk.locator(".standings")).not_to_contain_text("Away")
    last, *others = night.start_round(4, MEMBERS).items()
    night.give_up(dict(others))
    night.play_out(dict([last]))
    press(desk, "Confirm the standings")
    expect(desk.locator("#director")).to_contain_text("The standings are final")
    expect_standings(desk, totals(night.results))
    assert sum(result.opponent is not None for result in night.results) == 2 * (5 + 6 + 6 + 6)

    hall = run_the_round_robin(desk, phone)
    season = {name: figures[:2] for name, figures in totals(night.results + hall).items()}
    for page in (desk, phone):
        follow(page, f"See the table for {SEASON}")
        expect_standings(page, season)
    desk.locator(".season button").first.click()
    picture(desk, "season", ".season > :nth-child(-n + 7)")
