"""What the operator can change."""

from ginrummy.settings.loader import load_settings
from ginrummy.settings.model import Settings

__all__ = ["Settings", "load_settings"]
