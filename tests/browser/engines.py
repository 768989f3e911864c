"""WebKit and Firefox, which Playwright drives only in builds of its own.

Selenium drives WebKit. Debian has no geckodriver, so Firefox is driven by Mozilla's own client.
"""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.support.missing import skip_or_fail

WIDTH, HEIGHT = 500, 800
FIREFOX_PREFERENCES = {
    # With no names and no proxy, it can reach only the room, whose address is a number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


@dataclass
class Engine:
    """A running browser. `run` takes the body of a function, and `click_at` a point of the window."""

    run: Callable[[str], object]
    screenshot: Callable[[], bytes]
    visit: Callable[[str], None]
    click_at: Callable[[int, int], None]


def _program(package, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        skip_or_fail(f"This test needs {names[0]} on PATH: install it, as with `apt install {package}`.")
    return path


@contextmanager
def _virtual_screen():
    """Yields the name of a display. Xvfb chooses a free one, and prints its number when it is ready."""
    command = [_program("xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    driver = _program("webkit2gtk-driver", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_screen() as display:
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display, "LANG": "C.UTF-8"}
        service = webdriver.WebKitGTKService(driver, log_output=str(folder / "webkit.log"), env=environment)
        with webdriver.WebKitGTK(options, service) as client:

            def click_at(x, y):
                actions = webdriver.ActionChains(client, duration=0).w3c_actions
                actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            client.set_window_size(WIDTH, HEIGHT)
            yield Engine(client.execute_script, client.get_screenshot_as_png, client.get, click_at)


@contextmanager
def firefox(folder):
    client = Marionette(
        bin=_program("firefox-esr", "firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=FIREFOX_PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )

    def click_at(x, y):
        client.actions.sequence("pointer", "mouse").pointer_move(x, y).click().perform()

    try:
        client.start_session()
        client.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Engine(
            client.execute_script,
            partial(client.screenshot, format="binary", full=False),
            client.navigate,
            click_at,
        )
    finally:
        client.cleanup()
