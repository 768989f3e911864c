"""The picture and colour that a player is known by."""

from importlib.resources import files
from xml.etree import ElementTree

from ginrummy.accounts.emblems import COLOURS, DELETED_EMBLEM, PICTURES, bot_emblem, default_emblem
from ginrummy.bots.ladder import NAMES
from tests.players.people import PASSWORD, member, refusal, resigned
from tests.support.serving import Client

SPRITE = ElementTree.fromstring((files("ginrummy") / "web/static/img/emblems.svg").read_bytes())
DRAWN = {part.get("id"): part for part in SPRITE.iter() if part.get("id")}


def luminance(colour):
    channels = (value / 255 for value in bytes.fromhex(colour.removeprefix("#")))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(share * each for share, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_every_part_is_drawn_and_stands_out_from_every_colour():
    reserved = (DELETED_EMBLEM, *map(bot_emblem, (*NAMES, "retired")))
    assert set(DRAWN) == {*PICTURES, *COLOURS, *(part for each in reserved for part in each.split("-"))}
    darkest_ink = min(luminance(DRAWN[each].get("stroke") or DRAWN[each].get("fill")) for each in PICTURES)
    for colour in (*COLOURS, "slate"):
        assert (darkest_ink + 0.05) / (luminance(DRAWN[colour].get("fill")) + 0.05) >= 4.5, colour


def test_defaults_use_the_whole_set_and_never_change():
    assert len({default_emblem(f"{number:016x}") for number in range(2000)}) == len(PICTURES) * len(COLOURS)
    assert default_emblem("3f5a953c63eb8847") == "fish-moss"


def test_a_chosen_emblem_goes_wherever_the_name_does(url):
    ann, bob, guest = member(url, "Ann"), member(url, "Bob"), Client(url)
    assert ann.ok("GET", "/me")["emblem"] == default_emblem(ann.id)
    assert guest.ok("PUT", "/me/emblem", picture="key", colour="rose")["emblem"] == "key-rose"
    for picture, colour in (("bot", "teal"), ("master", "teal"), ("owl", "slate"), ("<svg>", "teal")):
        assert refusal(ann.put("/me/emblem", json={"picture": picture, "colour": colour}))[0] == 422
    ann.ok("PUT", "/me/emblem", picture="owl", colour="teal")
    shown = [
        resigned(ann, bob, rated=True)["seats"][0],
        bob.ok("GET", "/me/games")["games"][0]["seats"][0],
        bob.ok("GET", "/leaderboard")["players"][0],
        bob.ok("GET", f"/players/{ann.id}"),
        ann.ok("GET", "/me/export")["account"],
    ]
    assert {each["emblem"] for each in shown} == {"owl-teal"}
    assert bob.open("bot:simple")["seats"][1]["emblem"] == "simple-slate"
    assert [each["emblem"] for each in bob.ok("GET", "/bots")["bots"]] == [f"{name}-slate" for name in NAMES]
    ann.ok("POST", "/me/delete", password=PASSWORD)
    assert bob.ok("GET", "/me/games")["games"][0]["seats"][0]["emblem"] == DELETED_EMBLEM
