"""Everything that a caller asks for is charged to them, and one over their share delays nobody else."""

import asyncio
import inspect
import json
import threading
from contextlib import ExitStack

import httpx
import pytest
from fastapi.routing import APIRoute
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ginrummy import metering
from ginrummy.metering import charged_to, in_slices, metered
from ginrummy.web import api, limits, pages, shares
from ginrummy.web.app import _routers
from ginrummy.web.limits import RateLimitError, address_of
from ginrummy.web.shares import ADDRESS_SHARE, MAX_WAIT_SECONDS, PEAK_SHARE, PLAYER_SHARE, FairShares, Share
from ginrummy.web.sockets import reader
from tests.simulation.clock import FakeTimeLoop
from tests.support.serving import Client, running_room


class Processor:
    """Stands in for the processor's clock, and for the payer."""

    def __init__(self):
        self.seconds = self.charged = self.turns = 0

    def use(self, seconds):
        self.seconds += seconds

    def charge(self, seconds):
        self.charged += seconds

    async def wait_for_turn(self):
        self.turns += 1


@pytest.fixture
def processor(monkeypatch):
    processor = Processor()
    monkeypatch.setattr(metering, "thread_time", lambda: processor.seconds)
    return processor


@pytest.mark.anyio
async def test_work_is_charged_on_the_loop_and_on_threads_but_not_while_it_waits(processor):
    is_waiting = threading.Event()

    async def work():
        processor.use(1)
        asyncio.get_running_loop().call_soon(processor.use, 1000)
        await asyncio.sleep(0)
        asyncio.get_running_loop().call_soon(is_waiting.set)
        await asyncio.to_thread(metered(lambda: is_waiting.wait() and processor.use(20)))
        processor.use(300)
        raise KeyError

    with pytest.raises(KeyError):
        await charged_to(processor, work())
    metered(processor.use)(5000)
    assert processor.charged == 321


@pytest.mark.anyio
async def test_charged_work_can_be_cancelled(processor):
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await charged_to(processor, asyncio.Event().wait())


@pytest.mark.anyio
async def test_long_work_waits_for_its_turn_after_each_slice(processor):
    made = await charged_to(processor, in_slices(processor.use(0.0006) for _ in range(100)))
    assert (len(made), processor.turns) == (100, 50)


def on_fake_time(scene):
    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        loop = runner.get_loop()
        return runner.run(scene(FairShares(loop.time), loop))


async def flood(tab, seconds_each, spent):
    while True:
        await tab.wait_for_turn()
        tab.charge(seconds_each)
        spent.append(seconds_each)
        await asyncio.sleep(0)


@pytest.mark.parametrize("seconds_each", [0.01, 0.04])
@pytest.mark.parametrize(
    ("players", "share"), [(["ann"] * 5, PLAYER_SHARE), ([None] * 5, ADDRESS_SHARE), ("abcde", ADDRESS_SHARE)]
)
def test_a_flood_gets_its_share_whatever_each_request_costs_and_however_many_guests_send_it(
    seconds_each, players, share
):
    async def scene(room, _loop):
        spent = []
        floods = [
            asyncio.create_task(flood(room.tab("x", p, "requests"), seconds_each, spent)) for p in players
        ]
        await asyncio.sleep(1)
        at_first = sum(spent)
        await asyncio.sleep(199)
        del floods
        return at_first, sum(spent)

    at_first, in_all = on_fake_time(scene)
    assert at_first <= PEAK_SHARE.fraction * 1.7
    assert in_all == pytest.approx(share.burst_seconds + 200 * share.fraction, abs=0.1)


def test_a_flood_does_not_delay_other_addresses_or_the_moves_of_players_at_its_own():
    async def scene(room, loop):
        room.tab("club", None, "requests").charge(100)
        room.tab("club", None, "sockets").charge(100)
        room.tab("club", "mallory", "requests").charge(10)
        await asyncio.sleep(1)
        began = loop.time()
        await room.tab("elsewhere", None, "requests").admit()
        await room.tab("club", "ann", "requests").admit()
        await room.tab("club", "ann", "sockets").admit()
        assert loop.time() == began
        with pytest.raises(RateLimitError) as refused:
            await room.tab("elsewhere", "mallory", "requests").admit()
        assert loop.time() == began + MAX_WAIT_SECONDS
        return refused.value.retry_after_seconds

    assert on_fake_time(scene) == 64


def test_a_flood_uses_the_gaps_between_moves_and_is_never_starved():
    async def scene(room, _loop):
        spent = []
        flooding = asyncio.create_task(flood(room.tab("x", None, "requests"), 0.004, spent))
        with room.right_of_way():
            await asyncio.sleep(5)
        beside_play = sum(spent)
        await asyncio.sleep(5)
        flooding.cancel()
        return beside_play / 5, (sum(spent) - beside_play) / 5

    shares_had = (shares.PEAK_SHARE_BESIDE_PLAY.fraction, PEAK_SHARE.fraction)
    assert on_fake_time(scene) == pytest.approx(shares_had, rel=0.1)


def test_an_address_has_one_request_at_a_time_but_a_slow_one_does_not_hold_up_the_next_for_long():
    async def scene(room, loop):
        began, starts = loop.time(), []

        async def ask(player, seconds):
            tab = room.tab("club", player, "requests")
            await tab.admit()
            starts.append(loop.time() - began)
            await asyncio.sleep(seconds)
            tab.pause()

        await asyncio.gather(ask("ann", 0.01), ask("bob", 60), ask("cat", 0))
        return starts

    assert on_fake_time(scene) == pytest.approx([0, 0.01, 0.06], abs=0.003)


def test_the_members_of_a_club_take_turns_and_a_long_queue_is_refused_at_once():
    async def scene(room, loop):
        served = []

        async def ask(player):
            tab = room.tab("club", player, "requests")
            await tab.admit()
            tab.charge(0.004)
            tab.pause()
            served.append(player)

        room.tab("club", "bob", "requests").charge(0.01)
        queued = [asyncio.create_task(ask("mallory")) for _ in range(PLAYER_SHARE.max_waiting)]
        await asyncio.sleep(0)
        with pytest.raises(RateLimitError):
            await ask("mallory")
        assert loop.time() == 0
        await asyncio.gather(ask("ann"), *queued)
        return served.index("ann")

    assert on_fake_time(scene) == 1


def test_callers_who_owe_nothing_are_forgotten_and_the_others_are_not():
    async def scene(room, _loop):
        room.tab("mallory", None, "requests").charge(1000)
        for number in range(5000):
            room.tab(str(number), None, "requests").charge(0.001)
            await asyncio.sleep(0.01)
        return len(room._accounts), room.tab("mallory", None, "requests").wait_seconds()

    kept, wait = on_fake_time(scene)
    assert (kept < 1100, wait > 0) == (True, True)


def test_a_quiet_socket_keeps_its_accounts_until_it_closes():
    async def scene(room, _loop):
        def crowd_comes(addresses):
            for number in addresses:
                room.tab(str(number), None, "requests")

        with room.tab("club", "ann", "sockets") as quiet:
            crowd_comes(range(5000))
            quiet.charge(100)
            wait = room.tab("elsewhere", "ann", "sockets").wait_seconds()
        await asyncio.sleep(10_000)
        crowd_comes(range(5000))
        return wait > 0, ("ann", "sockets") in room._accounts

    assert on_fake_time(scene) == (True, False)


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        ("2001:DB8:1:2:bbbb::9", "2001:db8:1:2::/64"),
        ("2001:db8:1:3::1", "2001:db8:1:3::/64"),
        ("fe80::1%eth0", "fe80::/64"),
    ],
)
def test_one_persons_ipv6_addresses_count_as_one(host, address):
    assert address_of(HTTPConnection({"type": "http", "client": (host, 1)})) == address


def test_no_route_runs_on_a_thread_where_its_time_would_go_uncharged():
    routes = [route for package in (api, pages) for router in _routers(package) for route in router.routes]
    endpoints = [route.endpoint for route in routes if isinstance(route, APIRoute)]
    assert len(endpoints) > 50
    assert [each.__name__ for each in endpoints if not inspect.iscoroutinefunction(each)] == []


@pytest.fixture
def stingy_url(sqlite_url, monkeypatch):
    """A room in which an address's first request uses up all that it will ever get."""
    monkeypatch.setattr(shares, "ADDRESS_SHARE", Share(1e-9, 0))
    with running_room(sqlite_url, {"rate_limits": True}) as url:
        yield url


def watch(url, path, address, **headers):
    headers["X-Forwarded-For"] = address
    return connect(f"{url.replace('http', 'ws')}/api/v1{path}", additional_headers=headers, proxy=None)


def refusal_of(socket):
    code = json.loads(socket.recv(60))["error"]["code"]
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(60)
    return code, closed.value.rcvd.code


def test_every_kind_of_path_is_charged_and_refused_in_words(stingy_url):
    paths = ["/", "/api/v1/bots", "/api/v1/openapi.json", "/static/js/api.js", "/healthz", "/nothing"]
    with httpx.Client(base_url=stingy_url, trust_env=False, timeout=120) as site:
        for number, path in enumerate(paths):
            headers = {"X-Forwarded-For": f"192.0.2.{number}"}
            first, second = site.get(path, headers=headers), site.get(path, headers=headers)
            assert (first.status_code != 429, second.status_code) == (True, 429), path
            assert "too much at once" in second.text
            assert {"retry-after", "content-security-policy"} <= second.headers.keys()
    with watch(stingy_url, "/lobby/live", "192.0.2.0") as socket:
        assert refusal_of(socket) == ("rate-limit", 4429)


def test_a_player_is_charged_by_name_for_requests_and_for_what_their_socket_says_and_hears(
    limited_url, monkeypatch
):
    ann, bob, charged = Client(limited_url), Client(limited_url), set()
    table = bob.ok("POST", f"/tables/{ann.open()['id']}/join")
    ann_id, bob_id = (seat["id"] for seat in table["seats"])
    real_tab = FairShares.tab

    def tab(self, address, player_id, traffic):
        made = real_tab(self, address, player_id, traffic)
        made.charge = lambda _: charged.add((player_id, traffic))
        return made

    monkeypatch.setattr(FairShares, "tab", tab)
    with ann.socket(f"/tables/{table['id']}/live") as socket:
        socket.recv(60)
        bob.ok("GET", "/me")
        charged.clear()
        bob.move(table, "ready")
        socket.recv(60)
        bob.ok("GET", "/me")
        assert charged == {(bob_id, "requests"), (ann_id, "sockets")}


def test_sockets_are_capped_for_a_player_an_address_and_a_tables_spectators(limited_url, monkeypatch):
    for module, name, most in (
        (reader, "SOCKETS_OF_A_PLAYER", 2),
        (reader, "SOCKETS_FROM_AN_ADDRESS", 3),
        (limits, "SPECTATORS_FROM_AN_ADDRESS", 1),
        (limits, "SPECTATORS", 2),
    ):
        monkeypatch.setattr(module, name, getattr(module, name)._replace(most=most))
    ann = Client(limited_url)
    table, as_ann = f"/tables/{ann.open()['id']}/live", {"Authorization": f"Bearer {ann.token}"}
    with ExitStack() as held:
        for path, address, headers, is_let_in in (
            (table, "192.0.2.1", {}, True),
            (table, "192.0.2.1", {}, False),
            (table, "192.0.2.2", {}, True),
            (table, "192.0.2.3", {}, False),
            (table, "192.0.2.1", as_ann, True),
            ("/lobby/live", "192.0.2.1", as_ann, True),
            ("/lobby/live", "192.0.2.4", as_ann, False),
            ("/lobby/live", "192.0.2.1", {}, False),
        ):
            socket = held.enter_context(watch(limited_url, path, address, **headers))
            if is_let_in:
                assert "error" not in json.loads(socket.recv(60))
            else:
                assert refusal_of(socket) == ("too-many-sockets", 4429)
    ann.ok("GET", "/me")
    with watch(limited_url, table, "192.0.2.1") as socket:
        assert "error" not in json.loads(socket.recv(60))
