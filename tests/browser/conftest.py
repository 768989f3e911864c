"""A live room, Chromium, and pages that fail their test on any console error.

The shared fixtures last for this package only: Playwright keeps an event loop running in the main thread,
which other tests must not meet.
"""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import LAN_HOST, LiveRoom
from tests.support.missing import skip_or_fail

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The headless shell is the lightest.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    # A test's pages are too short-lived to repay optimising their scripts, or drawing on several threads.
    "--js-flags=--no-opt --no-maglev",
    "--num-raster-threads=1",
    "--disable-gpu",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
TIMEOUT_MS = 60_000
TOUCH = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, **TOUCH},
    "sideways": {"viewport": {"width": 640, "height": 360}, **TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        skip_or_fail("The browser tests need Chromium on PATH: install it, as with `apt install chromium`.")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def room(browser, tmp_path_factory):
    with LiveRoom(tmp_path_factory.mktemp("room")) as live:
        yield live


@pytest.fixture
def new_page(browser, room):
    """`new_page("phone", locale="ja-JP")` is a new person on a new device; `page.goto("/")` visits the room.

    `allow` lists parts of the console errors that the test causes on purpose, such as `"status of 401"`.
    """
    contexts, errors = [], []

    def open_page(screen="desktop", *, allow=(), **options):
        def note(text):
            if not any(part in text for part in allow):
                errors.append(text)

        defaults = {"base_url": room.url, "locale": "en-GB", "reduced_motion": "reduce"}
        # Playwright cannot intercept what goes through a service worker.
        defaults["service_workers"] = "block"
        context = browser.new_context(**{**defaults, **SCREENS[screen], **options})
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", lambda line: line.type == "error" and note(f"{line.text} {line.location}"))
        context.on("weberror", lambda failure: note(str(failure.error.stack or failure.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    room.stack()
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(new_page):
    return new_page("phone")


@pytest.fixture
def desktop(new_page):
    return new_page("desktop")


@pytest.fixture
def axe():
    """`axe(page)` fails on any accessibility violation in the page as it stands."""
    if not AXE.exists():
        skip_or_fail(
            "The accessibility checks need axe-core: install Node.js 20 or newer, then run `npm ci`."
        )

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(report => report.violations)")
        faults = [f"{v['id']}: {n['html']}\n{n['failureSummary']}" for v in found for n in v["nodes"]]
        assert not faults, "\n".join(faults)

    return check
