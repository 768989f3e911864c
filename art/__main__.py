"""Writes the pack that the pages use."""

from art.sprite import SPRITE_PATH, draw_sprite

SPRITE_PATH.write_text(draw_sprite(), encoding="utf-8")
print(f"Wrote {SPRITE_PATH}")
