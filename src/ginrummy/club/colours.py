"""The felt's shades for a club's colour, each dark enough for the pale text that lies on it."""

import re
from typing import TypeAlias

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

# Red, green and blue from 0 to 1, with sRGB's curve taken off, so that scaling them scales the luminance.
Linear: TypeAlias = tuple[float, ...]

STANDARD_COLOUR = "#14573f"
OFFERED_COLOURS = {
    "green": STANDARD_COLOUR,
    "teal": "#0c5460",
    "blue": "#1c4784",
    "purple": "#54307a",
    "red": "#7c1f2c",
    "brown": "#5e3f24",
    "grey": "#3d464d",
}

# Each shade's luminance in the standard green, for which every colour of text was chosen.
_MAX_LUMINANCE = {"felt": 0.074, "felt-light": 0.11, "felt-dark": 0.02}
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)


def parse_colour(text: str) -> str:
    if not (match := re.fullmatch("#?([0-9a-f]{6})", text.strip().lower())):
        raise MalformedError("bad-colour", Message("club.bad-colour", colour=quote(text)))
    return f"#{match[1]}"


def felt_shades(colour: str) -> dict[str, str]:
    """By the name of the style sheet's variable. A colour that is too light keeps its hue, and is dimmed."""
    linear = tuple(_decode(byte / 255) for byte in bytes.fromhex(colour.removeprefix("#")))
    luminance = sum(part * weight for part, weight in zip(linear, _LUMINANCE_WEIGHTS, strict=True))
    scale = 1 / max(luminance, _MAX_LUMINANCE["felt"])
    return {name: _as_hex(linear, scale * most) for name, most in _MAX_LUMINANCE.items()}


def _decode(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


def _encode(value: float) -> float:
    return value * 12.92 if value <= 0.0031308 else float(1.055 * value ** (1 / 2.4) - 0.055)


def _as_hex(linear: Linear, scale: float) -> str:
    return "#" + bytes(round(255 * _encode(min(1, part * scale))) for part in linear).hex()
