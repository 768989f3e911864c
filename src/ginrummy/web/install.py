"""What a phone needs to install the room: its manifest."""

from ginrummy.club.colours import STANDARD_COLOUR, felt_shades
from ginrummy.club.settings import Club
from ginrummy.rules.units import Json


def manifest_of(club: Club, description: str) -> Json:
    shades = felt_shades(club.colour or STANDARD_COLOUR)
    icons = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable"))
    return {
        "id": "/",
        "name": club.title,
        "description": description,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": shades["felt-dark"],
        "background_color": shades["felt"],
        "icons": [
            {
                "src": f"/static/img/{name}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
