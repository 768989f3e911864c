"""The default limits stay above what a club of 200 behind one address does on a busy night.

One member's night is played against the real room, noting every limit that it touches. Then 200 do the
same on a clock that takes no time.
"""

import asyncio
import re
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import httpx
import pytest

from ginrummy import web
from ginrummy.store.coach import reviews
from ginrummy.web.coach import questions
from ginrummy.web.limits import RateLimits
from ginrummy.web.middleware import password_checks
from ginrummy.web.shares import PLAYER_SHARE, FairShares
from tests.players.people import PASSWORD, registered, sign_in
from tests.simulation.clock import FakeTimeLoop
from tests.support.serving import Client, running_room

MEMBERS = 200
BROWSERS_PATIENCE_SECONDS = 20
HERE = "127.0.0.1"
# Processor time for a typical one, as measured on a machine that was busy with other work.
FILE_SECONDS, REQUEST_SECONDS, MOVE_SECONDS = 0.0005, 0.004, 0.001


@cache
def imported_by(path):
    source = re.fullmatch(r"/static/build-\w+/(.+\.(js|css))", path)
    if not source or "/catalogue/" in path:
        return set()
    text = (Path(web.__file__).with_name("static") / source[1]).read_text("utf-8")
    code = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    return {urljoin(path, each) for each in re.findall(r'(?:from |import\(?|url\() ?"([./][^"#]+)', code)}


def files_of(html):
    found, fresh = set(), set(re.findall(r'"(/static/[^"#?]+)', html))
    while fresh:
        found |= fresh
        fresh = set().union(*map(imported_by, fresh)) - found
    return found


@dataclass
class Deed:
    """Something that a member does: its files, who paid for each request, and the limits that it used."""

    files: int = 0
    as_player: list = field(default_factory=list)
    rates: list = field(default_factory=list)
    caps: list = field(default_factory=list)


class Notebook(dict):
    def __init__(self, patch):
        spend, holding, tab = RateLimits.spend, RateLimits.holding, FairShares.tab
        self.start("before")
        self.kept = set()

        def note_tab(shares, address, player_id, traffic):
            if traffic == "requests":
                self.deed.as_player.append(bool(player_id))
            return tab(shares, address, player_id, traffic)

        patch.setattr(RateLimits, "spend", lambda s, *use: self.deed.rates.append(use) or spend(s, *use))
        patch.setattr(RateLimits, "holding", lambda s, *use: self.deed.caps.append(use) or holding(s, *use))
        patch.setattr(FairShares, "tab", note_tab)

    def start(self, name):
        self.deed = self[name] = Deed()

    def visit(self, url, path, member=None, *sockets):
        page = httpx.get(url + path, headers=member and member.headers, trust_env=False, timeout=120)
        wanted = files_of(page.raise_for_status().text) - self.kept
        self.deed.files += len(wanted)
        self.kept |= {file for file in wanted if file.startswith("/static/build-")}
        for path in (*sockets, "/me/inbox/live") if member else ():
            with member.socket(path) as socket:
                socket.recv(60)


@pytest.fixture(scope="module")
def deeds(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('room')}/room.db"
    with pytest.MonkeyPatch.context() as patch, running_room(database, {"rate_limits": True}) as url:
        patch.setattr(questions.QuestionQueue, "ask", lambda *_, **__: asyncio.sleep(0, {}))
        patch.setattr(reviews, "request_review", lambda *_: {"review": None})
        notes, bob = Notebook(patch), Client(url)
        notes.start("arrive")
        notes.visit(url, "/")
        ann = registered(Client(url), "Ann")
        notes.visit(url, "/sign-in")
        assert not sign_in(url, "Ann", "forgotten").is_success
        ann = Client(url, sign_in(url, "Ann", PASSWORD).json()["token"])
        ann.ok("GET", "/me")
        notes.start("lobby")
        notes.visit(url, "/lobby", ann, "/lobby/changes")
        ann.ok("GET", "/bots")
        notes.start("sit down")
        path = f"/tables/{ann.open(help=True)['id']}"
        notes.visit(url, path.replace("tables", "table"), ann, f"{path}/live")
        notes.start("the opponent")
        table = bob.move(ann.move(bob.ok("POST", f"{path}/join"), "ready"), "ready")
        if table["view"]["legal"]:
            bob.move(table, "pass")
        notes.start("take a turn")
        ann.ok("GET", f"{path}/hint")
        ann.ok("GET", f"{path}/memory")
        notes.start("chat")
        ann.ok("POST", f"{path}/chat", text="Well played")
        notes.start("reconnect")
        with ann.socket(f"{path}/live") as first, ann.socket("/me/inbox/live") as second:
            first.recv(60), second.recv(60)
        ann.ok("GET", f"{path}/memory")
        notes.start("watch")
        with ann.socket(f"/tables/{bob.open()['id']}/live") as socket:
            socket.recv(60)
        notes.start("finish")
        ann.move(ann.table(table["id"]), "resign")
        notes.visit(url, path.replace("tables", "replay"), ann)
        ann.ok("GET", f"{path}/replay/0")
        ann.ok("POST", f"{path}/review")
        ann.ok("POST", f"{path}/rematch")
    return notes


def for_member(holder, member):
    """All share what is counted by address alone."""
    return holder if HERE in holder and " " not in holder else f"{holder} {member}"


# Each deed, the second at which members start on it, and the seconds within which they all have.
NIGHT = [
    ("arrive", 0, 120),
    ("lobby", 20, 120),
    ("sit down", 180, 10),
    *(("take a turn", second, 10) for second in range(200, 300, 10)),
    ("chat", 220, 10),
    ("reconnect", 240, 0),
    ("reconnect", 250, 0),
    ("finish", 300, 30),
    ("sit down", 330, 10),
]


def test_nobody_is_refused_and_no_move_waits(deeds):
    assert 40 < deeds["sit down"].files < PLAYER_SHARE.max_waiting / 2
    random, move_waits, page_waits = Random(1), [], []

    async def request(tab, seconds):
        await tab.admit()
        tab.charge(seconds)
        tab.pause()

    async def do(shares, deed, member, at_second):
        await asyncio.sleep(at_second)
        for rate, caller in deed.rates:
            rates.spend(rate, for_member(caller, member))
        began = asyncio.get_running_loop().time()
        # All at once, as through a proxy that speaks HTTP/2. Files go by twenties, to keep this quick.
        costs = [(is_player, REQUEST_SECONDS) for is_player in deed.as_player]
        costs += [(deed.as_player[0], 20 * FILE_SECONDS)] * round(deed.files / 20)
        await asyncio.gather(
            *(request(shares.tab(HERE, member if known else None, "requests"), cost) for known, cost in costs)
        )
        page_waits.append(asyncio.get_running_loop().time() - began)
        socket = shares.tab(HERE, member, "sockets")
        move_waits.append(socket.wait_seconds())
        socket.charge(MOVE_SECONDS)

    async def night(shares):
        await asyncio.gather(
            *(
                do(shares, deeds[name], f"member {member}", start + within * random.random())
                for name, start, within in NIGHT
                for member in range(MEMBERS)
            )
        )

    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        clock = runner.get_loop().time
        rates = RateLimits(enabled=True, clock=clock)
        runner.run(night(FairShares(clock)))
    assert max(move_waits) < 0.05
    assert max(page_waits) < BROWSERS_PATIENCE_SECONDS


def test_all_can_reconnect_with_two_pages_each_while_their_lost_sockets_linger(deeds):
    caps = RateLimits(enabled=True)
    page = deeds["reconnect"].caps
    assert max(Counter(page).values()) == 2
    with ExitStack() as held:
        for member in [*range(MEMBERS)] * 2:
            for cap, holder in page + page + deeds["watch"].caps:
                held.enter_context(
                    caps.holding(cap, holder if "spectators" in cap.key else for_member(holder, member))
                )


def test_all_can_wait_at_once_to_sign_in_for_a_hint_or_for_a_review():
    assert password_checks.MAX_WAITING.for_a_person >= MEMBERS
    assert questions.MAX_WAITING.for_an_address >= MEMBERS
    assert reviews.MAX_QUEUED_FROM_ONE_ADDRESS >= MEMBERS
