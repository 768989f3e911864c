"""A whole game and the pages around it, with a real pointer, in WebKit and in Firefox."""

import json
from importlib.resources import files

import pytest
from selenium.webdriver.support.wait import WebDriverWait
from starlette.responses import Response
from starlette.routing import Route

from ginrummy.web.app import create_app
from tests.browser import engines
from tests.browser.players import CORNER, PLAIN, Program
from tests.browser.server import LiveRoom

TIMEOUT_SECONDS = 120
DEALERS_GIN = "KS KH QS QH JD JS 9H 8D 6D 5S  AS 2S 3S 4H 4D 4C 9C TC JC KD  QC"
FIRST_SCRIPT = "js/browser-check.js"
# WebKit's driver neither reports errors nor runs a script before a page's own, so the room sends this.
RECORD_ERRORS = """
  const note = (what) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`; };
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", ({reason}) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;"""
FIND = """const found = [...document.querySelectorAll(selector)]
  .find((one) => one.textContent.includes(text) && !one.disabled && one.getClientRects().length);"""
# A point of what was found, once it has come to rest with nothing over it.
AIM = """
  if (!found || found.getAnimations().some((one) => one.playState === "running")) return null;
  found.scrollIntoView({block: "nearest", behavior: "instant"});
  const {left, top, width, height} = found.getBoundingClientRect();
  const point = [left + (spot?.x ?? width / 2), top + (spot?.y ?? height / 2)].map(Math.round);
  return found.contains(document.elementFromPoint(...point)) ? point : null;"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    script = RECORD_ERRORS + (files("ginrummy.web") / "static" / FIRST_SCRIPT).read_text(encoding="utf-8")

    def recording_app(*settings, **parts):
        app = create_app(*settings, **parts)
        address = f"/static/build-{app.state.build}/{FIRST_SCRIPT}"
        app.routes.insert(0, Route(address, Response(script, media_type="text/javascript")))
        return app

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.support.serving.create_app", recording_app)
        with LiveRoom(tmp_path_factory.mktemp("room")) as live:
            yield live


class Visitor:
    """Leaves a screenshot of each thing that it sees in `folder`."""

    def __init__(self, engine, folder):
        self._engine, self._folder = engine, folder

    def errors(self):
        return self._engine.run("return sessionStorage.getItem('errors')")

    def _wait_for(self, script, *sought):
        def attempt(_):
            assert not self.errors()
            return self._engine.run(f"const [selector, text, spot] = {json.dumps(sought)}; {FIND} {script}")

        return WebDriverWait(None, TIMEOUT_SECONDS, poll_frequency=0.1).until(attempt, f"No {sought}")

    def press(self, text="", selector="button, a", spot=None):
        self._engine.click_at(*self._wait_for(AIM, selector, text, spot))

    def move(self, *actions):
        for name in actions:
            self.press(selector=f".moves [data-action={name}]")

    def select(self, card):
        """The hand may regroup between the aim and the click, which then selects a neighbour."""
        selector = f'.fan.near [data-key="{card}"]'
        for _ in range(3):
            self.press(selector=selector, spot=CORNER)
            if self._wait_for("return found?.dataset.key", ".fan.near [aria-pressed=true]", "") == card:
                return
        pytest.fail(f"{card} cannot be selected")

    def waits_for(self, selector, text=""):
        self._wait_for("return Boolean(found)", selector, text)

    def sees(self, name, selector, text=""):
        self.waits_for(selector, text)
        assert self._engine.run("return document.documentElement.scrollWidth <= window.innerWidth"), name
        (self._folder / f"{name}.png").write_bytes(self._engine.screenshot())


# Selenium warns about its own call.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("start", [engines.webkit, engines.firefox])
def test_a_whole_game_and_its_review(start, room, tmp_path):
    with start(tmp_path) as engine:
        visitor = Visitor(engine, tmp_path)
        room.stack(PLAIN, DEALERS_GIN)
        engine.visit(room.url)
        visitor.sees("front", "#play-now")
        visitor.press("Invite a friend")
        visitor.sees("invitation", "#invitation")
        friend = Program(room, engine.run("return location.pathname").rpartition("/")[2])

        visitor.move("take")
        visitor.sees("table", ".moves [data-action=discard]")
        visitor.select("KS")
        visitor.move("discard")
        visitor.waits_for(".news", "discarded K♠")
        friend.play("draw", "discard KC")
        visitor.move("draw")
        visitor.waits_for(".moves [data-action=discard]")
        visitor.select("9S")
        visitor.move("knock")
        visitor.press("Knock", "dialog button")
        visitor.sees("showdown", ".moves [data-action=ready]")
        friend.play("ready")
        visitor.move("ready")
        visitor.waits_for(".prompt", "may take")
        friend.play("pass")
        visitor.move("take", "gin", "final")
        visitor.sees("final", "dialog tfoot")
        assert friend.table()["result"]["totals"] == [33 + 25 + 58, 0]
        visitor.press("Review", "dialog a")
        visitor.sees("review", "dialog", "accuracy")

        for path, selector in [
            ("lobby", ".people li"),
            ("wallet", ".entries li"),
            ("analysis?hand=7S7H7D9CTCJC2D4S5HQSKH", ".ranking td"),
        ]:
            engine.visit(f"{room.url}/{path}")
            visitor.sees(path.partition("?")[0], selector)
        assert not visitor.errors()

        # Show that an error would have been noticed: this module needs a table.
        engine.run("""const script = document.createElement("script");
          Object.assign(script, {type: "module", src: "/static/js/table/live/page.js"});
          document.head.append(script);""")
        with pytest.raises(AssertionError, match="The page has no"):
            visitor.waits_for("#nothing")
