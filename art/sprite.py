"""The whole pack as one SVG file, from the drawings in art/pack. A card is 200 by 280."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ginrummy.cards.card import RANKS, SUITS

ART = Path(__file__).parent
SPRITE_PATH = ART.parent / "src/ginrummy/web/static/img/pack.svg"

COLOURS = {
    "paper": "#fffdf7",
    "parchment": "#fbf3dc",
    "rule": "#c29a3a",
    "ink": "#1d1f2b",
    "red": "#c0272d",
    "claret": "#8a1a2a",
    "blue": "#24488a",
    "gold": "#e9b840",
    "skin": "#fbe3c8",
    "steel": "#d5dde6",
    "green": "#2c7350",
    "brown": "#8a4f25",
}


def draw_sprite() -> str:
    """Each card is a group named like `card-TH`, whose suit takes the colour of the text around it."""
    drawings = Environment(loader=FileSystemLoader(ART / "pack"), undefined=StrictUndefined)
    drawings.globals.update(COLOURS, ranks=RANKS, suits=SUITS)
    sprite = drawings.get_template("pack.svg.jinja").render()
    return re.sub(r">\s+<", "><", re.sub(r"\s+", " ", sprite)).strip() + "\n"
