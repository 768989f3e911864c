"""The club's name, colour, welcome, notice and presets."""

import re
from itertools import product
from pathlib import Path

import pytest

import ginrummy
from ginrummy.club.colours import felt_shades
from tests.club.conftest import QUICK_BEATS
from tests.club.people import logged, organiser_of, page
from tests.operations.servers import wait_for
from tests.players.people import member, refusal
from tests.support.serving import Client, running_room

HOUR_MS = 3600 * 1000


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_colour_of_text_on_felt_is_readable_whatever_the_clubs_colour():
    sheet = (Path(ginrummy.__file__).parent / "web/static/css/base.css").read_text("utf-8")
    # A name's first value is the one on felt.
    names = ("cream", "muted", "link", "good", "bad")
    dimmest = min(luminance(re.search(rf"--{name}: (#\w{{6}})", sheet)[1]) for name in names)
    for parts in product(range(0, 256, 15), repeat=3):
        for shade in felt_shades("#" + bytes(parts).hex()).values():
            assert (dimmest + 0.05) / (luminance(shade) + 0.05) >= 4.5, parts
    assert felt_shades("#1c4784")["felt"] == "#1c4784"


def test_the_name_colour_and_welcome_reach_the_pages_as_text(url, olive):
    olive.ok("PATCH", "/organiser/club", name=" Oak <b>\nLane ", colour="#FF0000", welcome="Tea & cards")
    olive.ok("PATCH", "/organiser/club", name="Oak <b> Lane")
    front = page(Client(url), "/").text
    assert "Oak &lt;b&gt; Lane</title>" in front
    assert "Oak <b>" not in front
    assert "Tea &amp; cards" in front
    sheet = page(olive, re.search(r'href="(/colours/\w+.css)"', front)[1])
    assert f"--felt: {felt_shades('#ff0000')['felt']};" in sheet.text

    assert olive.ok("PATCH", "/organiser/club", name="", colour=None)["welcome"] == "Tea & cards"
    assert "Gin Rummy</title>" in page(olive, "/").text
    assert len(logged(olive)[1:]) == 5
    for body, code in (({"colour": "red;}"}, "bad-colour"), ({"name": "x" * 41}, "long-name")):
        assert refusal(olive.patch("/organiser/club", json=body)) == (422, code)


def test_a_notice_ends_by_itself_or_when_it_is_taken_down(url, olive, clock):
    olive.ok("PUT", "/organiser/notice", text="Closing at </script> ten", hours=3)
    assert "Closing at \\u003c/script" in page(Client(url), "/learn").text
    clock.skipped_ms = 3 * HOUR_MS
    assert olive.ok("GET", "/club")["notice"] is None
    assert olive.ok("PUT", "/organiser/notice", text="Open again")["notice"]["ends_at"] is None
    assert olive.ok("DELETE", "/organiser/notice")["notice"] is None
    assert refusal(olive.put("/organiser/notice", json={"text": "\u200b"})) == (422, "empty-notice")


def test_the_clubs_presets_are_terms_that_a_table_accepts(url, olive):
    tuesday = {"name": "Tuesday", "terms": {"variant": "oklahoma", "target": 150}}
    for _ in range(2):
        (preset,) = olive.ok("POST", "/organiser/presets", **tuesday)["presets"]
    assert member(url, "Ann").open(terms=preset["terms"])["view"]["terms"]["target"] == 150
    for body, code in (
        ({"name": "TUESDAY", "terms": {}}, "preset-name-taken"),
        ({"name": "Rich", "terms": {"stake": 5}}, "bad-stake"),
    ):
        assert refusal(olive.post("/organiser/presets", json=body))[1] == code
    assert olive.ok("DELETE", f"/organiser/presets/{preset['id']}")["presets"] == []
    assert refusal(olive.delete(f"/organiser/presets/{preset['id']}")) == (404, "no-such-preset")


@pytest.mark.slow
def test_another_process_follows_a_change_and_a_new_one_starts_with_it(postgresql_url):
    with running_room(postgresql_url) as url:
        olive = organiser_of(url, postgresql_url, "Olive")
        olive.ok("PATCH", "/organiser/club", name="Oak Lane")
        with running_room(postgresql_url, timings=QUICK_BEATS) as other:
            guest = Client(other)
            assert guest.ok("GET", "/club")["name"] == "Oak Lane"
            olive.ok("PATCH", "/organiser/club", members_only=True)
            wait_for(lambda: guest.get("/lobby").status_code == 401)
