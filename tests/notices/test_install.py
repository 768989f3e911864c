"""The manifest, the service worker, and the build that each reply names."""

import json
import struct

import httpx
from sqlalchemy import update

from ginrummy.club.colours import felt_shades
from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import club
from ginrummy.web.static_files import StaticFiles
from tests.support.serving import running_room


def test_a_stranger_can_install_a_members_only_club_under_its_name_and_colour(sqlite_url):
    name, engine = "Kings & <Queens>", open_engine(sqlite_url)
    with engine.begin() as connection:
        connection.execute(update(club).values(name=name, colour="#1c4784", members_only=True))
    engine.dispose()
    with running_room(sqlite_url) as url, httpx.Client(base_url=url, trust_env=False, timeout=60) as browser:
        assert browser.get("/lobby").status_code == 303
        manifest = browser.get("/manifest.webmanifest").json()
        assert (manifest["name"], manifest["background_color"]) == (name, felt_shades("#1c4784")["felt"])
        for icon in manifest["icons"]:
            assert (
                "{}x{}".format(*struct.unpack(">II", browser.get(icon["src"]).content[16:24]))
                == icon["sizes"]
            )
        worker = browser.get("/service-worker.js")
        offline = json.loads(worker.text.partition("\n")[0].removeprefix("self.offlinePage = ").rstrip(";"))
        assert "Kings &amp; &lt;Queens&gt;</title>" in offline["html"]
        assert worker.headers["cache-control"] == "no-store"
        assert f'name="build" content="{worker.headers["ginrummy-build"]}"' in browser.get("/sign-in").text


def test_the_build_follows_the_browsers_files_and_nothing_else():
    first, same, other = (StaticFiles({"/static/words.js": words}).build() for words in (b"a", b"a", b"b"))
    assert first == same != other
