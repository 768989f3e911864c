"""The pack that is served is the one that the drawings make, and it is whole."""

from xml.etree import ElementTree

from art.sprite import SPRITE_PATH, draw_sprite
from ginrummy import PACK

SVG = "{http://www.w3.org/2000/svg}"
SPRITE = ElementTree.parse(SPRITE_PATH).getroot()
BY_ID = {element.get("id"): element for element in SPRITE.iter() if element.get("id")}


def test_the_served_pack_is_up_to_date():
    assert SPRITE_PATH.read_text(encoding="utf-8") == draw_sprite(), "Run: python -m art"


def test_there_are_52_faces_and_a_back():
    assert {name for name in BY_ID if name.startswith("card-")} == {f"card-{c}" for c in [*PACK, "back"]}


def test_every_part_is_drawn_in_the_file_and_needs_no_font():
    assert {use.get("href").removeprefix("#") for use in SPRITE.iter(f"{SVG}use")} <= BY_ID.keys()
    assert not list(SPRITE.iter(f"{SVG}text"))


def test_a_number_card_has_as_many_pips_as_it_counts():
    for card in PACK:
        if str(card)[0] in "23456789T":
            pips = BY_ID[f"card-{card}"].findall(f"{SVG}use[@href='#suit-{str(card)[1]}']")
            assert len({pip.get("transform") for pip in pips}) == card.value, card
