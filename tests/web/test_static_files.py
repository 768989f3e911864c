"""The browser's files."""

import mimetypes
import re
from pathlib import Path

import httpx
import pytest

from ginrummy import web
from ginrummy.web.pages.scripts import modules_of
from tests.support.serving import Client

FOLDER = Path(web.__file__).with_name("static")


@pytest.fixture(scope="module")
def site(url):
    with httpx.Client(base_url=f"{url}/static", trust_env=False, timeout=120) as client:
        yield client


def test_every_file_is_served_whole_with_its_type_whatever_the_system_calls_it(site, monkeypatch):
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
    mimetypes.init()
    for suffix in types:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    for file in filter(Path.is_file, FOLDER.rglob("*")):
        reply = site.get(file.relative_to(FOLDER).as_posix())
        if b"\n@import" not in file.read_bytes():
            assert reply.content == file.read_bytes(), file
        assert reply.headers["content-type"].partition(";")[0] == types[file.suffix]


def test_a_style_sheet_comes_with_those_that_it_imports(site):
    for file in (FOLDER / "css").iterdir():
        served = site.get(f"css/{file.name}").text
        assert "@import" not in served
        names = re.findall(r'@import "(.+)"', file.read_text("utf-8"))
        places = [served.index(file.with_name(name).read_text("utf-8")) for name in names]
        assert places == sorted(places)


def test_a_first_hand_needs_few_modules():
    """On a slow phone each costs about 30 ms. A part that the board does not need belongs in `main.js`."""
    needed = modules_of("play-now.js", "table/live/page.js")
    assert {"api.js", "table/board/arrange.js"} < set(needed)
    assert len(needed) <= 55


def test_a_file_is_compressed_if_the_browser_allows_and_is_not_sent_twice(site):
    zipped, plain = site.get("js/api.js"), site.get("js/api.js", headers={"Accept-Encoding": ""})
    assert (zipped.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    seen = {"If-None-Match": zipped.headers["etag"]}
    assert site.get("js/api.js", headers=seen).status_code == 304
    assert site.get("js/dom.js", headers=seen).status_code == 200


def test_a_browser_may_keep_a_pages_scripts_and_styles_until_the_build_changes(site, url):
    page = site.get(f"{url}/table/{Client(url).open()['id']}")
    files = re.findall(r'"/static/([^"]+\.(?:js|css))"', page.text)
    kept = {file: "immutable" in site.get(file).headers["cache-control"] for file in files}
    assert [file for file in files if not kept[file]] == []
    assert f"build-{page.headers['ginrummy-build']}/js/frame.js" in files
    for elsewhere in ("js/frame.js", "build-0123456789ab/js/frame.js"):
        reply = site.get(elsewhere)
        assert (reply.status_code, reply.headers["cache-control"]) == (200, "no-cache")


def test_the_pages_on_the_way_to_a_hand_are_compressed(site, url):
    for page in (url, f"{url}/table/{Client(url).open()['id']}"):
        zipped, plain = site.get(page), site.get(page, headers={"Accept-Encoding": ""})
        assert (zipped.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
        assert zipped.text == plain.text


def test_nothing_else_is_served(site):
    assert [site.get(path).status_code for path in ("js", "%2e%2e/app.py", "js/%00.js")] == [404] * 3
    assert site.post("js/api.js").status_code == 405
