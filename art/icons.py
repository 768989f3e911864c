"""Draws the home screen's icons from the room's own, with Chromium: `python -m art.icons`."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).parents[1] / "src/ginrummy/web/static/img"

_FELT = "radial-gradient(circle at 50% 35%, #1f7a58, #0d3d2c)"
# Each file's size, the share of it that the cards take, and how round its corners are. A phone cuts its own
# shape out of the last two, and may keep only a circle of four fifths of a maskable icon's width.
_ICONS = {
    "icon-192": (192, 0.84, "22%"),
    "icon-512": (512, 0.84, "22%"),
    "icon-maskable": (512, 0.66, "0"),
    "apple-touch-icon": (180, 0.8, "0"),
}
_BADGE_SIZE = 96


def _tile(drawing: str, share: float, style: str) -> str:
    return (
        f"<style>svg {{ width: {share:.0%}; filter: drop-shadow(0 1.5vw 1.5vw #0005) }}</style>"
        f'<div style="position: fixed; inset: 0; display: grid; place-items: center; {style}">{drawing}</div>'
    )


def _pages() -> dict[str, tuple[int, str]]:
    icon = (IMAGES / "icon.svg").read_text("utf-8")
    pages = {
        name: (size, _tile(icon, share, f"background: {_FELT}; border-radius: {corners}"))
        for name, (size, share, corners) in _ICONS.items()
    }
    # Android's status bar shows only an outline, so it gets the spade alone.
    (spade,) = re.findall(r'<path d="([^"]+)"', icon)
    badge = (
        f'<svg viewBox="23 17 32 32" style="position: fixed; inset: 0"><path d="{spade}" fill="#fff"/></svg>'
    )
    return pages | {"badge": (_BADGE_SIZE, badge)}


def main() -> None:
    with sync_playwright() as playwright:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=path).new_page()
        for name, (size, html) in _pages().items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(html)
            page.screenshot(path=IMAGES / f"{name}.png", omit_background=True)
            print(f"Wrote {IMAGES / name}.png")


if __name__ == "__main__":
    main()
