"""Seconds and bytes from a room's address to a dealt hand on a slow phone, beside the last release.

Chromium runs at a quarter of its speed, behind a link of 1.6 Mbit/s and 150 ms. It presses Play now as soon
as it can, and has arrived when ten cards are in view and their pictures have loaded. The second visit keeps
the first one's cache and cookie, and none of its connections.
"""

import asyncio
import shutil
import sys
from contextlib import ExitStack
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.async_api import Browser, BrowserContext, async_playwright

from benchmarks.rig import servers
from benchmarks.rig.commits import commits_to_compare
from benchmarks.rig.slow_link import SlowLink
from benchmarks.verdicts import verdict

ROUNDS = 3
PROCESSOR_SLOWDOWN = 4
VISITS = ("First", "Second")
# Time at the table before leaving, in which whatever a page loads later can arrive.
STAY_SECONDS = 3

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_PLAYER = """
(function look() {
  const play = document.querySelector("#play-now:enabled");
  if (play) return play.click();
  const cards = [...document.querySelectorAll(".fan.near .slot")].filter((card) => card.checkVisibility());
  const hasPack = () => performance.getEntriesByType("resource").some((r) => r.name.includes("pack.svg"));
  if (cards.length >= 10 && hasPack()) console.log("dealt");
  else requestAnimationFrame(look);
})();
"""


class Visit(NamedTuple):
    seconds: float
    kilobytes: float


async def visit(context: BrowserContext, link: SlowLink, url: str) -> Visit:
    page = await context.new_page()
    tools = await context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": PROCESSOR_SLOWDOWN})
    began, bytes_before = perf_counter(), link.bytes
    async with page.expect_console_message(lambda line: line.text == "dealt", timeout=120_000):
        await page.goto(url, wait_until="commit")
    found = Visit(perf_counter() - began, (link.bytes - bytes_before) / 1000)
    await asyncio.sleep(STAY_SECONDS)
    await page.close()
    await link.hang_up()
    return found


async def new_visitor(browser: Browser, link: SlowLink, url: str) -> list[Visit]:
    # Without the dealing to watch. The cut is still shown, for 1.7 seconds.
    context = await browser.new_context(
        viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, reduced_motion="reduce"
    )
    await context.add_init_script(_PLAYER)
    visits = [await visit(context, link, url) for _ in VISITS]
    await context.close()
    return visits


async def measure(chromium: str, rooms: dict[str, servers.Server]) -> dict[str, list[list[Visit]]]:
    links = {name: SlowLink(server.url) for name, server in rooms.items()}
    urls = {name: await link.start() for name, link in links.items()}
    visitors: dict[str, list[list[Visit]]] = {name: [] for name in rooms}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        for _ in range(ROUNDS):
            for name, link in links.items():
                visitors[name].append(await new_visitor(browser, link, urls[name]))
        await browser.close()
    return visitors


def report(visitors: dict[str, list[list[Visit]]]) -> None:
    for number, label in enumerate(VISITS):
        medians = {}
        for name, rounds in visitors.items():
            seconds, kilobytes = zip(*(visits[number] for visits in rounds), strict=True)
            medians[name] = median(seconds)
            spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
            print(f"{label} visit, {name}: {medians[name]:.2f} s ({spread}), {median(kilobytes):.0f} KB")
        ours = medians.pop("room")
        for name, theirs in medians.items():
            print(f"{ours / theirs:.0%} of {name}'s time. No slower: {verdict(ours <= theirs)}")


def main() -> None:
    chromium = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if chromium is None:
        sys.exit("This benchmark needs Chromium on PATH: install it, as with `apt install chromium`.")
    with ExitStack() as running:
        # With the limits on, as a room starts: they pace a page's many requests.
        rooms = {
            commit or "room": running.enter_context(servers.room(commit=commit, GINRUMMY_RATE_LIMITS="on"))
            for commit in (None, *commits_to_compare())
        }
        for server in rooms.values():
            server.wait_until_idle()
        report(asyncio.run(measure(chromium, rooms)))
